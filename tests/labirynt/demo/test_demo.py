import re

import pytest
from django.db.models import F
from django.urls import reverse

from campaigns.evaluation.models import Grant
from campaigns.games.labyrinth.access import campaign_of, state_of
from campaigns.missions.ladder.offers import offer_for
from campaigns.missions.ladder.standing import goals_of
from campaigns.missions.models import Suiting
from campaigns.people.models import Consent, Enrolment, Group
from labirynt.demo import seed
from labirynt.demo.cardboard import THRIVING
from rules.labyrinth.state import Ending, Phase
from tests.campaigns.evaluation.granting import tables_of
from tests.campaigns.evaluation.reading import table_rows


@pytest.fixture
def groups(db, settings):
    settings.DEMO, settings.ROOT_URLCONF = True, "labirynt.demo.urls"
    seed.seed()
    return list(Group.objects.order_by("pk"))


def enter(client, address, **fields):
    """The page behind a door, once it and its frames have been seen to open."""
    page = client.post(address, fields, follow=True)
    assert page.status_code == 200, (address, fields)
    for frame in re.findall(r'<iframe name="\w+" src="([^"]+)"', page.text):
        framed = client.get(frame, follow=True)
        assert (framed.status_code, "/sign-in/" in framed.request["PATH_INFO"]) == (200, False)
    return page


def check_groups(groups):
    moving, resting, finished, fresh, on_cardboard = groups
    assert seed.awaits_first_seat(state_of(campaign_of(moving)))
    assert state_of(campaign_of(resting)).turn.phase is Phase.BETWEEN
    assert state_of(campaign_of(finished)).ending is Ending.WON
    assert campaign_of(fresh) is None
    state = state_of(campaign_of(on_cardboard))
    assert (state.cardboard, state.turn.phase) == (True, Phase.MOVES)


def check_ladders(groups):
    _moving, resting, finished, _fresh, on_cardboard = groups
    assert set(Suiting.objects.values_list("level", flat=True)) == {1, 2, 3}
    asker = finished.enrolments.get(player__name="Lena")
    assert "pomoc" in goals_of(asker)[asker.player.suiting.goal]
    basics = asker.assignments.filter(mission__special=False)
    assert {"asking" in each.mission.skills for each in basics} == {True}
    assert offer_for(on_cardboard.enrolments.get(player__name=THRIVING)).step == "up"
    assert [mage.company for mage in state_of(campaign_of(resting)).active[-2:]] == [(5, 6)] * 2


def check_hard_missions(client):
    rows = table_rows(enter(client, "/demo/features/", feature="evaluation").text, "hardest")
    assert {"too hard" in row[0] for row in rows} == {True, False}


def check_surveys_in_the_report(client):
    enter(client, "/demo/features/", feature="evaluation")
    grant = Grant.objects.get()
    assert "Raport częściowy" in client.get(reverse("grant", args=[grant.pk])).text
    content = client.get(reverse("final_report", args=[grant.pk])).context["draft"].content
    assert [row[2] for row in tables_of(content)["Surveys"]] == ["12"] * 8


def check_players_join_and_consent_before_they_play():
    assert not Enrolment.objects.filter(attendances__meeting__began_at__lt=F("joined_at")).exists()
    answered_on = "player__enrolments__survey_responses__answered_on"
    assert not Consent.objects.filter(given_on__gt=F(answered_on)).exists()


def check_the_familys_note_says_that_it_is_invented(client):
    progress = enter(client, "/demo/features/", feature="progress").request["PATH_INFO"]
    printed = client.get(progress + "note/").text.partition("<article")[2]
    assert "All the data here is invented." in printed


def check_doors(client, groups):
    doors = {
        "host": "/today/",
        "admin": "/organisation/groups/",
        "player": "/me/board/",
        "librarian": "/m/",
    }
    for role, path in doors.items():
        client.cookies.clear()
        assert enter(client, "/demo/enter/", role=role).request["PATH_INFO"].startswith(path)
    first_look = enter(client, "/demo/enter/", role="admin").context["first"]
    assert (first_look.line.name, first_look.days) == ("Lisy (demo)", 4)
    for group in groups:
        for role in ("host", "player", "both"):
            client.cookies.clear()
            enter(client, f"/demo/groups/{group.pk}/", role=role, bots="on")


def check_features(client):
    marks = {
        "progress": "/progress/",
        "evaluation": "/evaluation/",
        "grant": "/grants/",
        "planner": "/planner/",
        "paper": "/paper/",
        "cardboard": "/groups/",
        "maze": "/demo/games/",
        "rune": "/demo/games/",
    }
    for feature, mark in marks.items():
        client.cookies.clear()
        assert mark in enter(client, "/demo/features/", feature=feature).request["PATH_INFO"]


def take_tour(client):
    """Does at each stop what its words ask, on the screens that it shows."""
    client.cookies.clear()
    shown = []
    for step in range(1, 11):
        page = enter(client, f"/demo/tour/{step}/")
        assert "That worked" not in page.text
        frames = (page.context[name] for name in ("phone", "laptop"))
        shown.append("".join(client.get(frame).text for frame in frames if frame))
        if step == 4:
            client.post(page.context["phone"], {"answer": "done"})
            assert "That worked" in client.get("/demo/tour/4/").text
    marks = (
        "Your mission",
        'name="phrase"',
        "Dealt with",
        'name="answer"',
        "Your passport",
        'id="mood-1-calm"',
        'id="share-1-mission"',
        'id="confirm-lay"',
        'id="moments"',
        'class="face-down"',
    )
    assert [mark for mark, text in zip(marks, shown, strict=True) if mark not in text] == []


def test_the_five_groups_and_the_doors(client, groups):
    """One test, since the groups are really played and that takes a while."""
    check_groups(groups)
    check_ladders(groups)
    assert client.get("/").text.count("(demo)</h3>") == 5
    check_hard_missions(client)
    check_surveys_in_the_report(client)
    check_players_join_and_consent_before_they_play()
    check_the_familys_note_says_that_it_is_invented(client)
    check_doors(client, groups)
    check_features(client)


@pytest.mark.long
def test_the_tour_works_again_and_after_a_reset(client, groups):
    take_tour(client)
    take_tour(client)
    for step in (7, 7, 2, 10, 6):
        enter(client, f"/demo/tour/{step}/")
    assert Group.objects.filter(pk=groups[0].pk).exists()
    assert client.post("/demo/reset/", follow=True).text.count("(demo)</h3>") == 5
    assert not Group.objects.filter(pk=groups[0].pk).exists()
    take_tour(client)


def test_one_player_has_moved_to_another_group(groups):
    enrolments = Enrolment.objects.filter(player__name="Olek").order_by("pk")
    assert [(each.group.name, each.left_at is None) for each in enrolments] == [
        ("Jeże (demo)", False),
        ("Wydry (demo)", True),
    ]
