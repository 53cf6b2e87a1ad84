"""Setting a player's ladder, and answering an offer of a step."""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.core.errors import RefusedError
from campaigns.missions.drawing import suiting_of
from campaigns.missions.ladder.offers import Step, offer_for
from campaigns.missions.models import Assignment, Suiting
from campaigns.people import access as people
from campaigns.people import locks
from campaigns.people.models import Enrolment, Player
from campaigns.tables.actions.screens import refresh_group_screens


@transaction.atomic
def set_ladder(
    player: Player,
    *,
    level: int,
    skills: Sequence[str] = (),
    goal: int | None = None,
    left_out_tags: Sequence[str] = (),
    easier: bool = False,
) -> None:
    suiting = suiting_of(player)
    if level != suiting.level:
        suiting.settled_at = timezone.now()
    suiting.level, suiting.skills, suiting.goal = level, list(skills), goal
    suiting.left_out_tags, suiting.easier = list(left_out_tags), easier
    _save(suiting)


@transaction.atomic
def answer_offer(enrolment: Enrolment, key: str, *, accept: bool) -> None:
    """Takes the step or leaves it. Either way, the count toward the next offer starts again."""
    locks.lock_organisation(enrolment.group.organisation_id)
    offer = offer_for(locks.reread(enrolment))
    if offer is None or offer.key != key:
        message = _("This suggestion is no longer open, so nothing was changed.")
        raise RefusedError("offer_gone", message)
    suiting = suiting_of(enrolment.player)
    suiting.settled_at = timezone.now()
    if accept:
        suiting.level = offer.level
        if offer.step is Step.EASIER:
            suiting.easier = True
            _ease_coming_mission(enrolment)
    _save(suiting)


def _ease_coming_mission(enrolment: Enrolment) -> None:
    """Eases a mission that was drawn, or left unfinished, at the meeting under way.

    One that has gone home stays as the player knows it.
    """
    drawn = Q(table__meetings__number=F("turn"), table__meetings__closed_at=None)
    unfinished = Q(verdicts__isnull=False, verdicts__meeting__closed_at=None)
    held = Assignment.objects.filter(enrolment=enrolment, status=Assignment.Status.HELD)
    for assignment in held.filter(drawn | unfinished):
        assignment.frozen["easier"] = True
        assignment.save(update_fields=["frozen"])


def _save(suiting: Suiting) -> None:
    suiting.save()
    for enrolment in people.memberships(suiting.player).order_by("group"):
        refresh_group_screens(enrolment.group)
