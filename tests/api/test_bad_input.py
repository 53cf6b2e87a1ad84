import pytest
from django.db import OperationalError
from django.utils import translation

from campaigns.libraries.models import Pace
from campaigns.people import access
from tests.api.clients import Api, everything_stored, player_api
from tests.api.endpoints import ENDPOINTS, Setting, names_in

UNREADABLE = [
    b"[]",
    b"null",
    b'"text"',
    b"{",
    b'{"name": "\xff"}',
    b'{"name": "\\ud800"}',
    b'{"name": "a\\u0000"}',
    b'{"\\u0000": 1}',
    b'{"name": NaN}',
    b'{"name": 1e999}',
    b'{"name": 2147483648}',
    b'{"name": ' + b"9" * 5000 + b"}",
    b'{"name": ' + b"[" * 9 + b"]" * 9 + b"}",
    b'{"name": ' + b"[" * 30000 + b"]" * 30000 + b"}",
]


def test_a_body_that_is_not_a_plain_object_is_unreadable(host):
    answers = {host.refusal("POST", "groups/", body) for body in UNREADABLE}
    assert answers == {(400, "unreadable")}


def test_every_field_of_every_endpoint_refuses_bad_values_and_nothing_changes(world):
    setting = Setting(world)
    before, accepted = everything_stored(), []
    for (method, template), (admitted, _statuses, _body) in ENDPOINTS.items():
        caller = setting.callers[min(admitted)]
        _method, path, body = setting.request(method, template)
        for name, right in (body or {}).items():
            values = [each for each in (True, 1, "1", [], {}) if type(each) is not type(right)]
            for value in (*values, None, 1.5, [[]], "x" * 3000):
                if caller.send(method, path, {**body, name: value}).status_code != 400:
                    accepted.append((template, name, value))
        for name in names_in(template):
            for value in ("9" * 30, "%00", "%ED%A0%80"):
                wrong_path = template.format(**{**setting.values, name: value})
                if caller.send(method, wrong_path, body).status_code != 404:
                    accepted.append((template, name, value))
        # Or the wrong codes would add up, and the desk be told to slow down.
        Pace.objects.all().delete()
    assert accepted == [], [str(each)[:90] for each in accepted]
    assert everything_stored() == before


def test_an_invalid_request_names_its_fields(world, host):
    players = f"groups/{world.group.pk}/players/"
    assert host.send("POST", "groups/", {"name": "A", "nmae": "B"}).json() == {
        "code": "invalid",
        "message": "Some fields are wrong or missing.",
        "fields": {"nmae": ["This request has no such field."]},
    }
    assert host.send("POST", players, {"names": ["Ola", ""]}).json()["fields"] == {
        "names": ["This field may not be blank."]
    }


@pytest.mark.parametrize(
    ("method", "path", "body", "refusal"),
    [
        ("DELETE", "groups/", None, (405, "wrong_method")),
        ("OPTIONS", "groups/", None, (405, "wrong_method")),
        ("POST", "groups/", None, (400, "invalid")),
        ("POST", "groups/", {"name": "x" * 70000}, (413, "too_large")),
        ("POST", "groups", {"name": "A"}, (404, "not_found")),
        ("GET", "groups/?page=" + "9" * 30, None, (404, "not_found")),
        ("GET", "groups/?" + "a=1&" * 6000, None, (400, "unreadable")),
        ("GET", "assignments/?table=" + "9" * 30, None, (400, "invalid")),
        ("GET", "assignments/?status=%00", None, (400, "invalid")),
        ("GET", "groups/?page_size=many", None, (400, "invalid")),
        ("GET", "groups/?page_size=201", None, (400, "invalid")),
    ],
    ids=lambda value: str(value)[:24],
)
def test_other_mistakes_get_a_code_too(host, method, path, body, refusal):
    assert host.refusal(method, path, body) == refusal


def test_only_json_is_spoken(host):
    response = host.client.post("/api/v1/groups/", {"name": "A"}, headers={"Accept": "text/html"})
    assert (response.status_code, response.json()["code"]) == (415, "not_json")


def test_a_fault_of_ours_is_logged_and_tells_the_caller_nothing(host, monkeypatch, caplog):
    monkeypatch.setattr(access, "groups_of", lambda host: 1 / 0)
    assert host.refusal("GET", "groups/") == (500, "server_error")
    assert b"division" not in host.heard[-1]
    assert "division by zero" in caplog.text


def test_a_database_that_is_down_is_named_so_that_the_caller_can_try_again(host, monkeypatch):
    def fail(host):
        raise OperationalError

    monkeypatch.setattr(access, "groups_of", fail)
    assert host.refusal("GET", "groups/") == (503, "database_down")


def test_errors_follow_the_persons_language_and_else_the_requests(world):
    world.players[0].language = "pl"
    world.players[0].save()
    with translation.override("pl"):
        not_found = translation.gettext("There is nothing at this address.")
    assert not_found == "Pod tym adresem nic nie ma."
    english = {"Accept-Language": "en"}
    assert player_api(world).send("GET", "staff/", headers=english).json()["message"] == not_found
    polish = {"Accept-Language": "pl"}
    assert Api().send("GET", "nowhere/", headers=polish).json()["message"] == not_found
