import pytest

from rules.labyrinth.state import Phase
from tests.api.clients import staff_api


@pytest.fixture
def host(world):
    return staff_api(world.host)


@pytest.fixture
def admin(world):
    return staff_api(world.admin)


@pytest.fixture
def moving(world):
    """The first tile is in someone's hand. Gives the table's path, the mover and who waits."""
    mover = world.play_to(Phase.MOVES).pending[0].seat
    waiting = next(mage.seat for mage in world.state.present if mage.seat != mover)
    return f"tables/{world.table.pk}/", mover, waiting
