"""A grant with its targets and logos, on the pages and through the API, and its papers."""

import io
import zipfile
from datetime import date
from decimal import Decimal

import pytest
from django.db.models import F
from django.urls import reverse
from PIL import Image

from campaigns.evaluation.funder.results import OUTCOMES
from campaigns.evaluation.models import FunderReport, Grant
from campaigns.meetings.models import Attendance, Meeting
from campaigns.privacy.actions.erasure import erase_person
from campaigns.uploads.models import Upload
from tests.api.clients import staff_api
from tests.campaigns.evaluation.granting import (
    add_grant,
    document,
    freeze,
    rows_in,
    tables_of,
    text_in,
)
from tests.campaigns.evaluation.reading import words
from tests.campaigns.uploads.samples import encoded, halves, sent
from tests.world import World

DETAILS = {"name": "Doors", "funder": "Town", "since": "2025-01-01", "until": "2025-12-31"}


def test_a_grant_sent_twice_is_one_grant_with_its_targets(programme):
    admin, owls = programme.world.as_admin(), programme.groups["Owls"]
    Meeting.objects.filter(number=1).update(timed_minutes=None, closed_at=F("began_at"))
    for wrong in ({"until": "2024-01-01"}, {"groups": World([]).group.pk}, {"people": "0"}):
        page = admin.post(reverse("new_grant"), DETAILS | wrong).text
        assert "errorlist" in page
        assert 'value="Doors"' in page
    for _again in range(2):
        fields = DETAILS | {"groups": owls.pk, "people": "8", "meetings": "5"}
        page = words(admin.post(reverse("new_grant"), fields, follow=True).text)
    assert Grant.objects.get().results.count() == 2
    assert "People who took part 5 / 8" in page
    assert "under Hours of meetings, in: Owls." in page
    assert "no consent to evaluation: 1." in page


def test_a_typed_number_needs_its_source_and_a_counted_one_cannot_be_typed(world):
    admin, grant = world.as_admin(), add_grant(world.organisation)
    address = reverse("new_grant_result", args=[grant.pk])
    typed = {"figure": "", "name": "Talks", "target": "4", "achieved": "3"}
    assert "A number that you type needs this" in admin.post(address, typed).text
    assert "counts this figure itself" in admin.post(address, typed | {"figure": "goals"}).text
    assert "over 100" in admin.post(address, {"figure": "stayed", "target": "101"}).text
    assert "Talks 3 / 4" in words(
        admin.post(address, typed | {"source": "Lists"}, follow=True).text
    )
    freeze(admin, grant)
    results = tables_of(FunderReport.objects.get().content)["Results"]
    assert results[-1] == ("Talks", "4", "3", "75%", "Lists")
    admin.post(reverse("delete_grant", args=[grant.pk]))
    assert Grant.objects.exists()


@pytest.mark.parametrize("language", ["en", "pl"])
def test_a_number_is_read_as_people_write_it_and_never_guessed_at(world, language):
    admin, grant = world.as_admin(), add_grant(world.organisation)
    result, headers = grant.results.first(), {"Accept-Language": language}
    address = reverse("grant_result", args=[grant.pk, result.pk])
    for typed, stored in (
        *(("1 200", "1200"), ("1\u00a0200,25", "1200.25"), ("7.5", "7.5"), ("12,5", "12.5")),
        *((refused, "12.5") for refused in ("1,200", "1.200", "1.200,5", "NaN", "-1", "dużo")),
    ):
        admin.post(address, {"figure": "people", "target": typed}, headers=headers)
        result.refresh_from_db()
        assert result.target == Decimal(stored), typed
    shown = "12,5" if language == "pl" else "12.5"
    assert f'type="text" name="target" value="{shown}"' in admin.get(address, headers=headers).text


def test_the_page_shows_an_outcome_so_far_without_freezing_it(programme):
    grant = add_grant(programme.organisation, until=date(2025, 4, 5))
    page = words(programme.world.as_admin().get(reverse("grant", args=[grant.pk])).text)
    # The Owls and the Foxes, whose campaign outlasts the grant.
    assert "without help (%) 67% / 10% For your eyes only" in page
    assert not programme.organisation.cohorts.exists()


def test_the_page_names_a_group_that_left_a_meeting_open(programme):
    admin, grant = programme.world.as_admin(), add_grant(programme.organisation)
    theirs = Meeting.objects.filter(table__group=programme.groups["Hares"])
    theirs.update(closed_at=None, timed_minutes=None, corrected_minutes=None)
    assert "in: Hares." in admin.get(reverse("grant", args=[grant.pk])).text


