"""The demo's organisation. Every person, library and report in it is invented."""

from collections.abc import Callable, Sequence
from datetime import time, timedelta
from random import Random

from django.db import transaction
from django.utils import timezone

from campaigns.accounts.actions.desks import enrol_desk, invite_desk
from campaigns.accounts.actions.passwords import overwrite_password
from campaigns.accounts.actions.staff import add_staff, found_organisation, set_roles
from campaigns.console.actions.regrouping import move_to_group
from campaigns.games.labyrinth.actions.campaign import start_campaign
from campaigns.games.labyrinth.actions.story import choose_story
from campaigns.games.short.actions import set_offer
from campaigns.meetings.actions.series import schedule_weekly
from campaigns.meetings.lengths import timed_minutes
from campaigns.people import actions as people
from campaigns.people import consent
from campaigns.people.models import Consent, Desk, Group, Library, Organisation, Role, Staff
from campaigns.privacy.models import Contact
from campaigns.reports.models import Confirmation, Report
from campaigns.tables.models import Table
from labirynt.demo import ladders
from labirynt.demo.autopilot import Autopilot
from labirynt.demo.cardboard import play_on_cardboard
from labirynt.demo.circle import add_circle
from labirynt.demo.grants import add_grant
from labirynt.demo.inbox import add_messages
from labirynt.demo.mages import name_mages
from labirynt.demo.partners import add_contact
from labirynt.demo.photos import add_entrance_photo
from labirynt.demo.planner import give_terms
from labirynt.demo.progress import BASELINE_WEEKS, add_progress
from rules.labyrinth.decisions import PlaceTile
from rules.labyrinth.state import Phase, State

ADMIN_EMAIL = "admin@demo.invalid"
HOST_EMAIL = "host@demo.invalid"
MEETING_HOUR = time(16, 30)
FIRST_SEAT = 1
GROUPS = 5


def awaits_first_seat(state: State) -> bool:
    decision = state.pending[0] if state.pending else None
    is_placing = isinstance(decision, PlaceTile) and decision.seat == FIRST_SEAT
    return is_placing and not state.story.due


def is_between_meetings(state: State) -> bool:
    return state.turn.phase is Phase.BETWEEN and not state.story.due


@transaction.atomic
def seed() -> None:
    admin = found_organisation(
        "Fundacja Przykład (demo)", founder="Ewa Przykładowa", email=ADMIN_EMAIL, password=None
    )
    organisation = admin.held_roles[0].organisation
    set_roles(organisation, admin, [Role.Kind.ADMIN])
    Contact.objects.create(
        organisation=organisation,
        address="ul. Zmyślona 1, Przykładowo (demo)",
        reach="dane@demo.invalid",
        officer="Jan Przykładowy, iod@demo.invalid",
    )
    host = add_staff(organisation, "Marta Przykładowa", HOST_EMAIL, [Role.Kind.HOST])
    overwrite_password(host, None)
    library = organisation.libraries.create(
        name="Biblioteka pod Lipami (demo)",
        address="ul. Zmyślona 7, Przykładowo",
        opening_hours="pon.–pt. 10:00–19:00\nsob. 10:00–14:00",
        quiet_hours="wt. i czw. 10:00–12:00",
        what_to_expect="Drzwi otwierają się same. Lada jest po prawej stronie.",
    )
    add_entrance_photo(library)
    desk = enrol_desk(invite_desk(library))

    def played(name: str, players: Sequence[str], until: Callable[[State], bool]) -> Autopilot:
        table = start_campaign(_group(host, library, name, players), secret=f"demo {name}")
        pilot = Autopilot(table, host, desk, Random(name))
        pilot.play_until(until)
        return pilot

    moving = played(
        "Sowy",
        ["Ania", "Bartek", "Celina", "Darek", "Emil"],
        lambda state: state.turn.number >= 2 and awaits_first_seat(state),
    )
    choose_story(moving.table.group, full=True)
    moving.table.seats.exclude(number=FIRST_SEAT).update(is_bot=True)
    resting = played(
        "Lisy",
        ["Filip", "Gosia", "Hubert", "Iga", "Julek", "Kasia"],
        lambda state: state.turn.number >= 1 and is_between_meetings(state),
    )
    ladders.pair_last_two(resting)
    resting.live_the_week(skip=2)
    finished = played("Jeże", ["Lena", "Michał", "Nina", "Olek"], lambda state: False)
    for pilot, days_since_last in ((moving, 0), (resting, 5), (finished, 20)):
        _backdate(pilot.table, days_since_last)
    fresh = _group(host, library, "Wydry", ["Patryk", "Róża", "Staś"])
    schedule_weekly(fresh, timezone.localdate() + timedelta(days=4), MEETING_HOUR, 12)
    players = ["Tola", "Ula", "Wojtek", "Zosia", "Adam", "Basia", "Czarek", "Dorota"]
    cardboard = play_on_cardboard(_group(host, library, "Borsuki", players), host, desk)
    _backdate(cardboard.table, days_since_last=0)
    # With the finished group, that makes enough pairs of answers for a funder's report.
    add_progress(host, surveyed_early=cardboard.table.group)
    ladders.tie_goals(host)
    add_circle(host, resting.table)
    leaver = finished.table.group.enrolments.get(player__name="Olek")
    move_to_group(leaver, fresh, host)
    give_terms(at_risk=resting.table.group, others=[moving.table.group, fresh])
    for group in (resting.table.group, fresh):
        set_offer(group, enabled=True, at_home=True)
    add_messages(host, resting.table, desk)
    name_mages(resting.table)
    add_grant(organisation, admin)
    add_contact(host)


