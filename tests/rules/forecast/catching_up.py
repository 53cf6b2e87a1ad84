from rules.forecast import levers, planner


def let_any_late_game_catch_up(monkeypatch):
    """In a test's few runs, whether a late end can wait would otherwise be luck."""
    monkeypatch.setattr(levers, "CATCHING_UP", 100)
    monkeypatch.setattr(levers, "MOST_TO_CATCH_UP", planner.MEETINGS_AHEAD)
