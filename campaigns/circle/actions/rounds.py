"""Going through a meeting's parts. The caller holds the table's lock, and refreshes its screens.

Each action names the state that its page showed, so a stale or repeated tap moves nothing twice.
"""

from typing import Any

from campaigns.circle.gathering import Gathering
from campaigns.circle.models import Circle, Mood, Rehearsal
from campaigns.circle.parts import ASKING_MOOD, CLOSING, Round
from campaigns.circle.script import script_of
from campaigns.tables.refusals import malformed_refusal, stale_refusal


def _require(is_so: object) -> None:
    if not is_so:
        raise stale_refusal()


def begin_closing(now: Gathering) -> None:
    """Opens the first of the closing parts."""
    _require(now.awaits_closing)
    circle = now.circle
    circle.passed = [each for each in circle.passed if each not in CLOSING]
    circle.closing_began_at_id, circle.on_show = now.table.current_id, None
    circle.save()


def pass_round(now: Gathering, part: str) -> None:
    """Finishes or skips the open part."""
    _require(now.open == part)
    now.circle.passed, now.circle.on_show = [*now.circle.passed, part], None
    now.circle.save()


def go_back(now: Gathering, part: str) -> None:
    """Reopens the part before `part`, or new missions. `part` is "" if none is open."""
    _require((now.open or "") == part and (now.previous or now.open in CLOSING))
    circle = now.circle
    if previous := now.previous:
        circle.passed = [each for each in circle.passed if each != previous]
    else:
        circle.closing_began_at = None
    circle.on_show = None
    circle.save()


def set_mood(now: Gathering, part: str, seat: int, picture: str) -> None:
    """Keeps a player's answer. An empty `picture` takes it back."""
    _require(now.open == part and part in ASKING_MOOD and seat in now.present)
    whose: dict[str, Any] = {
        "enrolment_id": now.present[seat],
        "day": now.day,
        "turn": now.meeting.number,
        "part": part,
    }
    if not picture:
        Mood.objects.filter(**whose).delete()
    elif picture in Mood.Picture.values:
        Mood.objects.update_or_create(**whose, defaults={"picture": picture})
    else:
        raise malformed_refusal()


def _put_on_wall(now: Gathering, seat: int, part: Round) -> None:
    circle = now.circle
    circle.on_show, circle.shown_in = now.evidence[seat].assignment, part
    circle.line, circle.kindness = 0, Circle.Kindness.THANKS
    circle.save()


def show_share(now: Gathering, seat: int, version: str) -> None:
    """Puts a share on the wall, if it is still the one that the host saw."""
    _require(now.open is Round.SHARING and seat in now.shares)
    share = now.shares[seat]
    _require(share.version == version)
    _put_on_wall(now, seat, Round.SHARING)
    share.shown_at = now.circle
    share.save()


def clear_wall(now: Gathering, seat: int) -> None:
    _require(now.seat_on_show == seat)
    now.circle.on_show = None
    now.circle.save()


def send_kindness(now: Gathering, seat: int, picture: str) -> None:
    """Changes the kind picture beside what `seat` is showing."""
    _require(now.open is Round.SHARING and now.seat_on_show == seat)
    if picture not in Circle.Kindness.values:
        raise malformed_refusal()
    now.circle.kindness = picture
    now.circle.save()


def offer_rehearsal(now: Gathering, seat: int, *, is_willing: bool) -> None:
    """Makes or takes back an offer. Taking it back clears the wall too."""
    _require(now.open is Round.REHEARSAL and seat in now.evidence)
    circle, assignment = now.circle, now.evidence[seat].assignment
    if is_willing:
        Rehearsal.objects.get_or_create(circle=circle, assignment=assignment)
        return
    circle.rehearsals.filter(assignment=assignment).delete()
    Circle.objects.filter(pk=circle.pk, on_show=assignment).update(on_show=None)


def start_rehearsal(now: Gathering, seat: int, *, agreed_aloud: bool) -> None:
    """Puts a mission's first line on the wall, for a player who offered or has just agreed."""
    _require(now.open is Round.REHEARSAL and seat in now.evidence)
    _require(agreed_aloud or seat in now.rehearsals)
    _put_on_wall(now, seat, Round.REHEARSAL)
    Rehearsal.objects.update_or_create(
        circle=now.circle, assignment=now.evidence[seat].assignment, defaults={"was_shown": True}
    )


def turn_to_line(now: Gathering, seat: int, line: int) -> None:
    _require(now.open is Round.REHEARSAL and now.seat_on_show == seat)
    _require(line < len(script_of(now.evidence[seat].assignment.card)))
    now.circle.line = line
    now.circle.save()
