from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from benchmarks.evaluation import rows
from campaigns.accounts.actions.staff import set_roles
from campaigns.console.overview.concerns import Reason
from campaigns.console.overview.shares import Share
from campaigns.evaluation.figures import definitions
from campaigns.evaluation.figures.counting import Tally
from campaigns.evaluation.scope import Scope
from campaigns.games.planner.actions import set_term
from campaigns.games.planner.models import Term
from campaigns.inbox.actions import sending
from campaigns.inbox.models import Need
from campaigns.people import actions as people
from campaigns.people import consent
from campaigns.people.audit_topics import Topic
from campaigns.people.models import Role
from campaigns.privacy.consents import never_asked
from tests.campaigns.evaluation.programme import Programme
from tests.world import World

FALLING = [4, 4, 2, 2, 2]


def ago(**span):
    return timezone.now() - timedelta(**span)


def add_group(world, name, present=(), *, size=4, days_since=1):
    """A group whose weekly meetings were attended by these numbers of players."""
    group = people.create_group(world.host, name)
    people.choose_library(group, world.library)
    members = [people.enrol_player(group, f"{name} {number}") for number in range(size)]
    for member in members:
        consent.give_consent(member.player)
    table = group.tables.create(game="labyrinth")
    for number, came in enumerate(present):
        meeting = table.meetings.create(number=number)
        meeting.began_at = ago(days=days_since, weeks=len(present) - number - 1)
        meeting.save()
        for place, member in enumerate(members):
            meeting.attendances.create(
                enrolment=member, present=place < came, late=False, left_early=False
            )
    return group


def write(group, **since):
    member = group.enrolments.first()
    sending.tell_hosts(member, "Private words")
    Need.objects.filter(pk=member.needs.last().pk).update(since=ago(**since))


def opened(world, route="all_groups", *arguments, **query):
    return world.as_admin().get(reverse(route, args=arguments), query)


def lines(page):
    return {entry.name: entry.line for entry in page.context["listing"].page}


def test_figures_are_the_evaluations_and_their_rows_add_up(db):
    programme = Programme()
    world, shown = programme.world, lines(opened(programme.world))
    assert "Hares" not in shown
    assert "Hares" in opened(world, archived=1).text
    assert (shown["Owls"].attendance.total, shown["Owls"].done.total) == (
        Share(17, 19),
        Share(9, 12),
    )
    for name in ("Owls", "Foxes"):
        group, line = programme.groups[name], shown[name]
        tally = Tally(Scope(world.organisation, group=group))
        for key, course in (("attendance", line.attendance), ("done", line.done)):
            figure = definitions.FIGURES[key]
            assert course.total == Share(tally.of(figure.numerator), tally.of(figure.denominator))
            page = opened(world, f"{key}_rows", group.pk)
            counted = ("Yes",) if key == "attendance" else ("Done", "Done with help")
            heading = "Came" if key == "attendance" else "Verdict"
            cells = [dict(row)[heading] for row in page.context["rows"]]
            assert Share(sum(cell in counted for cell in cells), len(cells)) == course.total
            assert "Zenon" not in page.text
        assert world.organisation.audit_entries.filter(what=Topic.FIGURE_ROWS, group=group).exists()


def test_a_library_confirms_one_visit_a_person_a_day(db):
    programme = Programme()
    page = opened(programme.world, "all_libraries")
    visits = {entry.name: count for entry, count in page.context["entries"]}
    assert visits["Oak"] == 2
    listed = opened(programme.world, "visit_rows", programme.libraries["Lime"].pk).context["rows"]
    assert len(listed) == visits["Lime"]
    assert [str(day) for day, player in listed if player.name == "Ania"] == [
        *("2025-04-01", "2025-03-17", "2025-03-06")
    ]
    assert {player.name for _day, player in listed} == {"Ania", "Bartek"}


def test_a_trend_needs_enough_recent_meetings_and_a_clear_change(world):
    add_group(world, "falls", FALLING)
    add_group(world, "rises", [2, 2, 4, 4, 4])
    add_group(world, "wobbles", [4, 4, 4, 3, 3])
    add_group(world, "new", FALLING[1:])
    add_group(world, "small", [3, 3, 1, 1, 1], size=3)
    add_group(world, "over", FALLING, days_since=31)
    page = opened(world)
    trends = {name: line.attendance.trend for name, line in lines(page).items()}
    assert {name: trend for name, trend in trends.items() if trend} == {
        "falls": "falling",
        "rises": "rising",
        "wobbles": "steady",
    }
    assert "Attendance has fallen from 100% to 50%." in page.text
    behind = world.as_admin().get(page.context["first"].address).text
    assert "The last three meetings: 6 of 12 (50%)." in behind


