"""Callers are named from the point of view of one group and its first player."""

HOSTS = {"host", "other group's host", "foreign host"}
ADMINS = {"admin", "foreign admin"}
OUR_STAFF = {"host", "other group's host", "admin"}
PLAYERS = {"player", "team-mate", "other group's player", "foreign player"}
SEATED = {"player", "team-mate"}
AT_TABLE = {"host", *SEATED, "wall", "tablet"}
SCREENS = {"wall", "tablet", "other group's wall", "foreign tablet"}
WITH_TOKEN = HOSTS | ADMINS | PLAYERS | SCREENS | {"desk", "foreign desk"}
STRANGERS = {"no token", "bad token"}
ANYONE = WITH_TOKEN | STRANGERS
