"""Setting a player's ladder, and answering an offer of a step."""

from collections.abc import Sequence

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.core.errors import RefusedError
from campaigns.missions.drawing import suiting_of
from campaigns.missions.ladder.offers import Step, offer_for
from campaigns.missions.models import Suiting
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
        suiting.easier = suiting.easier or offer.step is Step.EASIER
    _save(suiting)


def _save(suiting: Suiting) -> None:
    suiting.save()
    for enrolment in people.memberships(suiting.player).order_by("group"):
        refresh_group_screens(enrolment.group)
