from rules.forecast import pacing


def let_any_late_game_catch_up(monkeypatch):
    """The arithmetic then trusts a sprint to do all, while the futures stay as late as they are."""
    monkeypatch.setattr(pacing, "LABYRINTH", pacing.Stage(factor=0.01, power=1))
    monkeypatch.setattr(pacing, "DUNGEON", pacing.Stage(factor=100, power=1))
    monkeypatch.setattr(pacing, "WORK_AFTER_A_HINT", 1e-6)
