"""The invented programme's figures, counted without the code, are the same everywhere."""

from operator import methodcaller
from statistics import fmean

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from benchmarks.evaluation.rows import generate
from campaigns.console.actions import regrouping, roster
from campaigns.evaluation.figures.definitions import COUNTS
from campaigns.meetings.models import Attendance, Meeting
from campaigns.missions.models import Mission
from campaigns.people import actions as people
from rules.labyrinth import commands
from rules.labyrinth.state import Phase
from tests.campaigns.evaluation import granting, reading, recounting
from tests.campaigns.evaluation.reading import figures, table_rows
from tests.world import World

# Sums run over Owls, Foxes and Hares.
COUNTED = {
    "people": (5 + 2 + 2, 5 + 3 + 2),  # Ela once, Gosia never came, and Zenon is left out.
    "enrolments": (5 + 3 + 2, 5 + 4 + 2),
    "meetings": (5 + 4 + 2, 3),
    "attendance": (17 + 11 + 4, 19 + 16 + 4),
    "hours": (32 * 1.5, 9),
    "visits": (4 + 3 + 2 + 3 + 3 + 1 + 1 + 1, 9),  # From Ania to Janek. Darek did nothing.
    "done": (9 + 6 + 2, 12 + 8 + 2),
    "helped": (2 + 3 + 1, 17),
    "confirmed": (6 + 1 + 1, 17),
    "dropouts": (1, 9),
    "survey": (5 + 1, 5 + 3),
    "goals": (3, 4),
}


def test_the_dashboard_shows_the_counted_figures_and_each_opens_as_many_rows(programme):
    admin = programme.world.as_admin()
    assert figures(admin) == COUNTED
    page = admin.get("/evaluation/").text
    assert "no consent to evaluation: 1." in page
    assert "75% higher, and 13% lower" in reading.words(page)
    for address, number in {link for links in reading.tiles(page).values() for link in links}:
        rows = admin.get(address).context["listing"].page.paginator.count
        assert rows * (1.5 if "/hours/" in address else 1) == number


def test_the_api_gives_the_same_figures(programme):
    world = programme.world
    bearer = {"Authorization": f"Bearer {world.admin.api_tokens.create(name='t').token}"}
    client = world.as_admin()
    answer = client.get("/api/v1/figures/", headers=bearer).json()
    found = {each["key"]: (each["numerator"], each["denominator"]) for each in answer["figures"]}
    assert (found, answer["left_out"]) == (COUNTED, 1)
    hardest = {"mission": programme.hard.pk, "tries": 6, "done": 1, "helped": 0, "too_hard": True}
    assert answer["missions"][0] == hardest
    refused = client.get("/api/v1/figures/", {"group": World([]).group.pk}, headers=bearer)
    assert (refused.status_code, list(refused.json()["fields"])) == (400, ["group"])


@pytest.mark.parametrize(
    ("dialect", "delimiter", "point"), [("standard", ",", "."), ("excel-pl", ";", ",")]
)
def test_the_same_figures_follow_from_the_csv_files(programme, dialect, delimiter, point):
    data = reading.csv_tables(reading.built_zip(programme.organisation, dialect=dialect), delimiter)
    assert recounting.figures(data) == COUNTED
    by_mission = {programme.hard.key: (1, 6), programme.easy.key: (16, 16)}
    assert recounting.done_of_tries(data, "mission") == by_mission
    pairs = recounting.pairs_by_question(data, "player")
    assert sorted(pairs[programme.second.pk, 1]) == [(2, 3), (4, 4), (5, 3)]
    # Ania's last levels are 0, −1 and 0, for which the R package gasr gives this score.
    scores = [row["t_score"].replace(point, ".") for row in data["goals"]]
    assert scores == ["45.43565", "45.43565", "45.43565", "60.0", "50.0", "40.0"]


def as_numbers(cells):
    return [float(cell.replace(",", "").replace("−", "-").removesuffix("%")) for cell in cells]


