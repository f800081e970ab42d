import pytest

from games.engine.rules import WITH_BIDDING


@pytest.fixture(params=WITH_BIDDING)
def rules(request):
    return WITH_BIDDING[request.param]
