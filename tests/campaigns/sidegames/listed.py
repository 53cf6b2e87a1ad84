from campaigns.sidegames import actions
from campaigns.sidegames.shelf import GAMES
from tests.labirynt.people import EVERYONE, HOST, PLAYERS, STAFF, TEAM, routes

PAGES = {
    **routes("short_games new_match match manage_match match_chronicle", HOST),
    **routes("my_games my_new_match my_match my_match_chronicle", TEAM),
    "game_rules": STAFF,
    "my_game_rules": PLAYERS,
}
TABLE_PAGES = {"rune_preview": EVERYONE}
NOT_TYPED = {"sidegames.Match": "variant switches"}
NEEDS_NO_CLASS = {"sidegames.Match": "a table's variant and score, which name nobody"}
UNAUDITED = {"game_rules": "holds no personal data"}


def furnish(world):
    actions.set_offer(world.group, enabled=True, at_home=True)
    game = next(iter(GAMES.values()))
    match = actions.start(world.group, game, game.variants[0], world.enrolments[:2])
    actions.return_to_campaign(world.group)
    return {"match_id": match.pk, "game_name": game.rules.name}
