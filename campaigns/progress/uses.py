"""What this app's routes do with personal data."""

from django.utils.translation import gettext_lazy as _

from campaigns.oversight.uses import EXPORTED, Use, each_of, register

_PLAYER = "players/<int:enrolment_id>"
_GOAL, _MEASURE = f"{_PLAYER}/goals/<int:goal_id>", f"{_PLAYER}/measures/<int:measure_id>"

register(
    {
        "progress": _("A player's progress"),
        "progress_note": _("A note for the family"),
        "tracking": _("Goals and surveys"),
        "goals": _("Personal goals"),
        "measures": _("Baselines"),
        "surveys": _("Surveys"),
    },
    {
        **each_of(Use("progress"), "player_progress", f"{_PLAYER}/progress"),
        **each_of(Use("progress_note", EXPORTED, None), "progress_note"),
        **each_of(Use("tracking"), "group_progress", "groups/<int:group_id>/tracking"),
        **each_of(
            Use("goals"),
            "player_goals new_goal player_goal",
            *(f"{_PLAYER}/goals", f"{_PLAYER}/goal-scores", _GOAL),
            *(f"{_GOAL}/ratings", f"{_GOAL}/ratings/<int:rating_id>"),
        ),
        **each_of(
            Use("measures"),
            "player_measures player_measure",
            *(f"{_PLAYER}/measures", _MEASURE),
            *(f"{_MEASURE}/observations", f"{_MEASURE}/observations/<int:observation_id>"),
        ),
        **each_of(
            Use("surveys"),
            "player_surveys enter_survey enter_library_survey",
            f"{_PLAYER}/surveys/<int:campaign_number>/<slug:audience>/<slug:moment>",
        ),
    },
)
