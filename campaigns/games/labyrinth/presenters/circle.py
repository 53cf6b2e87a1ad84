"""An open part on the wall, the tablet and phones, and the choice of what to share."""

from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from campaigns.circle.gathering import Gathering, shares_on
from campaigns.circle.models import SENTENCE_LENGTH, Circle, Mood, Share
from campaigns.circle.parts import ASKING_MOOD, Round
from campaigns.circle.script import question_on, scene_up_to
from campaigns.games.labyrinth.presenters.status import Status
from campaigns.games.labyrinth.presenters.viewpoint import Viewpoint
from campaigns.reports.evidence import Evidence
from campaigns.tables.cast import Figure
from campaigns.tables.live.controls import draw_own_signals, draw_shared_signals
from campaigns.tables.live.parts import NOTHING, Part, draw_afresh, text_part

CIRCLE = "games/labyrinth/circle/"
PICTURES = {
    "moods": Mood.Picture.choices,
    "kindnesses": Circle.Kindness.choices,
    "sentence_length": SENTENCE_LENGTH,
}


class Teller(NamedTuple):
    """A player with a mission, and what they would show of it."""

    figure: Figure
    evidence: Evidence
    share: Share | None

    @property
    def question(self) -> str:
        return question_on(self.evidence.assignment.card, self.share)


def part_on_screen(at: Viewpoint) -> Gathering | None:
    """Returns the gathering if its open part fills this screen.

    A pause, the story and a short game come first. A player who is not at the table sees none.
    """
    now, own = at.scene.gathering, at.view.own
    if not (now and now.open) or at.table.paused or at.table.set_aside or at.public.chapter:
        return None
    return now if own is None or own.seat in now.present else None


def teller_at(at: Viewpoint, now: Gathering, seat: int) -> Teller:
    share = now.shares.get(seat) if now.open is Round.SHARING else None
    return Teller(at.scene.cast[seat], now.evidence[seat], share)


def on_show(at: Viewpoint, now: Gathering) -> dict[str, Any]:
    """Returns the context that is the same on every screen. It holds nothing private."""
    context = {"base": at.base, "part": now.open, "asks_mood": now.open in ASKING_MOOD, **PICTURES}
    if (seat := now.seat_on_show) is None:
        return context
    context |= {"shown": teller_at(at, now, seat), "circle": now.circle}
    if now.open is Round.REHEARSAL:
        context["lines"] = scene_up_to(now.evidence[seat].assignment.card, now.circle.line)
    return context


def _status(at: Viewpoint, now: Gathering) -> Status:
    seat = now.seat_on_show
    name = {"name": at.scene.cast[seat].name if seat else ""}
    if now.open is Round.SHARING and seat:
        return Status(_("%(name)s is sharing") % name)
    if now.open is Round.SHARING:
        return Status(_("How did the missions go?"), _("You can show, tell, or just listen."))
    if now.open is Round.REHEARSAL and seat:
        return Status(_("%(name)s is rehearsing") % name)
    if now.open is Round.REHEARSAL:
        return Status(_("Who wants to try their mission here?"), _("You can try, or just watch."))
    question = _("How are you?") if now.open is Round.CHECK_IN else _("How are you now?")
    return Status(question, _("Every answer is fine. Only the hosts see it."))


def draw_part_of_circle(at: Viewpoint, now: Gathering) -> Part:
    """Draws the whole screen of the wall, the tablet or a phone."""
    status, own = _status(at, now), at.view.own
    company = tuple(at.scene.cast[seat] for seat in now.present)
    context = on_show(at, now) | {"revision": at.public.revision, "status": status}
    lines = context.get("lines")
    context["announce"] = text_part(lines[-1].text if lines else f"{status.now} {status.next}")
    if at.visitor.rights.only_watches:
        return draw_afresh(CIRCLE + "wall.html", company=company, plan=at.public.plan, **context)
    context["plan_card"] = at.public.plan_card
    if own is None:
        signals = draw_shared_signals(at.base, company)
        return draw_afresh(CIRCLE + "tablet.html", company=company, signals=signals, **context)
    seat = own.seat
    raised = {kind for asker, kind in at.scene.signals if asker == seat}
    return draw_afresh(
        CIRCLE + "phone.html",
        signals=draw_own_signals(at.base, raised),
        me=at.me,
        mood=now.moods.get(seat) if now.open in ASKING_MOOD else None,
        teller=teller_at(at, now, seat) if seat in now.evidence else None,
        has_offered=now.open is Round.REHEARSAL and seat in now.rehearsals,
        **context,
    )


def draw_share_choice(at: Viewpoint, evidence: Evidence | None) -> Part:
    """Draws the Mission tab's choice of what to show at the next sharing round."""
    if not (at.table.group.sharing_round and evidence and at.me) or at.table.practice:
        return NOTHING
    teller = Teller(at.me, evidence, shares_on({at.me.seat: evidence}).get(at.me.seat))
    return draw_afresh(CIRCLE + "beforehand.html", base=at.base, teller=teller, **PICTURES)
