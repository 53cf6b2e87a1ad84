"""The host's page for one mission: entering the report, and her own rating of the help."""

from campaigns.reports.models import HelpRating, Report
from rules.labyrinth.state import Verdict
from tests.campaigns.reports.weeks import judge, keep_for_another_week


def ratings():
    return list(HelpRating.objects.values_list("attempt", "level"))


def test_she_enters_the_report_and_rates_at_once(world, hosts_page):
    world.as_host().post(hosts_page, {"attempt": 1, "done": True, "help": "much", "level": 4})
    assert Report.objects.values_list("help", "entered_by").get() == ("much", world.host.pk)
    assert ratings() == [(1, 4)]


def test_she_can_correct_yes_to_not_yet(world, page, hosts_page):
    world.as_player().post(page, {"done": True})
    world.as_host().post(hosts_page, {"attempt": 1, "done": False})
    assert Report.objects.get().done is False


def test_she_rates_without_a_report_and_can_take_it_back(world, hosts_page):
    host = world.as_host()
    host.post(hosts_page, {"attempt": 1, "note": "", "level": 0})
    assert (ratings(), Report.objects.count()) == ([(1, 0)], 0)
    assert "checked" in str(host.get(hosts_page).context["rating"]["level"][1])
    host.post(hosts_page, {"attempt": 1, "level": ""})
    assert ratings() == []


def test_rating_leaves_the_players_report_as_their_own(world, page, hosts_page):
    answers = {"attempt": 1, "done": True, "place": world.library.pk, "note": "One\r\nTwo"}
    world.as_player().post(page, answers)
    before = list(Report.objects.values())
    # Her form is blank if she opened it before the report came.
    for level, as_she_found_it in enumerate([answers, {"attempt": 1, "note": ""}]):
        world.as_host().post(hosts_page, {**as_she_found_it, "level": level})
        assert (ratings(), list(Report.objects.values())) == ([(1, level)], before)


def test_half_a_report_saves_nothing_and_keeps_her_text(world, hosts_page):
    text = world.as_host().post(hosts_page, {"attempt": 1, "note": "Told me", "level": 1}).text
    assert "Choose “Yes” or “Not yet”." in text
    assert "Told me" in text
    assert ratings() == []


def test_after_the_verdict_she_can_rate_but_not_change_the_report(world, page, hosts_page):
    host = world.as_host()
    world.as_player().post(page, {"done": True})
    judge(world, Verdict.DONE)
    state = world.state
    assert 'name="done"' not in host.get(hosts_page).text
    host.post(hosts_page, {"attempt": 1, "level": 2})
    assert "the report cannot change" in host.post(hosts_page, {"attempt": 1, "done": False}).text
    assert (ratings(), Report.objects.get().done, world.state) == ([(1, 2)], True, state)


def test_a_page_left_open_for_a_week_rates_the_attempt_that_it_showed(world, hosts_page):
    judge(world)
    keep_for_another_week(world)
    world.as_host().post(hosts_page, {"attempt": 1, "level": 3})
    assert ratings() == [(1, 3)]


def test_the_player_never_sees_the_rating(world, page, hosts_page):
    phone = world.as_player()
    phone.post(page, {"done": True}, follow=True)
    world.as_host().post(hosts_page, {"level": 3})
    journal = f"/players/{world.enrolments[0].pk}/journal/"
    assert "After a demonstration" in world.as_host().get(journal).text
    for address in ("/me/", "/me/journal/", page):
        assert "demonstration" not in phone.get(address).text
