"""What the passport adds to the Mission tab and to certificates."""

from typing import Any

from campaigns.core.panels import Panel
from campaigns.games.labyrinth import hooks
from campaigns.passport.seals import seals_of
from campaigns.passport.wax import draw_seal
from campaigns.people.models import Enrolment


def _reward(stake: hooks.Stake) -> dict[str, Any]:
    evidence, held = stake.evidence, stake.evidence.assignment
    seals = seals_of(Enrolment.objects.filter(player=held.enrolment.player_id))
    seal = next((each for each in seals if each.assignment == held), None)
    return {
        "seal": seal,
        "is_fresh": seal and (evidence.report or evidence.confirmation or evidence.tried),
        "picture": draw_seal(held.mission.key, held.card),
        "tiles": stake.tiles,
    }


def _printed(bearer: hooks.Bearer) -> dict[str, Any] | None:
    seals = seals_of(bearer.enrolments)
    return {"figure": bearer.figure, "seals": seals} if seals else None


hooks.reward_panels.plug_in(Panel("passport/reward.html", _reward))
hooks.certificate_panels.plug_in(Panel("passport/sheet.html", _printed))
