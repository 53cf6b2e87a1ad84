"""The kinds of people who try each page."""

NOBODY = set()
HOST, PLAYER, WALL, TABLET = {"host"}, {"player"}, {"wall"}, {"tablet"}
TEAM = PLAYER | {"teammate"}
ADMIN = {"admin"}
ADMINS = ADMIN | {"foreign staff"}
OUR_STAFF = {"host", "other host", "admin"}
STAFF = OUR_STAFF | {"foreign staff"}
HOSTS = STAFF - ADMIN
PLAYERS = TEAM | {"foreign player"}
EVERYONE = STAFF | PLAYERS | WALL | TABLET | {"visitor", "desk", "foreign desk"}


def routes(names, allowed):
    return dict.fromkeys(names.split(), allowed)