@pytest.mark.parametrize("route", ["attendance_lists", "records_of_hours"])
def test_a_named_list_adds_up_to_the_report_or_says_why_not(programme, route):
    admin, grant = programme.world.as_admin(), add_grant(programme.organisation)
    zenon = "have no such consent and are not counted: 1."
    assert zenon in freeze(admin, grant, "interim").text
    paper = document(admin.post(reverse(route, args=[grant.pk])))
    assert rows_in(paper.tables[0])[1][1:] == ("9", "11", "32", "48")
    assert zenon in text_in(paper)
    assert text_in(paper).count("Others present:\t1") == (5 if route == "attendance_lists" else 0)
    assert "Differences" not in text_in(paper)

    erase_person(programme.players["Ania"], programme.organisation, programme.world.admin)
    paper = document(admin.post(reverse(route, args=[grant.pk])))
    now = ("8", "11", "27", "40.5")
    assert rows_in(paper.tables[0])[1][1:] == now
    assert [row[1:] for row in rows_in(paper.tables[1])[1:]] == [("9", "11", "32", "48"), now]
    assert "someone's data was erased" in text_in(paper)
    assert "Ania" not in text_in(paper)


def test_the_api_gives_delivery_at_once_and_outcomes_only_when_frozen(programme):
    api = staff_api(programme.world.admin)
    groups = [group.pk for group in programme.groups.values()]
    address = f"grants/{api.post('grants/', DETAILS | {'groups': groups})['id']}/"
    for figure in ("done", *OUTCOMES):
        api.post(address + "results/", {"figure": figure, "target": "20"})

    def progress():
        return [each["achieved"] for each in api.get(address)["results"]]

    assert progress() == ["17.00", None, None, None, None]
    freeze(programme.world.as_admin(), Grant.objects.get())
    assert progress() == ["17.00", None, "65.00", "89.00", "1.80"]
    api.ok("PUT", address, DETAILS | {"groups": groups[:2]})
    assert progress() == ["15.00", None, None, None, None]


def test_the_word_file_holds_the_frozen_tables_and_typed_text_as_text(programme):
    admin, grant = programme.world.as_admin(), add_grant(programme.organisation)
    typed = "<w:p>&amp; {PAGE}\x07\ufffe%s"
    Grant.objects.update(name=typed)
    programme.organisation.groups.filter(name="Owls").update(name=typed)
    address = freeze(admin, grant, words=f"{typed}\r\nSecond").request["PATH_INFO"]
    paper = document(admin.get(address + "docx/", headers={"Accept-Language": "pl"}))
    assert text_in(paper).count("<w:p>&amp; {PAGE}  %s") == 4
    assert "\nSecond\n" in text_in(paper)
    assert "Date and signature" in text_in(paper)
    frozen = tables_of(FunderReport.objects.get().content)
    assert len(paper.tables) == len(frozen) == 6
    assert rows_in(paper.tables[0])[1:] == frozen["Results"]


def test_a_logo_is_re_encoded_heads_the_papers_and_goes_with_its_grant(
    world, django_capture_on_commit_callbacks
):
    admin, grant = world.as_admin(), add_grant(world.organisation)
    address = reverse("grant_logos", args=[grant.pk])
    assert "We cannot open this file" in admin.post(address, {"picture": sent(b"<svg/>")}).text
    admin.post(address, {"picture": sent(encoded(halves(), "PNG"))})
    path = Upload.objects.get().path
    assert Image.open(io.BytesIO(path.read_bytes())).format == "JPEG"
    report = freeze(admin, grant).request["PATH_INFO"]
    files = zipfile.ZipFile(io.BytesIO(admin.get(report + "docx/").content))
    assert [files.read(name) for name in files.namelist() if "media" in name] == [path.read_bytes()]
    admin.post(report + "delete/")
    with django_capture_on_commit_callbacks(execute=True):
        admin.post(reverse("delete_grant", args=[grant.pk]))
    assert (Grant.objects.count(), Upload.objects.count(), path.exists()) == (0, 0, False)


def test_the_named_lists_agree_with_the_hours_and_each_download_is_audited(programme):
    admin, grant = programme.world.as_admin(), add_grant(programme.organisation)
    first = Attendance.objects.filter(enrolment__player__name="Ania").earliest("pk")
    Attendance.objects.filter(pk=first.pk).update(partial_minutes=30)
    lists, hours = (
        reverse(each, args=[grant.pk]) for each in ("attendance_lists", "records_of_hours")
    )

    response = admin.post(lists, {"group": programme.groups["Foxes"].pk})
    assert "WITH-NAMES" in response["Content-Disposition"]
    signing = [[row[1] for row in rows_in(table)[1:]] for table in document(response).tables[1:]]
    assert signing == [["Ela", "Filip", "Henryk"]] * 3 + [["Ela", "Filip"]]

    paper = document(admin.post(hours))
    totals = [rows_in(table)[-1][3:] for table in paper.tables[1:]]
    assert (len(totals), totals[0]) == (9, ("390", "6.5"))
    assert sum(int(minutes) for minutes, _hours in totals) == 32 * 90 - 60
    assert "Zenon" not in text_in(paper)

    assert "nobody to list" in admin.post(hours, {"since": date(2025, 12, 1)}).text
    taken = programme.organisation.audit_entries.filter(action="exported").order_by("pk")
    assert [entry.what for entry in taken] == ["attendance_lists", "records_of_hours"]
