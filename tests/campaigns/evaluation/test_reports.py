"""Drafting and freezing a grant's reports, and the reports of earlier versions."""

import json
import re
from datetime import UTC, date, datetime

import pytest
import time_machine
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.urls import reverse
from django.utils.translation import trans_real

from campaigns.evaluation.models import Cohort, FunderReport, ReportedPeriod
from campaigns.meetings.models import Verdict
from campaigns.privacy.actions import consents
from campaigns.privacy.actions.erasure import erase_person
from tests.campaigns.evaluation.granting import (
    achieved,
    add_grant,
    document,
    freeze,
    hidden_value,
    tables_of,
    text_in,
)
from tests.campaigns.evaluation.reading import report_lines, words

NOT_GIVEN = "not given, see the notes"
EARLIER_LINE = {
    "key": "done",
    "name": "Done",
    "value": "36–39 of 40",
    "share": "",
    "explanation": "",
}
EARLIER = {
    **{"language": "en", "organisation": "Foundation", "default_title": "Report"},
    "coverage": ["Until 31 March 2025"],
    "sections": [
        {"heading": "Missions", "lines": [EARLIER_LINE]},
        {"heading": "Strands", "bars": [["A", 30], ["B", 10]]},
    ],
    "told": {"people": {"part": 12, "whole": None}},
}


@pytest.fixture
def admin(programme):
    return programme.world.as_admin()


@pytest.fixture
def grant(programme):
    return add_grant(programme.organisation)


def sheet(html):
    return re.search(r"(?s)<article.*</article>", html)[0]


def latest():
    return FunderReport.objects.first().content


def test_a_final_report_gives_the_figures_counted_by_eye(admin, grant):
    freeze(admin, grant)
    assert achieved(latest()) == {
        **{"people": "9", "meetings": "11", "meeting_hours": "16.5", "hours": "48"},
        **{"attendance": "82%", "visits": "18", "done": "17"},
        # Only two people's goals were rated, and only "Calm?" has five pairs.
        **{"goals": NOT_GIVEN, "unaided": "65%", "stayed": "89%", "survey": "1.8"},
    }
    assert tables_of(latest())["Surveys"] == [("Calm?", "Players", "5", "2.40", "4.20")]
    assert [row[3] for row in tables_of(latest())["Results"][:2]] == ["90%", "110%"]


def test_a_group_of_four_gets_exact_delivery_and_no_outcomes(programme, admin):
    foxes = add_grant(programme.organisation, [programme.groups["Foxes"]])
    assert "fewer than five people" in admin.get(reverse("final_report", args=[foxes.pk])).text
    assert "This report gives no outcomes" in freeze(admin, foxes).text
    assert tables_of(latest())["Activities by group"][0] == ("Foxes", "3", "4", "69%", "16.5", "6")
    assert not Cohort.objects.exists()


def test_an_interim_report_covers_the_chosen_days_and_freezes_no_outcome(admin, grant):
    page = freeze(admin, grant, "interim", until="2025-03-31").text
    assert (achieved(latest())["meetings"], achieved(latest())["unaided"]) == (
        "6",
        "in the final report",
    )
    assert "Calm?" not in page
    assert "within the grant" in freeze(admin, grant, "interim", until="2026-01-01").text
    assert (FunderReport.objects.count(), Cohort.objects.count()) == (1, 0)


def test_a_campaign_that_goes_on_is_named_and_left_for_a_later_report(programme, admin):
    spring = add_grant(programme.organisation, until=date(2025, 4, 5))
    draft = words(admin.get(reverse("final_report", args=[spring.pk])).text)
    assert "by the report's last day: Foxes." in draft
    assert "Campaigns covered: 1 of 2. Their groups: Owls." in draft
    assert "no number for these planned results: People who reached a personal goal;" in draft
    with time_machine.travel(datetime(2025, 4, 3, tzinfo=UTC)):
        page = programme.world.as_admin().get(reverse("final_report", args=[spring.pk]))
    assert "by the report's last day: Owls, Foxes." in words(page.text)


