"""The names that the demo's players have given their mages. They are invented."""

from campaigns.games.labyrinth.actions.mages import style_mage
from campaigns.tables.models import Table

NAMES = ("Orin", "Iskra", "Grom", "Luna")


def name_mages(table: Table) -> None:
    """Names a few. The first player's is left for the visitor to name."""
    for seat, name in zip(table.seats.order_by("number")[1:], NAMES, strict=False):
        style_mage(seat, name, seat.mark)
