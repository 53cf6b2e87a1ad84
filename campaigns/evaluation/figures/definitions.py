"""What each figure is."""

from django.utils.translation import gettext_lazy as _

from campaigns.evaluation.figures import sources
from campaigns.evaluation.figures.counting import Count, Figure
from campaigns.meetings import models as meetings
from campaigns.meetings.models import Outcome
from campaigns.progress.models import Audience

_YES = (True,)
_CHANGES, _RISES, _FALLS = range(-4, 5), range(1, 5), range(-4, 0)
_PLAYERS = {"audience": (Audience.PLAYER,)}
_DONE = {"outcome": meetings.DONE}

LISTED = Count("listed", _("People on a meeting's list"), sources.PEOPLE)
CAME = Count("came", _("People who came"), sources.PEOPLE, {"came": _YES})
DROPPED = Count(
    "dropped", _("People who dropped out"), sources.PEOPLE, {"came": _YES, "dropped": _YES}
)
LEFT_OUT = Count("left-out", _("People left out"), sources.LEFT_OUT)
ENROLLED = Count("enrolled", _("Enrolments on a meeting's list"), sources.ENROLMENTS)
TAKEN_UP = Count("taken-up", _("Enrolments taken up"), sources.ENROLMENTS, {"came": _YES})
MEETINGS = Count("meetings", _("Meetings held"), sources.MEETINGS)
GROUPS = Count("groups", _("Groups that met"), sources.GROUPS)
EXPECTED = Count("expected", _("Attendances expected"), sources.ATTENDANCE)
PRESENT = Count("present", _("Attendances"), sources.ATTENDANCE, {"present": _YES})
HOURS = Count("hours", _("Hours of support"), sources.ATTENDANCE, {"present": _YES}, in_hours=True)
VISITS = Count("visits", _("Visits"), sources.VISITS)
TRIES = Count(
    "tries", _("Tries"), sources.VERDICTS, {"outcome": (*meetings.DONE, Outcome.NOT_DONE)}
)
DONE = Count("done", _("Missions done"), sources.VERDICTS, _DONE)
HELPED = Count(
    "helped", _("Done with help"), sources.VERDICTS, {"outcome": (Outcome.DONE_WITH_HELP,)}
)
CONFIRMED = Count(
    "confirmed", _("Done and confirmed"), sources.VERDICTS, {**_DONE, "confirmed": _YES}
)
PAIRS = Count("pairs", _("Pairs of answers"), sources.ANSWERS, {"change": _CHANGES})
RISES = Count("rises", _("Higher afterwards"), sources.ANSWERS, {"change": _RISES})
UNCHANGED = Count("unchanged", _("Unchanged"), sources.ANSWERS, {"change": (0,)})
FALLS = Count("falls", _("Lower afterwards"), sources.ANSWERS, {"change": _FALLS})
PLAYERS_PAIRS = Count("players-pairs", PAIRS.name, PAIRS.source, {**PAIRS.where, **_PLAYERS})
PLAYERS_RISES = Count("players-rises", RISES.name, RISES.source, {**RISES.where, **_PLAYERS})
PLAYERS_FALLS = Count("players-falls", FALLS.name, FALLS.source, {**FALLS.where, **_PLAYERS})
RATED = Count("rated", _("Goals rated"), sources.LAST_RATINGS)
REACHED = Count("reached", _("Goals reached"), sources.LAST_RATINGS, {"level": range(3)})

_BY_MEETING = _(
    "The period goes by the day of the meeting. A library means the players who chose it, "
    "or whose group did."
)

_FIGURES = (
    Figure(
        "people",
        _("People"),
        CAME,
        LISTED,
        _("People who came to at least one meeting. Someone in two groups counts once."),
        _BY_MEETING,
    ),
    Figure(
        "enrolments",
        _("Enrolments"),
        TAKEN_UP,
        ENROLLED,
        _(
            "An enrolment is one person in one group. It is taken up when they come to a "
            "meeting. Someone in two groups counts twice."
        ),
        _BY_MEETING,
    ),
    Figure(
        "meetings",
        _("Meetings"),
        MEETINGS,
        GROUPS,
        _("Meetings at which attendance was taken. A date in the calendar is not enough."),
        _(
            "The period goes by the day of the meeting. A library means the groups with a "
            "player who goes there."
        ),
        is_share=False,
    ),
    Figure(
        "attendance",
        _("Attendance"),
        PRESENT,
        EXPECTED,
        _(
            "The times that a player came, out of the times that a player was on a meeting's "
            "list. Coming late or leaving early counts as coming."
        ),
        _BY_MEETING,
        leads_with_share=True,
    ),
    Figure(
        "hours",
        HOURS.name,
        HOURS,
        CAME,
        _(
            "The time that each person spent at meetings, added up. Five people at a meeting "
            "of two hours make ten hours. A meeting with no length adds none."
        ),
        _BY_MEETING,
        is_share=False,
    ),
    Figure(
        "visits",
        _("Library visits"),
        VISITS,
        CAME,
        _(
            "One person in one library on one day, however many missions they did. It is known "
            "from a confirmation at the desk, a report that gives the day and the place, a stamp, "
            "or a mission judged done. A visit whose day nobody gave counts once in that week."
        ),
        _("The period goes by the day of the visit. A library means the one that was visited."),
        is_share=False,
    ),
    Figure(
        "done",
        DONE.name,
        DONE,
        TRIES,
        _(
            "Tries that the host judged done, with help or without. Each verdict is one try. "
            "An excused mission is not a try, and nor is one that awaits its verdict."
        ),
        _BY_MEETING,
    ),
    Figure(
        "helped",
        HELPED.name,
        HELPED,
        DONE,
        _("Of the missions done, those that the host judged done with help."),
        _BY_MEETING,
    ),
    Figure(
        "confirmed",
        _("Confirmed by a library"),
        CONFIRMED,
        DONE,
        _("Of the missions done, those that a library confirmed at its desk or with a stamp."),
        _BY_MEETING,
    ),
    Figure(
        "dropouts",
        _("Drop-outs"),
        DROPPED,
        CAME,
        _(
            "People who came, and then left a campaign that went on meeting without them. "
            "Going on in another group within 30 days, the end of a campaign and the archiving "
            "of a group are not dropping out."
        ),
        _(
            "The period goes by the last meeting that had them on its list. A library means "
            "the players who chose it, or whose group did."
        ),
    ),
    Figure(
        "survey",
        _("Survey change"),
        PLAYERS_RISES,
        PLAYERS_PAIRS,
        _(
            "Players' answers that were more favourable after a campaign than before it. Only "
            "pairs count: the same person, campaign and version of the question."
        ),
        _(
            "The period goes by the day of the second answer. A library means the players who "
            "chose it, or whose group did, and its own librarians."
        ),
        opposite=PLAYERS_FALLS,
    ),
    Figure(
        "goals",
        REACHED.name,
        REACHED,
        RATED,
        _(
            "Personal goals whose last rating in the period was the expected level or above. "
            "Ratings count from the day after a player's first meeting."
        ),
        _(
            "The period goes by the day of the rating. A library means the players who chose "
            "it, or whose group did."
        ),
    ),
)
FIGURES = {figure.key: figure for figure in _FIGURES}
COUNTS = {
    count.key: count
    for count in (
        *(each for figure in _FIGURES for each in (figure.numerator, figure.denominator)),
        *(LEFT_OUT, PAIRS, RISES, UNCHANGED, FALLS, PLAYERS_FALLS),
    )
}
