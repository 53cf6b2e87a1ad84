"""What the Mission tab says that a mission earns, or has earned."""

from dataclasses import dataclass

from django.utils.safestring import SafeString

from campaigns.passport.seals import Seal, seals_of
from campaigns.passport.wax import draw_seal
from campaigns.people.models import Enrolment
from campaigns.reports.evidence import Evidence


@dataclass(frozen=True)
class Reward:
    picture: SafeString
    seal: Seal | None
    """None until the mission has been tried."""
    is_fresh: bool
    """The present try has a report or a confirmation."""
    is_done: bool
    """The player or the library says that it is done, so tiles can be expected."""
    tiles: int
    """What finishing it gives by the group's rules."""


def reward_for(evidence: Evidence, tiles: int) -> Reward:
    held = evidence.assignment
    seals = seals_of(Enrolment.objects.filter(player=held.enrolment.player_id))
    seal = next((each for each in seals if each.assignment == held), None)
    is_fresh = bool(evidence.report or evidence.confirmation or evidence.tried)
    return Reward(
        draw_seal(held.mission.key, held.card), seal, is_fresh, evidence.seems_done, tiles
    )