def test_a_new_campaign_starts_the_figures_again_and_practice_does_not(world):
    group = add_group(world, "Owls", FALLING)
    group.tables.create(game="labyrinth", practice=True)
    group.tables.create(game="maze")
    assert lines(opened(world))["Owls"].attendance.total == Share(14, 20)
    group.tables.create(game="labyrinth")
    assert lines(opened(world))["Owls"].attendance.total == Share()


def test_groups_come_in_the_order_of_what_needs_a_look(world):
    assert "Nothing here needs a look today." in opened(world).text
    add_group(world, "A low but steady", [1] * 5)
    late = add_group(world, "B late")
    Term.objects.create(
        group=late, last_day=ago(days=2).date(), minutes=45, finale_meeting=9, last_meeting=8
    )
    add_group(world, "C falling", FALLING)
    people.enrol_player(add_group(world, "D no consent"), "Nowy")
    missing = add_group(world, "E misses").enrolments.first()
    missing.needs.create(kind=Need.Kind.MISSED_MEETINGS)
    missing.needs.update(since=ago(days=20))
    add_group(world, "F no host").hosts.clear()
    write(add_group(world, "G message"), days=4)
    write(add_group(world, "H older message", FALLING), days=6)
    page = opened(world)
    assert "".join(name[0] for name in lines(page)) == "HGFEDCBAT"
    assert (page.context["first"].reason, page.context["others"]) == (Reason.MESSAGE, 6)
    assert "A message has waited 6 days for a host." in page.text
    assert "Private words" not in page.text
    assert "first-look" not in opened(world, q="falling").text


def test_only_what_has_waited_over_three_days_is_counted(world):
    for hours in (71, 73, 100, 200):
        write(world.group, hours=hours)
    Need.objects.filter(since__lt=ago(hours=150)).update(dealt_at=timezone.now())
    assert lines(opened(world))["Tuesdays"].overdue == 2
    page = opened(world, "overdue_rows", world.group.pk)
    assert len(page.context["listing"].page) == 2
    assert reverse("player_messages", args=[world.enrolments[0].pk]) in page.text


def test_missing_consents_are_those_that_the_host_is_told_of(world):
    ania, bartek, celina = world.players
    ania.consents.filter(purpose="media").delete()
    bartek.consents.filter(purpose="media").update(withdrawn_at=timezone.now())
    celina.consents.all().delete()
    world.group.enrolments.filter(player=celina).update(left_at=timezone.now())
    page = opened(world)
    assert lines(page)["Tuesdays"].lacking_consent == len(never_asked([ania, bartek])) == 1
    assert page.context["first"] is None
    listed = opened(world, "consent_rows", world.group.pk).context["rows"]
    assert listed == [(ania, ["Photos and voice"])]


def test_the_finale_opens_the_meetings_that_are_left(world):
    assert "There is a forecast only" in opened(world, "finale_rows", world.group.pk).text
    world.close_first_meeting()
    set_term(world.group, timezone.localdate() + timedelta(weeks=11), 45)
    finale = lines(opened(world))["Tuesdays"].finale
    days = dict(opened(world, "finale_rows", world.group.pk).context["days"])
    assert (max(days), days.get(finale.meeting)) == (finale.last_meeting, finale.day)


def test_a_library_adds_up_its_current_groups(world):
    add_group(world, "Owls", FALLING)
    add_group(world, "Foxes", [3])
    archived = add_group(world, "Hares", [4])
    archived.archived_at = timezone.now()
    archived.save()
    world.organisation.libraries.create(name="Ash")
    add_group(World([]), "Strangers", [4])
    page = opened(world, "all_libraries")
    lime, ash = lines(page).values()
    assert (lime.groups, lime.attendance.total, lime.attendance.trend) == (
        *(3, Share(17, 24), "falling"),
    )
    assert (ash.groups, ash.attendance.total) == (0, Share())
    behind = lines(world.as_admin().get(page.context["first"].address))
    assert [line.attendance.total for line in behind.values()] == [
        *(Share(14, 20), Share(3, 4), Share())
    ]


@pytest.mark.parametrize("route", ["all_groups", "all_libraries"])
def test_more_groups_take_no_more_queries_and_no_game_is_read(world, route):
    admin = world.as_admin()

    def queries():
        admin.get(reverse(route))
        with CaptureQueriesContext(connection) as captured:
            admin.get(reverse(route))
        return [each["sql"] for each in captured]

    few = queries()
    rows.generate(world.organisation, world.host, 12)
    assert len(queries()) == len(few)
    assert not any('"state"' in sql for sql in few)


def test_an_admin_who_hosts_nothing_lands_on_the_groups(world):
    assert world.as_admin().get("/").url == reverse("today")
    set_roles(world.organisation, world.admin, [Role.Kind.ADMIN])
    assert world.as_admin().get("/").url == reverse("all_groups")
