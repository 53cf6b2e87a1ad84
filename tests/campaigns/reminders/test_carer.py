import pytest
from django.test import Client
from django.urls import reverse

from campaigns.inbox.access import absences
from campaigns.inbox.actions.sending import say_if_coming, tell_hosts
from campaigns.inbox.presenters import absences_today
from campaigns.libraries.models import Contact
from campaigns.meetings.actions.dates import set_cancelled
from campaigns.missions.cards import NOT_FOR_PLAYERS
from campaigns.reminders.actions import sharing
from tests.campaigns.inbox.talking import today


@pytest.fixture
def page(tuesdays):
    tuesdays.close_first_meeting()
    return reverse("carer_week", args=[sharing.share(tuesdays.enrolments[0]).token])


def report(world, page, coming="no"):
    given = {"date": world.group.dates.first().pk, "coming": coming}
    return Client().post(f"{page}absence/", given, follow=True).text


@pytest.mark.parametrize("language", ["en", "pl"])
def test_the_page_helps_and_gives_nothing_away(tuesdays, page, language):
    tell_hosts(tuesdays.enrolments[0], "My own words")
    Contact.objects.create(host=tuesdays.host, line="600 100 200")
    text = Client().get(page, headers={"Accept-Language": language}).text
    assert all(each in text for each in ('id="the-game"', 'id="helping"', "600 100 200"))
    assert not NOT_FOR_PLAYERS.search(text)
    assert "My own words" not in text
    assert tuesdays.host.email not in text


def test_an_absence_is_the_carers_and_can_be_taken_back(tuesdays, page):
    report(tuesdays, page)
    assert "You have reported an absence" in report(tuesdays, page)
    assert [each.author for each in absences_today(tuesdays.group)] == ["carer"]
    assert "says the carer" in today(tuesdays).text
    assert "Your carer has said" in tuesdays.as_player().get(reverse("my_mission")).text
    report(tuesdays, page, "yes")
    assert not absences().exists()


def test_a_carer_neither_sees_nor_undoes_what_the_player_said(tuesdays, page):
    say_if_coming(tuesdays.enrolments[0], tuesdays.group.dates.first().pk, is_coming=False)
    assert "You have reported an absence" not in report(tuesdays, page, "yes")
    assert absences().get().author == "player"
    assert "You have reported an absence" in report(tuesdays, page)
    assert absences().get().author == "player"
    assert "You have reported an absence" not in report(tuesdays, page, "yes")
    assert absences().get().author == "player"


@pytest.mark.parametrize("is_coming", [True, False])
def test_the_player_has_the_last_word_after_a_carer(tuesdays, page, is_coming):
    report(tuesdays, page)
    say_if_coming(tuesdays.enrolments[0], tuesdays.group.dates.first().pk, is_coming=is_coming)
    assert absences().count() == (0 if is_coming else 1)
    report(tuesdays, page, "yes")
    assert absences().count() == (0 if is_coming else 1)


def test_a_stale_page_or_a_dead_link_reports_nothing(tuesdays, page):
    set_cancelled(tuesdays.group.dates.first(), cancelled=True)
    assert "over or cancelled" in report(tuesdays, page)
    set_cancelled(tuesdays.group.dates.first(), cancelled=False)
    sharing.stop_sharing(tuesdays.enrolments[0])
    report(tuesdays, page)
    assert not absences().exists()
