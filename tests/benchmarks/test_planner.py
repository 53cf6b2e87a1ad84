import json

from benchmarks.planner.__main__ import main


def test_it_prints_its_counts_as_json(monkeypatch, capsys):
    arguments = "planner --json --seed 1000 --groups 3 --meetings 8"
    monkeypatch.setattr("sys.argv", arguments.split())
    main()
    counts = json.loads(capsys.readouterr().out)
    assert counts.keys() == {"groups", "within_term", "on_time", "rule_changes"}
    assert (counts["groups"], counts["rule_changes"]) == (3, 0)
    assert counts["within_term"] >= counts["on_time"] > 0
