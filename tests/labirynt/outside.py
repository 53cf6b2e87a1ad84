"""Using Labirynt from outside: its command line, and its pages over real HTTP."""

import os
import subprocess
import sys
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode

from tests.servers import ROOT

CSRF = "a" * 32


def environment(folder, **variables):
    plain = {"DATABASE_URL": "", "REDIS_URL": "", "PUBLIC_URL": ""}
    env = {**os.environ, **plain, "LABIRYNT_DATA_DIR": str(folder), **variables}
    env.pop("DJANGO_SETTINGS_MODULE", None)
    return env


def labirynt(folder, *arguments, **variables):
    return subprocess.run(
        [sys.executable, "manage.py", *arguments],
        cwd=ROOT,
        env=environment(folder, **variables),
        capture_output=True,
        text=True,
        timeout=240,
    )


class Browser:
    """Keeps cookies, and follows no redirect."""

    def __init__(self, port, **cookies):
        self.port = port
        self.cookies = {"labirynt_csrf": CSRF, **cookies}

    @property
    def cookie_header(self):
        return "; ".join(f"{name}={value}" for name, value in self.cookies.items())

    def get(self, path, **headers):
        return self._ask("GET", path, None, headers)

    def post(self, path, **fields):
        headers = {
            "Content-Type": "application/x-www-form-urlencoded",
            "X-CSRFToken": self.cookies["labirynt_csrf"],
        }
        return self._ask("POST", path, urlencode(fields), headers)

    def _usual_headers(self):
        return {"Cookie": self.cookie_header}

    def _connect(self):
        return HTTPConnection("127.0.0.1", self.port, timeout=120)

    def _ask(self, method, path, body, headers):
        connection = self._connect()
        try:
            connection.request(method, path, body, {**self._usual_headers(), **headers})
            response = connection.getresponse()
            response.content = response.read()
        finally:
            connection.close()
        for line in response.headers.get_all("Set-Cookie", []):
            self.cookies |= {name: each.coded_value for name, each in SimpleCookie(line).items()}
        response.text = response.content.decode(errors="replace")
        return response
