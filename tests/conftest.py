import gc
import os
import random

import pytest

from games.bots.search import warm_up
from games.clubs.services import card_nights
from tests.factories import PlayerFactory, client_of
from tests.postgres import Cluster


def pytest_sessionstart(session):
    """Once, before any worker or server needs the kernels."""
    warm_up.prepare(print)


def pytest_collection_finish(session):
    """Spare the garbage collector from searching Django and numba again and again."""
    gc.freeze()


@pytest.fixture(scope="session")
def postgres():
    if not os.environ.get("TEST_DATABASE_URL"):
        pytest.skip("runs under `make test-postgres`")
    with Cluster() as cluster:
        yield cluster


@pytest.fixture
def database(request):
    """The environment that gives a real server an empty database of this run's kind."""
    if os.environ.get("TEST_DATABASE_URL"):
        return {"DATABASE_URL": request.getfixturevalue("postgres").new_database()}
    return {}


@pytest.fixture(autouse=True)
def seeded_draws(monkeypatch):
    """Card nights seat people the same way in every run."""
    rng = random.Random(1)
    monkeypatch.setattr(card_nights, "Random", lambda: rng)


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