def test_part_of_a_cohort_has_no_outcomes_even_when_its_report_is_deleted(programme, admin, grant):
    address = freeze(admin, grant).request["PATH_INFO"]
    admin.post(address + "delete/")
    assert admin.get(address).status_code == 404
    assert programme.organisation.audit_entries.filter(what="funder_report").count() == 2
    owls = add_grant(programme.organisation, [programme.groups["Owls"]])
    assert "outside this grant" in admin.get(reverse("final_report", args=[owls.pk])).text
    freeze(admin, owls)
    assert achieved(latest())["unaided"] == NOT_GIVEN


def delete(admin, report, **fields):
    return admin.post(reverse("delete_funder_report", args=[report.pk]), fields, follow=True).text


def test_outcomes_that_nobody_received_go_with_the_last_report_that_gives_them(admin, grant):
    assert 'name="never_sent"' in freeze(admin, grant).text
    first, draft = grant.reports.get(), reverse("final_report", args=[grant.pk])
    assert "Outcomes repeated" in admin.get(draft).text
    freeze(admin, grant, words="Again.")
    assert "Its outcomes stay" in delete(admin, first, never_sent="on")
    assert Cohort.objects.count() == 1
    assert "counts outcomes afresh" in delete(admin, grant.reports.get(), never_sent="on")
    assert not Cohort.objects.exists()
    assert "Outcomes repeated" not in admin.get(draft).text


def test_outcomes_that_were_sent_once_are_never_counted_afresh(admin, grant):
    freeze(admin, grant)
    sent = grant.reports.get()
    freeze(admin, grant, words="Before it was deleted.")
    delete(admin, sent)
    assert 'name="never_sent"' not in freeze(admin, grant, words="And after.").text
    for report in FunderReport.objects.all():
        delete(admin, report, never_sent="on")
    assert Cohort.objects.count() == 1


def test_a_frozen_report_outlasts_edits_withdrawals_and_new_wording(
    programme, admin, grant, monkeypatch
):
    page = freeze(admin, grant, words="Thank you.\n\nIt went well.")
    before, address = sheet(page.text), page.request["PATH_INFO"]
    assert "Thank you.\n\nIt went well.</p>" in before
    Verdict.objects.update(outcome="done")
    consents.withdraw_consent(programme.players["Ania"], programme.world.host, "evaluation")
    grant.name = "Renamed"
    grant.save()
    freeze(admin, grant)
    assert (achieved(latest())["people"], achieved(latest())["unaided"]) == ("8", "65%")
    monkeypatch.setattr(trans_real.translation("en"), "_catalog", {"People": "Persons"})
    assert sheet(admin.get(address).text) == before
    assert sheet(admin.get(address, headers={"Accept-Language": "pl"}).text) == before


def test_only_the_figures_that_were_seen_are_frozen_and_only_once(admin, grant):
    assert "The figures have changed" in freeze(admin, grant, seen="earlier").text
    assert not Cohort.objects.exists()
    address = reverse("final_report", args=[grant.pk])
    sent = {"freeze": "", "seen": hidden_value(admin.get(address).text, "seen")}
    assert admin.post(address, sent).url == admin.post(address, sent).url
    assert (FunderReport.objects.count(), Cohort.objects.count()) == (1, 1)


def test_a_name_is_shown_before_freezing_and_erasure_reaches_it_after(programme, admin, grant):
    organisation = programme.organisation
    anna = organisation.players.create(name="Anna K.")
    organisation.groups.filter(name="Owls").update(name="Grupa Anny")
    programme.first.wording = {"en": "Is Anna kind?"}
    programme.first.save()
    typed = "Thanks to Anna Kowalska."
    page = freeze(admin, grant, words=typed).text
    found = re.findall(r"<li><strong>(.*?)</strong>", page)
    assert found == ["Anna Kowalska", "Anny", "Anna"]
    assert f"{typed}</textarea>" in page
    waved_through = hidden_value(page, "not_names")
    freeze(admin, grant, words=f"{typed} And Janek.", not_names=waved_through)
    assert not FunderReport.objects.exists()

    address = freeze(admin, grant, words=typed, not_names=waved_through).request["PATH_INFO"]
    figures = achieved(latest())
    for player in (anna, organisation.players.create(name="EN")):
        erase_person(player, organisation, programme.world.admin)
    stored = json.dumps([each.frozen for each in Cohort.objects.all()])
    texts = (admin.get(address).text, text_in(document(admin.get(address + "docx/"))))
    assert all("Thanks to […]." in text for text in texts)
    assert not re.search("Ann[ay]|Kowalska", "".join([stored, *texts]))
    assert achieved(latest()) == figures


