import pytest

from tests.factories import PlayerFactory, client_of


@pytest.fixture
def player(db):
    return PlayerFactory()


@pytest.fixture
def owner(player):
    """A client that holds `player`'s cookie."""
    return client_of(player)


@pytest.fixture
def stranger(db):
    return client_of(PlayerFactory())


@pytest.fixture
def family(db):
    return [PlayerFactory(name=name) for name in ("Ann", "Bob", "Cora", "Dev")]