def test_every_figure_of_a_report_and_the_dashboard_follows_from_the_csv_files(world):
    generate(world.organisation, world.host, 12)
    Meeting.objects.filter(number=2).update(corrected_minutes=115)
    Meeting.objects.filter(number=3).update(timed_minutes=None)
    Attendance.objects.filter(meeting__number=4).update(partial_minutes=35)
    data, admin = reading.csv_tables(reading.built_zip(world.organisation)), world.as_admin()
    assert figures(admin) == recounting.figures(data)
    dashboard = reading.words(admin.get("/evaluation/").text)
    for strand, (done, tries) in recounting.done_of_tries(data, "strand").items():
        assert f"{Mission.Strand(strand).label} {done} of {tries} " in dashboard

    content = (
        granting.freeze(admin, granting.add_grant(world.organisation)).context["report"].content
    )
    tables, results = granting.tables_of(content), granting.achieved(content)
    shares, visits = recounting.shares(data), recounting.visits(data)
    questions = recounting.pairs_by_question(data, "player").values()
    changes = [after - before for pairs in questions for before, after in pairs]
    assert dict(zip(results, as_numbers(results.values()), strict=True)) == {
        **recounting.delivered(data),
        "visits": len(visits),
        "goals": shares["goals"][0],
        **{key: recounting.percent(*shares[key]) for key in ("unaided", "stayed")},
        "survey": round(fmean(changes), 2),
    }
    assert [tuple(as_numbers(row[1:3])) for row in tables["How participants fared"]] == list(
        shares.values()
    )
    for row, pairs in zip(tables["Surveys"], questions, strict=True):
        means = map(fmean, zip(*pairs, strict=True))
        assert as_numbers(row[2:]) == pytest.approx([len(pairs), *means], abs=0.0051)

    groups = dict(world.organisation.groups.values_list("name", "pk"))
    for name, *cells in tables["Activities by group"][:-1]:
        theirs = recounting.delivered(data, "group_id", str(groups[name]).__eq__)
        keys = ("people", "meetings", "attendance", "hours", "done")
        assert as_numbers(cells) == [theirs[key] for key in keys]
    months = sorted({row["held_at"][:7] for row in data["meetings"]})
    for month, (_name, *cells) in zip(months, tables["Hours"][:-1], strict=True):
        theirs = recounting.delivered(data, "held_at", methodcaller("startswith", month))
        assert as_numbers(cells) == [theirs[key] for key in ("meetings", "meeting_hours", "hours")]
    libraries = dict(world.organisation.libraries.values_list("name", "pk"))
    assert len(tables["Activities by library"]) == 3
    for name, *cells in tables["Activities by library"][:-1]:
        visitors = [who for who, where, _day in visits if where == str(libraries[name])]
        assert as_numbers(cells) == [len(set(visitors)), len(visitors)]


def test_the_breakdowns_name_the_hard_mission_the_endings_and_each_question(programme):
    admin = programme.world.as_admin()
    page = admin.get("/evaluation/").text
    assert table_rows(page, "hardest") == [
        [f"{programme.hard.card.text.title} too hard", "17%", "6", "1", "0"],
        [programme.easy.card.text.title, "100%", "16", "16", "6"],
    ]
    assert [number for _ending, number in table_rows(page, "endings")] == list("61112")
    assert [(row[0].partition("?")[0], *row[1:]) for row in table_rows(page, "questions")] == [
        ("Calm", "5", "5", "0", "0", "2.40", "4.20"),
        ("Asks, as it was", "3", "1", "1", "1", "3.67", "3.33"),
        ("Ready", "1", "1", "0", "0", "2.00", "3.00"),
    ]
    assert table_rows(page)[:2] == [["1", "10 of 11 (91%)"], ["2", "10 of 11 (91%)"]]
    owls = admin.get("/evaluation/", {"group": programme.groups["Owls"].pk}).text
    assert "too hard</span>" not in owls  # 1 done of 4 tries is too few to tell.

    def behind(count, **narrowed):
        return table_rows(admin.get(f"/evaluation/rows/{count}/", narrowed).text)

    assert behind("enrolled", ending="moved") == [
        ["Owls", "Ela", "Yes", "Went on in another group"]
    ]
    assert [row[2] for row in behind("done", mission=programme.hard.pk)] == ["Ania"]
    assert [row[-1] for row in behind("pairs", question=programme.second.pk)] == ["0", "−2", "+1"]
    assert [row[2] for row in behind("falls", question=programme.second.pk)] == ["Bartek"]
    assert [row[2] for row in behind("unchanged", question=programme.second.pk)] == ["Ania"]
    assert [row[3] for row in behind("pairs", question=programme.librarians.pk)] == ["Librarians"]
    assert len(behind("tries", strand="talking")) == 6
    talking = admin.get("/evaluation/rows/tries/", {"strand": "talking"}).text
    assert "Strand: Talking to staff" in talking
    assert behind("visits")[2][1:] == ["Bartek", "In another library"]
    assert behind("left-out") == [["Zenon"]]


