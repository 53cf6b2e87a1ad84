import os
import subprocess
import sys

import pytest
from django.conf import settings

SCRIPT = """
import django
from django.core.management import call_command
from django.test import Client
django.setup()
call_command("check", deploy=True, fail_level="WARNING")
plain = Client(HTTP_HOST="127.0.0.1:8000")
print(plain.get("/healthz").status_code, plain.get("/sign-in/").url)
print(plain.get("/sign-in/", secure=True).status_code)
"""


@pytest.mark.long
def test_an_https_server_passes_the_deployment_checks_and_still_reports_its_health(tmp_path):
    server = {
        "DJANGO_SETTINGS_MODULE": "labirynt.settings",
        "LABIRYNT_DATA_DIR": str(tmp_path),
        "PUBLIC_URL": "https://game.example.org",
    }
    ran = subprocess.run(
        [sys.executable, "-c", SCRIPT],
        env={**os.environ, **server},
        cwd=settings.ASSETS_DIR,
        capture_output=True,
        text=True,
    )
    assert ran.stdout.splitlines() == [
        "System check identified no issues (0 silenced).",
        "200 https://game.example.org/sign-in/",
        "200",
    ], ran.stderr
