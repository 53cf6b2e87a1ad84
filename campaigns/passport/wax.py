"""Draws a mission's wax seal. The same mission always gives the same one."""

import math
from functools import lru_cache
from random import Random
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from campaigns.core.components import icon_strokes
from campaigns.missions.cards import Card


class Wax(NamedTuple):
    shadow: str
    body: str
    light: str
    gilt: str = "#f6dc9a"


WAXES = (
    Wax("#5c1226", "#96233c", "#c9566a"),
    Wax("#0c3a38", "#1a6660", "#4fa096"),
    Wax("#1b1d4d", "#363c8c", "#6f77c4"),
    Wax("#3d1745", "#6d2f7a", "#a568b0"),
    Wax("#5e2410", "#a04620", "#d57e4e"),
    Wax("#1c3a17", "#39672c", "#74a15e"),
    Wax("#0f3350", "#1f5f8b", "#5b9ac4"),
)
GOLD = Wax("#7a5413", "#c8962e", "#f3d885", gilt="#3f2a06")
"""For a Special Mission."""
EDGES = ((11, 0.0, 4.5), (24, 5.0, 0.4), (16, 9.0, 0.6), (9, 0.0, 5.5), (36, 4.5, 0.3))
"""Poured or pressed edges: how many points, how deep every other one lies, and how unevenly."""
BORDERS = ("0.1 3.9", "5 2.8", "0.1 3 6.5 3", "14 3 0.1 3 0.1 3", "1.5 2.4")
"""The dashes of the ring round the picture."""
RADIUS = 47


def draw_seal(mission_key: str, card: Card) -> SafeString:
    return _draw(mission_key, card.icon, card.special)


@lru_cache(maxsize=512)
def _draw(mission_key: str, icon: str, is_special: bool) -> SafeString:
    chance = Random(mission_key)
    wax, ribbon = chance.sample(WAXES, 2)
    context = {
        "wax": GOLD if is_special else wax,
        "ribbon": ribbon if is_special else None,
        "edge": _edge(chance),
        "border": chance.choice(BORDERS),
        "tilt": chance.randint(-9, 9),
        "strokes": icon_strokes(icon),
    }
    return mark_safe(render_to_string("passport/seal.svg", context))


def _edge(chance: Random) -> str:
    """Returns a smooth closed path round the origin."""
    count, depth, unevenness = chance.choice(EDGES)
    points = []
    for index in range(count):
        radius = RADIUS + 2 - depth * (index % 2) + chance.uniform(-unevenness, unevenness / 2)
        angle = math.tau * index / count
        points.append((radius * math.cos(angle), radius * math.sin(angle)))
    curves, end = [], ""
    for (x, y), (next_x, next_y) in zip(points, [*points[1:], points[0]], strict=True):
        end = f"{(x + next_x) / 2:.1f} {(y + next_y) / 2:.1f}"
        curves.append(f"Q{x:.1f} {y:.1f} {end}")
    return f"M{end}{''.join(curves)}Z"