def test_the_rows_tell_goals_apart_by_their_number_in_the_exports_and_keep_their_words(programme):
    page = programme.world.as_admin().get("/evaluation/rows/rated/").text
    exported = reading.csv_tables(reading.built_zip(programme.organisation))["goals"]
    # The last two goals have only a starting level.
    assert {row[3]: int(row[4].replace("−", "-")) for row in table_rows(page)} == {
        row["goal_id"]: int(row["last_level"]) for row in exported[:4]
    }
    assert "Asks Zosia" not in page


def test_a_period_goes_by_the_organisations_days_and_its_parts_add_up(programme):
    admin = programme.world.as_admin()
    march, later = figures(admin, until="2025-03-31"), figures(admin, since="2025-04-01")
    assert (march["meetings"], march["visits"][0], later["visits"][0]) == ((4 + 2, 2), 10, 8)
    for key in ("meetings", "attendance", "visits", "done", "confirmed", "dropouts", "survey"):
        assert march[key][0] + later[key][0] == COUNTED[key][0]
    assert march["goals"] == (0, 3)
    # Darek was on the list of a later meeting, so he had not dropped out yet.
    assert figures(admin, until="2025-03-04")["dropouts"] == (0, 5)
    assert figures(admin, since="2025-03-11", until="2025-03-11")["dropouts"] == (1, 5)


def test_a_group_a_host_and_a_library_each_narrow_the_figures(programme):
    admin = programme.world.as_admin()
    foxes = figures(admin, group=programme.groups["Foxes"].pk)
    assert (foxes["people"], foxes["attendance"], foxes["done"]) == ((3, 4), (11, 16), (6, 8))
    assert figures(admin, host=programme.olga.pk) == foxes
    oak = figures(admin, library=programme.libraries["Oak"].pk)
    # The Foxes and Celina go there, and Ania went once.
    assert (oak["people"], oak["meetings"], oak["visits"]) == ((4, 5), (9, 2), (9, 4))


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ({"since": "2025-04-02", "until": "2025-04-01"}, "cannot be before the first"),
        ({"until": "9999-12-31"}, "Enter a valid date"),
        ({"group": "9" * 30}, "Select a valid choice"),
        ({"host": "\0"}, "errorlist"),
    ],
)
def test_a_wrong_filter_is_explained_on_the_dashboard(world, query, message):
    for address in ("/evaluation/", "/evaluation/rows/came/"):
        assert message in world.as_admin().get(address, query, follow=True).text


def test_another_organisation_sees_none_of_it(programme):
    admin = World([]).as_admin()
    assert "Nothing to count yet" in admin.get("/evaluation/").text
    assert all(table_rows(admin.get(f"/evaluation/rows/{key}/").text) == [] for key in COUNTS)
    assert "Owls" not in admin.get("/evaluation/", {"group": programme.groups["Owls"].pk}).text


def test_in_a_played_campaign_a_drop_out_differs_from_a_move_and_ends_on_return(db):
    world = World(("Ania", "Bartek", "Celina", "Darek"))
    world.close_first_meeting()
    admin = world.as_admin()
    roster.remove_player(world.enrolments[0], world.host)
    regrouping.move_to_group(
        world.enrolments[1], people.create_group(world.host, "Next"), world.host
    )
    assert figures(admin)["dropouts"] == (0, 4)
    world.play_to(Phase.ATTENDANCE, turn=1)
    world.act(commands.TakeAttendance((3, 4)))
    assert figures(admin)["dropouts"] == (1, 4)
    roster.enrol_and_seat(world.enrolments[0].player.enrolments.get(), world.host)
    assert figures(admin)["dropouts"] == (0, 4)


def test_ten_times_the_groups_take_no_more_queries(world):
    admin = world.as_admin()

    def queries():
        numbers, grant = [], f"/grants/{granting.add_grant(world.organisation).pk}/"
        for address in ("/evaluation/", "/evaluation/rows/done/", grant, f"{grant}final/"):
            admin.get(address)
            with CaptureQueriesContext(connection) as captured:
                assert admin.get(address).status_code == 200
            numbers.append(len(captured))
        return numbers

    generate(world.organisation, world.host, 2)
    few = queries()
    generate(world.organisation, world.host, 18)
    assert queries() == few
    assert figures(admin)["meetings"] == (240, 20)
