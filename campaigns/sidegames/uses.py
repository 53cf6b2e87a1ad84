"""What this app's routes do with personal data."""

from campaigns.oversight.uses import GAME, Use, each_of, register

PAGES = "short_games new_match match manage_match match_chronicle rune_preview"
ENDPOINTS = [
    *(f"games/<int:match_id>{each}" for each in ("", "/resume", "/bots")),
    *(f"groups/<int:group_id>/games{each}" for each in ("", "/offer", "/leave")),
]

register({}, each_of(Use(GAME), PAGES, *ENDPOINTS))
