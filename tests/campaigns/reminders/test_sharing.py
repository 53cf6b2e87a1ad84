import re

import pytest
from django.test import Client
from django.urls import reverse

from campaigns.meetings.actions import dates
from campaigns.people.actions import set_membership
from campaigns.reminders.actions import sending, sharing
from campaigns.reminders.models import CarerLink, Subscription
from campaigns.reports.models import Confirmation, Report

MINE = "/me/sharing/"


def ask(client, email="mum@example.org", address=MINE):
    given = {"subscribe": "carer", "carer-email": email, "carer-language": "en"}
    return client.post(address, given, follow=True).text


def without_token(page):
    return re.sub(r'name="csrfmiddlewaretoken" value="\w+"', "", page)


def link_in(message, ending):
    return re.search(rf"https://game.example.org(\S+/{ending}/)", message.get_content())[1]


def test_a_carer_sees_the_week_and_nothing_private(tuesdays):
    tuesdays.close_first_meeting()
    assignment = tuesdays.assignment()
    dates.set_cancelled(tuesdays.group.dates.first(), cancelled=True)
    tuesdays.as_player().post(MINE, {"share": ""})
    address = reverse("carer_week", args=[CarerLink.objects.get().token])
    page = without_token(Client().get(address).text)
    for shown in (assignment.card.text.title, "Tuesday, 19 January, 16:30", "Cancelled", "Lipowa"):
        assert shown in page
    for hidden in (assignment.code, "Bartek", "Tuesdays", "Foundation", "Marta"):
        assert hidden not in page
    Report.objects.create(assignment=assignment, attempt=1, done=True, note="Private")
    Confirmation.objects.create(assignment=assignment, source="stamp")
    assert without_token(Client().get(address).text) == page
    assert Client().get(f"{address}meetings.ics").text.count("BEGIN:VEVENT") == 3
    assert Client().post(address).status_code == 405


@pytest.mark.parametrize("who", ["player", "host"])
def test_a_revoked_link_is_dead_even_after_a_new_one_is_made(tuesdays, who):
    enrolment = tuesdays.enrolments[0]
    old = reverse("carer_week", args=[sharing.share(enrolment).token])
    client, page = tuesdays.as_player(), MINE
    if who == "host":
        client, page = tuesdays.as_host(), reverse("player_sharing", args=[enrolment.pk])
    assert old in client.get(page).text
    client.post(page, {"revoke": ""})
    client.post(page, {"share": ""})
    assert [Client().get(each).status_code for each in (old, f"{old}meetings.ics")] == [404, 404]


def test_leaving_kills_the_link_at_once_and_then_forgets_the_address(tuesdays):
    enrolment = tuesdays.enrolments[0]
    address = reverse("carer_week", args=[sharing.share(enrolment).token])
    sharing.subscribe(enrolment, "carer", "mum@example.org", "en")
    set_membership(enrolment, member=False)
    assert Client().get(address).status_code == 404
    sharing.forget_lapsed()
    set_membership(enrolment, member=True)
    assert Client().get(address).status_code == 404
    assert not Subscription.objects.exists()


def test_without_a_mail_server_players_are_offered_nothing_and_hosts_are_told_why(
    tuesdays, settings
):
    settings.CAN_SEND_MAIL = False
    assert "mail" not in ask(tuesdays.as_player()).lower()
    assert not Subscription.objects.exists()
    for address in (
        reverse("player_sharing", args=[tuesdays.enrolments[0].pk]),
        "/account/digest/",
    ):
        assert "sends no e-mail" in tuesdays.as_host().get(address).text


def test_a_wrong_address_is_kept_for_correcting(tuesdays, post):
    page = ask(tuesdays.as_player(), "mum@example.org\nBcc: x@example.org")
    assert "Enter a valid email address" in page
    assert "Bcc: x@example.org" in page


def test_an_address_gets_reminders_between_its_confirmation_and_its_stop(
    tuesdays, post, public, clock
):
    ask(tuesdays.as_player())
    tuesdays.group.hosts.clear()
    sending.send_questions()
    (question,) = post.take()
    reader = Client()
    reader.get(link_in(question, "confirm"))
    clock("2027-01-11 17:00")
    sending.send_due()
    assert post.take() == []
    reader.post(link_in(question, "confirm"))
    sending.send_due()
    (reminder,) = post.take()
    stop = link_in(reminder, "stop")
    assert reminder["List-Unsubscribe"].strip() == f"<https://game.example.org{stop}>"
    assert reminder["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    reader.get(stop)
    assert Subscription.objects.exists()
    assert Client(enforce_csrf_checks=True).post(stop).status_code == 200
    assert not Subscription.objects.exists()
    assert "off already" in reader.get(stop).text


def test_a_confirmation_is_retried_and_dies_with_its_address_or_after_a_week(
    tuesdays, post, public, clock
):
    player = tuesdays.as_player()
    ask(player)
    post.close()
    sending.send_questions()
    post.open()
    sending.send_due()
    ask(player, "dad@example.org")
    sending.send_due()
    old, new = (link_in(message, "confirm") for message in post.take())
    assert [Client().get(link).status_code for link in (old, new)] == [404, 200]
    clock("2027-01-13 12:01")
    assert Client().post(new).status_code == 404


def test_confirmations_are_limited_even_if_reminders_are_turned_off_between(
    tuesdays, post, public, clock
):
    player = tuesdays.as_player()
    ask(player)
    player.post(MINE, {"unsubscribe": "carer"})
    assert "Try again in 10 minutes" in ask(player)
    for hour in (13, 14):
        clock(f"2027-01-06 {hour}:00")
        assert "We are sending" in ask(player)
    assert "Try again tomorrow" in ask(tuesdays.as_player(2), "MUM@example.org")
    answers = [ask(player, f"aunt{number}@example.org") for number in range(4)]
    assert ["Try again tomorrow" in answer for answer in answers] == [False, False, False, True]
