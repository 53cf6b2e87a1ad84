"""One small class for each kind of data about a person."""

from campaigns.people.models import Player, Staff
from campaigns.privacy.holdings import players, staff
from campaigns.privacy.holdings.base import Holding


def holdings_of(person: Player | Staff) -> tuple[Holding, ...]:
    return players.HOLDINGS if isinstance(person, Player) else staff.HOLDINGS
