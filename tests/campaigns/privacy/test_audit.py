from datetime import timedelta

from django.db.models import F
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse
from django.utils import timezone

from campaigns.accounts.callers import STAFF
from campaigns.evaluation.datasets import DATASETS
from campaigns.people.audit import audit_use_of
from campaigns.people.models import AuditEntry
from tests.listed import listed
from tests.world import World

NO_PERSONAL_DATA = """
    front health set_language api_schema guide guide_image groups story story_part
    restore_story_part dates move_date cancel_date restore_date organisation_settings
    libraries library print_desk_guide library_photo invite_desk print_desk_invitation revoke_desk
    missions new_mission preview_mission mission copy_mission edit_mission retire_mission
    mission_sets new_mission_set import_mission_set mission_set copy_mission_set edit_mission_set
    delete_mission_set export_mission_set sign_in_policy import_libraries
    privacy_notice setup_code
    api/v1/groups/ api/v1/groups/<int:group_id>/library/ api/v1/groups/<int:group_id>/dates/
    api/v1/missions/ api/v1/missions/<int:mission_id>/
    api/v1/libraries/ api/v1/libraries/<int:library_id>/
    api/v1/libraries/<int:library_id>/invitations/ api/v1/libraries/<int:library_id>/desks/
    api/v1/libraries/<int:library_id>/desks/<int:desk_id>/ api/v1/me/
"""
RECORDED_BY_THEIR_ACTIONS = """
    join new_player_code sign_colleague_out clear_second_factor import_players withdraw_consent
    export_player export_staff postpone_expiry today
"""
NOT_STAFF_OR_THEIR_OWN = ("me/", "desk/", "m/", "screen/", "code/", "sign-", "account/", "privacy/")


def routes(patterns, prefix=""):
    for each in patterns:
        route = prefix + str(each.pattern)
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, route)
        else:
            yield route, each


def is_for_staff(route, pattern):
    if route.startswith("api/") and not pattern.name:
        return not set(STAFF).isdisjoint(getattr(pattern.callback.cls, "roles", ()))
    return not (route.startswith(NOT_STAFF_OR_THEIR_OWN) or "<slug:token>" in route)


def logged():
    rows = AuditEntry.objects.order_by("pk")
    return list(rows.values_list("actor__name", "action", "what", "group__name", "player__name"))


def test_every_staff_route_is_audited_or_listed_as_holding_no_personal_data():
    everything = list(routes(get_resolver().url_patterns))
    known = {pattern.name or route for route, pattern in everything}
    for_staff = {each.name or route for route, each in everything if is_for_staff(route, each)}
    exempt = {*NO_PERSONAL_DATA.split(), *RECORDED_BY_THEIR_ACTIONS.split(), *listed("UNAUDITED")}
    audited = {each.name or route for route, each in everything if audit_use_of(each.callback)}
    assert sorted(for_staff - exempt - audited) == []
    assert sorted(exempt - known) == []


def test_looks_fold_for_an_hour_and_changes_and_exports_never_do(world):
    host, page = world.as_host(), f"/players/{world.enrolments[0].pk}/"
    host.get(page)
    host.post(page, {"form": "name", "name": ""})
    World([]).as_host().get(page)
    world.as_player().get("/me/")
    saw = ("Marta", "saw", "player", "Tuesdays", "Ania")
    assert logged() == [saw]
    AuditEntry.objects.update(at=F("at") - timedelta(minutes=61))
    host.get(page)
    for _again in range(2):
        host.post(page, {"form": "name", "name": "Ania"})
        world.as_admin().post("/exports/", {"dialect": "standard", "dataset": min(DATASETS)})
    world.as_admin().post("/exports/", {"dialect": "none"})
    changed = ("Marta", "changed", "player", "Tuesdays", "Ania")
    assert logged() == [saw, saw, *[changed, ("Ewa", "exported", "tables", None, None)] * 2]


def test_a_meeting_is_two_entries_on_pages_and_the_api_together(world):
    table, host = world.start(), world.as_host()
    bearer = {"Authorization": f"Bearer {world.host.api_tokens.create(name='t').token}"}
    assert Client().get(f"/api/v1/tables/{table.pk}/", headers=bearer).status_code == 200
    assert logged() == [("Marta", "saw", "game", "Tuesdays", None)]
    host.get(f"/groups/{world.group.pk}/")
    for paused in (1, 0):
        host.get(f"/tables/{table.pk}/host/")
        host.post(f"/tables/{table.pk}/host/pause/", {"paused": paused})
    assert logged()[1:] == [("Marta", "changed", "game", "Tuesdays", None)]


def test_an_admin_filters_their_own_log_by_person_action_and_day(world):
    other, host, admin = World(["Ania"]), world.as_host(), world.as_admin()
    other.as_host().get(f"/players/{other.enrolments[0].pk}/")
    host.get(f"/groups/{world.group.pk}/players/")
    host.get(f"/players/{world.enrolments[0].pk}/journal/")
    host.post(f"/players/{world.enrolments[1].pk}/", {"form": "name", "name": "Bolek"})

    def found(**query):
        return [entry.what for entry, _ in admin.get("/organisation/audit/", query).context["rows"]]

    today = timezone.localdate()
    assert found(since=today, until=today) == ["player", "journal", "players"]
    assert found(person="ANIA") == ["journal", "players"]
    assert found(person="marta", action="changed") == ["player"]
    assert found(until=today - timedelta(days=1)) == found(since="0001-01-01") == []
    assert host.get("/organisation/audit/").status_code == 404


def test_the_log_tells_apart_notes_exports_with_names_and_withdrawals(world):
    admin = world.as_admin()
    world.as_host().post(reverse("preparation", args=[world.group.pk]), {"text": "Notes"})
    admin.post(reverse("exports"), {"dialect": "standard", "dataset": "reports", "identified": "1"})
    admin.post(reverse("withdraw_consent", args=[world.players[0].pk]), {"purpose": "media"})

    topics = set(world.organisation.audit_entries.values_list("what", flat=True))
    assert topics == {"preparation", "tables", "named_tables", "withdrawn_media"}
