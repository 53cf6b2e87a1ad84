from tests.api import callers
from tests.labirynt.people import HOST, PLAYERS

PAGES = {"answer_step": HOST, "my_ladder": PLAYERS}

_LADDER = "players/{enrolment_id}/ladder/"
ENDPOINTS = {
    ("GET", _LADDER): (HOST, {200}, None),
    ("PUT", _LADDER): (HOST, {200}, {"level": 2, "skills": ["asking"]}),
    ("POST", _LADDER + "answer/"): (HOST, {409}, {"key": "up-2", "accept": True}),
    ("GET", "me/ladder/"): (callers.PLAYERS, {200}, None),
}
