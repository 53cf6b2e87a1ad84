import json
import re

import pytest
from django.utils.translation import trans_real

from campaigns.evaluation.models import FunderReport
from campaigns.privacy import consents
from campaigns.reports.models import Verdict
from tests.campaigns.evaluation.reading import report_lines, words

DRAFT = "/evaluation/reports/new/"


@pytest.fixture
def admin(programme):
    return programme.world.as_admin()


def submit(admin, query="", **fields):
    seen = re.search(r'name="seen" value="(\w+)"', admin.get(DRAFT + query).text)[1]
    return admin.post(DRAFT + query, {"submit": "", "seen": seen, **fields}, follow=True)


def sheet(html):
    return re.search(r"(?s)<article.*</article>", html)[0]


def test_a_submitted_report_outlasts_edits_withdrawals_erasure_and_new_wording(
    programme, admin, monkeypatch
):
    page = submit(admin, title="Spring", words="Thank you.\n\nIt went well.")
    before, address = sheet(page.text), page.request["PATH_INFO"]
    assert "Spring" in before
    assert "Thank you.\n\nIt went well.</p>" in before
    Verdict.objects.update(outcome="done")
    consents.withdraw(programme.players["Ania"], programme.world.host, "evaluation")
    programme.players["Bartek"].delete()
    programme.organisation.name = "Renamed"
    programme.organisation.save()
    programme.first.wording = {"en": "Reworded?"}
    programme.first.save()
    assert report_lines(admin.get(DRAFT).text)["people"] == "7"
    monkeypatch.setattr(trans_real.translation("en"), "_catalog", {"People": "Persons"})
    assert "Persons" in admin.get(DRAFT).text
    assert sheet(admin.get(address).text) == before
    assert sheet(admin.get(address, headers={"Accept-Language": "pl"}).text) == before
    assert address in admin.get("/evaluation/reports/").text


def test_what_is_stored_holds_no_small_count_and_no_name(programme, admin):
    submit(admin, f"?group={programme.groups['Owls'].pk}&host={programme.world.host.pk}")
    report = FunderReport.objects.get()
    told = {number for line in report.content.lines for number in (line.told.part, line.told.whole)}
    assert told == {None, 5, 7, 12}
    stored = json.dumps(report.frozen)
    assert [name for name in (*programme.players, "Owls", "Marta") if name in stored] == []


def test_words_that_name_a_player_are_refused_and_kept(programme, admin):
    page = submit(admin, title="Elaborate", words="Well done, Celina!").text
    assert "Take out: Celina." in page
    assert "Well done, Celina!</textarea>" in page
    programme.first.wording = {"en": "Is Janek kind?"}
    programme.first.save()
    assert "Take out: Janek." in submit(admin).text
    assert not FunderReport.objects.exists()


def test_only_the_figures_that_were_seen_are_submitted(admin):
    assert "The figures have changed" in submit(admin, seen="earlier").text
    assert ">A try</h2>" in admin.post(DRAFT, {"title": "A try"}).text
    assert not FunderReport.objects.exists()


def test_too_few_people_or_meetings_make_no_report(programme, admin):
    for query in (f"?group={programme.groups['Foxes'].pk}", "?until=2025-03-18"):
        page = admin.post(DRAFT + query, {"submit": ""}).text
        assert "Too little to report safely" in page
        assert report_lines(page) == {}
    assert not FunderReport.objects.exists()


def test_a_report_that_could_be_subtracted_from_an_earlier_one_needs_a_second_thought(admin):
    submit(admin, "?until=2025-03-31", title="March")
    assert 'id="overlaps"' not in admin.get(DRAFT + "?since=2025-04-01").text
    page = words(submit(admin).text)
    assert "Subtracting leaves 1 to 4 in: People, " in page
    assert "Tick this to submit" in page
    assert FunderReport.objects.count() == 1
    submit(admin, accepts_overlap="on")
    assert FunderReport.objects.count() == 2


def test_a_share_with_a_small_remainder_is_a_range_and_hides_its_parts(admin):
    Verdict.objects.filter(outcome="not_done", assignment__enrolment__player__name="Darek").update(
        outcome="done"
    )
    lines = report_lines(admin.get(DRAFT).text)
    assert (lines["done"], lines["helped"]) == ("18–21 of 22", "hidden")


def test_a_report_from_the_start_names_its_first_meeting(admin):
    assert "First meeting: 4 March 2025" in admin.get(DRAFT).text
    assert "First meeting" not in admin.get(DRAFT + "?since=2025-03-01").text


def test_a_deleted_report_is_gone_and_that_is_logged(programme, admin):
    address = submit(admin).request["PATH_INFO"]
    admin.post(address + "delete/")
    assert admin.get(address).status_code == 404
    assert programme.organisation.audit_entries.filter(what="funder_report").count() == 2
