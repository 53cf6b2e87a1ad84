from tests.labirynt.people import OUR_STAFF, PLAYER, PLAYERS, routes

PAGES = {
    "my_steps": PLAYER,
    "my_answer_board": PLAYERS,
    **routes("step_photos step_photo", OUR_STAFF),
}
NOT_TYPED = {"libraries.Photo": "place"}
UNAUDITED = routes("step_photos step_photo", "holds no personal data")


def furnish(world):
    return {"picture": "desk"}
