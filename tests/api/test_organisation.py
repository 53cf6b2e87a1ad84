import io
import zipfile
from datetime import timedelta

from django.utils import timezone

from campaigns.accounts import rate_limits
from campaigns.evaluation.actions.exports import build_zip
from campaigns.evaluation.datasets import DATASETS
from campaigns.evaluation.models import Export
from campaigns.privacy.actions import consents
from tests.api.clients import Api
from tests.world import World


def test_an_admin_adds_a_host_whose_link_opens_the_invitation(admin, client):
    olga = {"name": "Olga", "email": "Olga@example.org", "roles": ["host", "host"]}
    added = admin.post("staff/", olga)
    assert (added["email"], added["roles"]) == ("olga@example.org", ["host"])
    assert client.get(added["invitation"]).status_code == 200
    assert admin.send("POST", "staff/", olga).json()["fields"] == {
        "email": ["An account with this e-mail already exists."]
    }


def test_the_last_admin_stays_one(world, admin):
    path = f"staff/{world.admin.pk}/roles/"
    assert admin.refusal("PUT", path, {"roles": ["host"]}) == (409, "last_admin")


def test_an_invitation_enrols_one_desk_by_its_secret_or_its_code(world, host):
    for way in ("secret", "code"):
        body = {"secret": host.post(f"libraries/{world.library.pk}/invitations/")[way]}
        assert Api(Api().post("sign-in/desk/", body)["token"]).get("me/")["roles"] == ["desk"]
        assert Api().refusal("POST", "sign-in/desk/", body) == (404, "unknown_secret")


def test_guessing_desk_codes_is_limited_and_an_invitations_secret_still_works(
    world, host, monkeypatch
):
    monkeypatch.setattr(rate_limits, "TRIES_AT_SHORT_CODES", 3)
    invitation = host.post(f"libraries/{world.library.pk}/invitations/")
    answers = [
        Api().refusal("POST", "sign-in/desk/", {"secret": secret})
        for secret in ("AAAA", "BBBB", "CCCC", "DDDD", invitation["code"])
    ]
    assert answers == 3 * [(404, "unknown_secret")] + 2 * [(429, "too_many_tries")]
    assert Api().send("POST", "sign-in/desk/", {"secret": invitation["secret"]}).status_code == 201


def test_a_group_cannot_take_another_organisations_library(world, host):
    body = {"library": World().library.pk}
    assert host.refusal("PUT", f"groups/{world.group.pk}/library/", body) == (404, "not_found")


def test_dates_are_in_the_organisations_time_and_reach_open_screens(world, host):
    world.start()
    revision = world.table.revision
    day = (timezone.localdate() + timedelta(days=2)).isoformat()
    body = {"first_day": day, "at": "17:00", "count": 2}
    dates = host.put(f"groups/{world.group.pk}/dates/", body)["dates"]
    assert (len(dates), dates[0][:17]) == (2, f"{day}T17:00:")
    assert world.table.revision == revision + 1


def test_each_name_makes_one_player_and_eight_is_the_most(world, host):
    players = f"groups/{world.group.pk}/players/"
    added = host.post(players, {"names": [" Anna\nMaria "]})["players"]
    assert [each["name"] for each in added] == ["Anna Maria"]
    assert host.refusal("POST", players, {"names": list("ABCDE")}) == (409, "group_full")


def test_lists_come_in_pages(host):
    page = host.get("missions/?page_size=40&page=3")
    assert (page["count"], len(page["results"]), page["next"]) == (100, 20, None)


def test_a_card_has_its_level_its_aim_and_whether_it_is_shared(host):
    cards = {each["key"]: each["card"] for each in host.get("missions/?page_size=200")["results"]}
    card = cards["arrange-to-meet"]
    assert (card["level"], card["together"], cards["hear-a-no"]["together"]) == (3, True, False)
    assert card["text"]["aim"] == "Arrange to meet someone, with a plan for lateness."


def test_a_zip_can_be_fetched_once_it_is_built(admin, django_capture_on_commit_callbacks):
    with django_capture_on_commit_callbacks() as queued:
        export = admin.post("exports/", {"dialect": "excel-pl", "identified": True})
    path = f"exports/{export['id']}/"
    assert (len(queued), export["status"], export["has_file"]) == (1, "waiting", False)
    assert admin.refusal("GET", path + "file/") == (404, "not_found")
    build_zip(Export.objects.get(identified=True, dialect="excel-pl"))
    assert admin.get(path)["has_file"] is True
    response = admin.send("GET", path + "file/", headers={"Accept": "application/zip"})
    assert "attendance.csv" in zipfile.ZipFile(io.BytesIO(response.content)).namelist()


def test_exports_leave_out_people_without_consent_to_evaluation(world, admin):
    world.close_first_meeting()
    consents.withdraw_consent(world.players[0], world.host, "evaluation")
    world.players[1].consents.filter(purpose="evaluation").delete()
    order = {"dialect": "standard", "identified": True}
    export = admin.post("exports/", order)
    build_zip(Export.objects.get(pk=export["id"]))
    archive = zipfile.ZipFile(
        io.BytesIO(admin.send("GET", f"exports/{export['id']}/file/").content)
    )
    zipped = b"".join(archive.read(name) for name in archive.namelist()).decode()
    single = "".join(
        admin.send("POST", "csv/", {**order, "dataset": each}).text for each in DATASETS
    )
    for text in (zipped, single):
        assert [each.name for each in world.players if each.name in text] == ["Celina"]


def test_a_single_csv_is_recorded_and_is_never_taken_for_a_zip(world, admin):
    admin.send("POST", "csv/", {"dialect": "standard", "dataset": "reports"})
    (record,) = admin.rows("exports/")
    assert (record["dataset"], record["status"]) == ("reports", "ready")
    assert (record["requested_by"], record["has_file"]) == (world.admin.pk, False)
