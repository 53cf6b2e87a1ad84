"""What this app's routes do with personal data."""

from campaigns.oversight.uses import GAME, Use, each_of, register

register(
    {}, each_of(Use(GAME), "short_games new_match match manage_match match_chronicle rune_preview")
)
