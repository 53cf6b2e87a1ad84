"""What a group's tabs show that is drawn from several features."""

from campaigns.games.labyrinth.access import state_of
from campaigns.missions.ladder.offers import offers_for
from campaigns.people.access import enrolments_of, members
from campaigns.people.consent import barred_filter
from campaigns.people.models import Group, Staff
from campaigns.privacy.consents import never_asked
from campaigns.progress.presenters.reminders import reminders
from campaigns.tables.cast import figure_of
from campaigns.tables.models import Table


def list_things_to_do(group: Group) -> dict[str, object]:
    """Returns the context for the notes on missing consent and on players' progress."""
    players = [each.player for each in members(group).prefetch_related("player__consents")]
    return {"without_consent": len(never_asked(players)), "reminders": reminders(group)}


def list_player_rows(host: Staff, group: Group, table: Table | None) -> list[dict[str, object]]:
    """Returns the rows of the Players tab. `table` is the group's latest campaign."""
    state = state_of(table) if table else None
    seated = table.seats.filter(in_game=True).select_related("enrolment__player") if table else []
    seats = {seat.enrolment_id: seat for seat in seated}
    rows: list[dict[str, object]] = []
    enrolments = enrolments_of(host).filter(group=group).order_by("player__sort_key", "pk")
    barred = set(enrolments.filter(barred_filter("player")))
    listed = list(enrolments.prefetch_related("player__devices"))
    offers = offers_for(listed)
    for enrolment in listed:
        seat = seats.get(enrolment.pk)
        is_playing = bool(state and seat and state.mage(seat.number).is_active)
        rows.append(
            {
                "enrolment": enrolment,
                "figure": figure_of(seat) if seat else None,
                "step_offer": offers.get(enrolment),
                "is_barred": enrolment in barred,
                "sits_out": state is not None and not state.ending and not is_playing,
            }
        )
    return rows
