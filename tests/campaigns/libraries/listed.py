from campaigns.libraries.models import Contact
from tests.labirynt.people import HOSTS, OUR_STAFF, PLAYER, PLAYERS, routes

PAGES = {
    "own_contact": HOSTS,
    "my_steps": PLAYER,
    "my_answer_board": PLAYERS,
    **routes("step_photos step_photo", OUR_STAFF),
}
_TRIED = "desk/missions/{code}/tried/"
ENDPOINTS = {
    ("POST", _TRIED): ({"desk"}, {200, 201}, None),
    ("DELETE", _TRIED): ({"desk"}, {200}, None),
}
TYPED = {"libraries.Contact": "line"}
NOT_TYPED = {"libraries.Photo": "place"}
NEEDS_NO_CLASS = {"libraries.Photo": "shows a building, under the key of a step picture"}
UNAUDITED = routes("step_photos step_photo", "holds no personal data")


def furnish(world):
    Contact.objects.get_or_create(host=world.host, defaults={"line": "600 100 200"})
    world.assignment().tried_visits.create(attempt=1, desk=world.desk, library=world.library)
    return {"picture": "desk"}
