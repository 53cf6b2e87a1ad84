"""What a person does to get in."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pyotp
from django.test import Client
from django.utils import timezone

from tests.world import PASSWORD

START = datetime(2027, 1, 5, 16, 30, tzinfo=ZoneInfo("Europe/Warsaw"))
NEW_PASSWORD = "a quiet library"
SET_UP = "/account/two-step/set-up/"
FIREFOX = "Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:130.0) Gecko/20100101 Firefox/130.0"


def sign_in(staff, browser=None, password=PASSWORD):
    browser = browser or Client()
    browser.page = browser.post("/sign-in/", {"username": staff.email, "password": password})
    return browser


def is_in(browser):
    return browser.get("/account/").status_code == 200


class App:
    """An authenticator app, set up in this browser."""

    def __init__(self, browser):
        self.key = re.search(r'id="key">([^<]+)', browser.get(SET_UP).text)[1].replace(" ", "")
        page = browser.post(SET_UP, {"current": PASSWORD, "code": self.code})
        self.recovery_codes = recovery_codes_on(page)

    @property
    def code(self):
        return pyotp.TOTP(self.key).at(timezone.now())


def require_second_factor(world):
    admin = world.as_admin()
    App(admin)
    admin.post("/staff/sign-in-policy/", {"required": "on"})


def recovery_codes_on(page):
    return re.findall(r"<li><code>([^<]+)", page.text)


def path_in(text):
    return re.search(r"https?://[^/]+(/\S+)", text)[1]