def test_a_report_of_an_earlier_version_opens_as_it_was(world):
    report = world.organisation.funder_reports.create(
        title="Spring", words="Thanks.", frozen=EARLIER, until=date(2025, 3, 31)
    )
    admin, address = world.as_admin(), reverse("funder_report", args=[report.pk])
    assert address in admin.get(reverse("grants")).text
    page = admin.get(address).text
    assert report_lines(page) == {"done": "36–39 of 40"}
    assert re.findall(r'<rect width="(\d+)%"', page) == ["75", "25"]
    assert re.match(
        "Foundation Spring Until 31 March 2025 Submitted on .* Thanks.", words(sheet(page))
    )
    assert admin.get(address + "docx/").status_code == 404


def test_what_an_earlier_report_covered_is_in_no_cohort(programme, admin, grant):
    ReportedPeriod.objects.create(group=programme.groups["Hares"], until=date(2025, 12, 31))
    freeze(admin, grant)
    shares = [row[1:3] for row in tables_of(latest())["How participants fared"]]
    # Without the Hares' two missions and two people. Iga's was the fifth pair of answers.
    assert shares == [("10", "15"), ("6", "7")]
    assert (achieved(latest())["people"], achieved(latest())["survey"]) == ("9", NOT_GIVEN)


def test_days_whose_earlier_reports_were_never_sent_count_again(programme, admin, grant):
    groups = programme.groups
    ReportedPeriod.objects.create(group=groups["Hares"], until=date(2025, 12, 31))
    ReportedPeriod.objects.create(group=groups["Hares"], until=date(2025, 1, 31))
    sent = ReportedPeriod.objects.create(
        group=groups["Owls"], since=date(2025, 3, 10), until=date(2025, 3, 12)
    )
    address = reverse("final_report", args=[grant.pk])
    offered = re.findall(r'name="never_sent" value="(.*?)"', admin.get(address).text)
    assert offered == ["2025-03-10/2025-03-12", "/2025-12-31"]
    preview = admin.post(address, {"never_sent": offered}).text
    assert preview.count(" checked><span>") == 2
    assert "are not given again" not in preview
    assert ReportedPeriod.objects.count() == 3

    ticked = {"never_sent": offered[1]}
    form = {"freeze": "", "seen": hidden_value(admin.post(address, ticked).text, "seen"), **ticked}
    assert admin.post(address, form).url == admin.post(address, form).url
    # All but the four missions that the Owls had done by 11 March.
    assert tables_of(latest())["How participants fared"][0][1:3] == ("8", "13")
    assert "are not given again" in " ".join(latest().sections[-1].notes)
    assert list(ReportedPeriod.objects.filter(until__gt=date(2025, 2, 1))) == [sent]


@pytest.mark.long
def test_upgrading_notes_what_each_earlier_report_covered(transactional_db, world):
    before, now = [("evaluation", "0002_grants")], MigrationExecutor(connection)
    newest = now.loader.graph.leaf_nodes()
    now.migrate(before)
    stored = now.loader.project_state(before).apps.get_model("evaluation", "FunderReport").objects
    ours = {"organisation_id": world.organisation.pk, "frozen": EARLIER}
    with time_machine.travel(datetime(2025, 6, 1, 12, tzinfo=UTC)):
        stored.create(**ours, since=date(2025, 1, 1), until=date(2025, 12, 31), group_ids=None)
        stored.create(**ours, until=date(2025, 2, 1), group_ids=[world.group.pk + 1])
    MigrationExecutor(connection).migrate(newest)
    assert list(ReportedPeriod.objects.values_list("group", "since", "until")) == [
        (world.group.pk, date(2025, 1, 1), date(2025, 6, 1))
    ]
    assert [each.frozen for each in FunderReport.objects.all()] == [EARLIER] * 2