def _group(host: Staff, library: Library, name: str, players: Sequence[str]) -> Group:
    group = people.create_group(host, f"{name} (demo)")
    people.choose_library(group, library)
    for player in players:
        consent.give_consent(people.enrol_player(group, player).player)
    ladders.set_ladders(group)
    return group


def _backdate(table: Table, days_since_last: int) -> None:
    """Spreads over weeks what was played in a second."""
    meetings = list(table.meetings.order_by("number"))
    first_day = timezone.localdate() - timedelta(days=days_since_last, weeks=len(meetings) - 1)
    schedule_weekly(table.group, first_day, MEETING_HOUR, max(12, len(meetings)))
    for meeting, date in zip(meetings, table.group.dates.all(), strict=False):
        began = min(date.starts_at, timezone.now())
        closed = began + timedelta(hours=1)
        meeting.began_at, meeting.closed_at = began, meeting.closed_at and closed
        meeting.timed_minutes = timed_minutes(meeting)
        meeting.save()
        table.steps.filter(turn=meeting.number).update(created_at=began)
        given = table.assignments.filter(turn=meeting.number)
        given.update(given_at=closed)
        visit = closed + timedelta(days=3)
        for confirmation in Confirmation.objects.filter(assignment__in=given):
            confirmation.created_at = visit + timedelta(weeks=confirmation.attempt - 1)
            confirmation.save(update_fields=["created_at"])
        for report in Report.objects.filter(assignment__in=given):
            written = visit + timedelta(weeks=report.attempt - 1)
            Report.objects.filter(pk=report.pk).update(created_at=written, updated_at=written)
    Table.objects.filter(pk=table.pk).update(created_at=meetings[0].began_at)
    joined = meetings[0].began_at - timedelta(weeks=BASELINE_WEEKS)
    table.group.enrolments.update(joined_at=joined)
    consents = Consent.objects.filter(player__enrolments__group=table.group)
    consents.update(given_on=timezone.localdate(joined))


def demo_host() -> Staff:
    return Staff.objects.get(email=HOST_EMAIL)


def demo_admin() -> Staff:
    return Staff.objects.get(email=ADMIN_EMAIL)


def demo_desk() -> Desk:
    desk = Desk.objects.filter(revoked_at=None).first()
    return desk or enrol_desk(invite_desk(Library.objects.earliest("pk")))


@transaction.atomic
def reset() -> None:
    Staff.objects.all().delete()
    Organisation.objects.all().delete()
    seed()
