import pytest
from django.test import Client
from django.urls import reverse

from campaigns.accounts.actions import devices
from campaigns.inbox.actions.sending import mark_seen, tell_hosts
from campaigns.meetings.actions.dates import set_cancelled
from campaigns.notices.actions.sending import send_due
from campaigns.notices.models import Browser, Mailbox
from campaigns.people.consent import give_consent
from campaigns.privacy.actions.consents import withdraw_consent
from campaigns.reports.actions import record_tried
from tests.campaigns.inbox.talking import answer

MESSAGE, CHANGE = "You have a new message.", "A meeting has changed. Take a look."
NEEDS_YOU = "Something new needs you."


@pytest.fixture
def phone(tuesdays, service):
    client = tuesdays.as_player()
    page = client.post(reverse("my_notices"), service.subscription(), follow=True)
    assert "Notifications are on" in page.text
    return client


@pytest.fixture
def laptop(tuesdays, service):
    client = tuesdays.as_host()
    page = client.post(reverse("host_notices"), service.subscription("laptop"), follow=True)
    assert "Notifications are on" in page.text
    return client


def sent(service):
    send_due()
    return [payload["text"] for payload in service.take()]


def test_an_answer_is_told_once_with_nothing_personal_and_lapses_at_night(tuesdays, service, phone):
    answer(tuesdays, seat=2, text="For Bartek")
    assert sent(service) == []
    answer(tuesdays, text="For Ania")
    send_due()
    assert service.requests[0][1]["TTL"] == str(8 * 3600)
    assert service.take() == [{"text": MESSAGE, "page": reverse("my_mission")}]
    assert sent(service) == []


@pytest.mark.parametrize(("is_seen", "expected"), [(False, [MESSAGE]), (True, [])])
def test_night_waits_for_morning_unless_stale(tuesdays, service, phone, clock, is_seen, expected):
    clock("2027-01-06 20:00")
    answer(tuesdays, text="Late")
    assert sent(service) == []
    clock("2027-01-07 07:59")
    assert sent(service) == []
    if is_seen:
        mark_seen(tuesdays.enrolments[0].player, 10**9)
    clock("2027-01-07 08:00")
    assert sent(service) == expected


def test_a_cancelled_meeting_is_told_and_so_is_its_return(tuesdays, service, phone, clock):
    for cancelled in (True, False):
        set_cancelled(tuesdays.group.dates.first(), cancelled=cancelled)
        assert sent(service) == [CHANGE]
        assert sent(service) == []
    set_cancelled(tuesdays.group.dates.first(), cancelled=True)
    clock("2027-01-12 17:00")
    assert sent(service) == []


@pytest.mark.parametrize(
    ("has_tried", "expected"),
    [(False, "Your mission is waiting for you."), (True, "The meeting is tomorrow.")],
)
def test_there_is_one_reminder_a_week(tuesdays, service, phone, clock, has_tried, expected):
    tuesdays.close_first_meeting()
    if has_tried:
        record_tried(tuesdays.assignment(), tuesdays.desk)
    week = []
    for day in range(7, 13):
        clock(f"2027-01-{day:02} 17:00")
        week += sent(service)
    assert week == [expected]


@pytest.mark.parametrize(
    ("status", "is_kept", "again"),
    [(410, False, []), (404, False, []), (503, True, [MESSAGE]), (307, True, [])],
)
def test_what_the_service_answers(tuesdays, service, phone, status, is_kept, again):
    answer(tuesdays, text="Hello")
    service.status = status
    assert sent(service) == [MESSAGE]
    service.status = 201
    assert Browser.objects.exists() is is_kept
    assert sent(service) == again


@pytest.mark.parametrize("ending", ["off", "sign-out", "card", "consent", "next player"])
def test_a_players_subscription_ends(tuesdays, service, phone, ending):
    ania, bartek = (each.player for each in tuesdays.enrolments[:2])
    if ending == "off":
        phone.post(reverse("my_notices"), {"push": "off"})
    elif ending == "sign-out":
        phone.post(reverse("player_sign_out"))
    elif ending == "card":
        devices.replace_card(ania)
    elif ending == "consent":
        give_consent(ania, ["playing"])
        withdraw_consent(ania, tuesdays.host, "playing")
    else:
        phone.post(reverse("card", args=[bartek.token]))
    assert not Browser.objects.exists()


def test_an_endpoint_belongs_to_its_last_player(tuesdays, service, phone):
    tuesdays.as_player(2).post(reverse("my_notices"), service.subscription())
    answer(tuesdays, text="For Ania")
    assert sent(service) == []


def test_a_host_is_told_once_for_many_and_then_not_for_an_hour(tuesdays, service, laptop, clock):
    ania, bartek, celina = tuesdays.enrolments
    tell_hosts(ania, "One")
    tell_hosts(bartek, "Two")
    assert sent(service) == [NEEDS_YOU]
    tell_hosts(celina, "Three")
    assert sent(service) == []
    clock("2027-01-08 13:00")
    devices.forget_expired()
    assert sent(service) == [NEEDS_YOU]
    clock("2027-01-08 15:00")
    assert sent(service) == []


def test_a_hosts_subscription_ends_with_its_own_browser(tuesdays, service, laptop):
    tuesdays.as_host().post(reverse("sign_out"))
    assert Browser.objects.exists()
    laptop.post(reverse("sign_out"))
    assert not Browser.objects.exists()


def test_signing_out_everywhere_ends_it(tuesdays, service, laptop):
    devices.sign_out_everywhere(tuesdays.host, tuesdays.organisation)
    assert not Browser.objects.exists()


def test_a_host_can_be_told_by_mail_and_stop_it(tuesdays, service, settings, mailoutbox):
    settings.CAN_SEND_MAIL = True
    settings.EMAIL_BACKEND = "django.core.mail.backends.locmem.EmailBackend"
    tuesdays.as_host().post(reverse("host_notices"), {"mail": "on"})
    tell_hosts(tuesdays.enrolments[0], "Private")
    send_due()
    send_due()
    (letter,) = mailoutbox
    assert NEEDS_YOU in letter.body
    assert not any(word in letter.body for word in ("Ania", "Private", "Tuesdays"))
    stop = reverse("stop_notices", args=[Mailbox.objects.get().token])
    assert stop in letter.body
    Client().post(stop)
    assert not Mailbox.objects.exists()
