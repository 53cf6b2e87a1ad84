"""What this app's routes do with personal data."""

from campaigns.oversight.uses import GAME, Use, each_of, register

register({}, each_of(Use(GAME), "pull_lever", "groups/<int:group_id>/lever"))
