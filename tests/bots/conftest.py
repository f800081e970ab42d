import pytest

from tests.bots.positions import GAMES


@pytest.fixture(params=GAMES)
def rules(request):
    return GAMES[request.param]
