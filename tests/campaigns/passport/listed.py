from tests.labirynt.people import HOST, PLAYERS, routes

PAGES = {
    **routes("my_mage change_my_mage my_passport", PLAYERS),
    **routes("player_passport player_mage", HOST),
}
