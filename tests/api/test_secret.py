"""Rule 20, for what anyone can fetch. The whole campaign's test covers what players hear."""

import json

import pytest
from django.core.management import call_command

from tests.api.clients import Api, secret_words_in
from tests.api.endpoints import ENDPOINTS


def test_the_schema_is_valid_and_generates_without_a_warning(tmp_path):
    call_command("spectacular", validate=True, fail_on_warn=True, file=tmp_path / "schema.yml")


def test_the_schema_describes_every_endpoint():
    paths = Api().get("schema/")["paths"]
    described = {(method.upper(), path) for path in paths for method in paths[path]}
    assert described == {(method, f"/api/v1/{path}") for method, path in ENDPOINTS}


@pytest.mark.parametrize("language", ["en", "pl"])
def test_the_schema_gives_no_hint(language):
    schema = Api().ok("GET", "schema/", headers={"Accept-Language": language})
    assert secret_words_in(json.dumps(schema, ensure_ascii=False)) == set()


def test_a_malformed_command_never_gets_the_engines_detail(host, moving):
    for command in ({}, {"type": "nothing"}, {"type": "show_story", "part": "nothing"}):
        response = host.send("POST", moving[0] + "commands/", {"prompt": "a", "command": command})
        assert response.json() == {
            "code": "malformed",
            "message": "That request was not a command of this game, so nothing has changed.",
        }
