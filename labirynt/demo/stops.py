"""The tour's stops: one invented player's week, and then their meeting."""

from collections.abc import Callable
from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaigns.circle.models import Mood, Share
from campaigns.inbox.models import Message
from campaigns.people.models import Enrolment
from campaigns.reports.models import Confirmation
from campaigns.tables.models import Step
from labirynt.demo import seed, staging


@dataclass(frozen=True)
class Frame:
    """A real screen, shown inside the tour's page."""

    caption: object
    address: Callable[[Enrolment], str]


@dataclass(frozen=True)
class Stop:
    title: object
    words: object
    stage: Callable[[Enrolment], None]
    phone: Frame
    laptop: Frame | None = None
    count: Callable[[Enrolment], int] | None = None
    """Rises when the visitor has done what the words ask. None where they only look."""


_PHONE, _LAPTOP = _("Filip's phone"), _("The host's laptop")
MISSION = Frame(_PHONE, lambda player: reverse("my_mission"))
STUCK = Frame(_PHONE, lambda player: reverse("my_stuck", args=[player.pk]))
PASSPORT = Frame(_PHONE, lambda player: reverse("my_passport"))
BOARD = Frame(_PHONE, lambda player: reverse("my_board"))
DESK = Frame(
    _("The librarian's phone"),
    lambda player: reverse("mission_code", args=[staging.held_by(player).code]),
)
TODAY = Frame(_LAPTOP, lambda player: f"{reverse('today')}#case-{player.pk}")
DASHBOARD = Frame(_LAPTOP, lambda player: reverse("group", args=[player.group_id]))
WALL = Frame(_("Wall screen"), lambda player: reverse("screen"))


def _messages_by(author: Message.Author) -> Callable[[Enrolment], int]:
    return lambda player: player.messages.filter(author=author).count()


def _confirmations(player: Enrolment) -> int:
    return Confirmation.objects.filter(assignment__enrolment=player).count()


def _check_ins(player: Enrolment) -> int:
    return Mood.objects.filter(enrolment=player).count()


def _shares_shown(player: Enrolment) -> int:
    return Share.objects.filter(assignment__enrolment=player).exclude(shown_at=None).count()


def _moves(player: Enrolment) -> int:
    return Step.objects.filter(table__group=player.group, seat=seed.FIRST_SEAT).count()


STOPS = (
    Stop(
        _("A mission for the week"),
        _("This is Filip. Before the next meeting, he has one thing to do in a library."),
        staging.before_the_visit,
        MISSION,
    ),
    Stop(
        _("He is stuck"),
        _("Tell the host what is hard. A picture is enough."),
        staging.before_the_visit,
        STUCK,
        count=_messages_by(Message.Author.PLAYER),
    ),
    Stop(
        _("The host answers"),
        _("Send Filip a few words, and watch his phone."),
        staging.waiting_for_an_answer,
        MISSION,
        TODAY,
        _messages_by(Message.Author.HOST),
    ),
    Stop(
        _("At the library's desk"),
        _("The librarian has scanned his card. Tap “Done”."),
        staging.before_the_visit,
        DESK,
        DASHBOARD,
        _confirmations,
    ),
    Stop(
        _("A seal for trying"),
        _("Each mission that he tries leaves a seal, and opens a page of a tale."),
        staging.after_the_visit,
        PASSPORT,
    ),
    Stop(
        _("The meeting begins"),
        _("Tap a picture for how Filip is. Only the hosts see it."),
        staging.at_check_in,
        BOARD,
        WALL,
        _check_ins,
    ),
    Stop(
        _("He tells the group"),
        _("Tap “My mission” on the phone. Then show it from the laptop."),
        staging.at_sharing,
        BOARD,
        DASHBOARD,
        _shares_shown,
    ),
    Stop(
        _("His move"),
        _("The mission has earned him tiles. Tap a marked field, and lay one."),
        staging.with_a_tile,
        BOARD,
        WALL,
        _moves,
    ),
    Stop(
        _("A moment on the wall"),
        _("The group plays on. When something happens, it fills the wall."),
        staging.at_a_moment,
        BOARD,
        WALL,
    ),
    Stop(
        _("Next week's mission"),
        _("Turn two cards over, and take one."),
        staging.at_the_draw,
        BOARD,
        WALL,
        lambda player: player.assignments.count(),
    ),
)
