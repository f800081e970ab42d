import pytest

from games.engine.rules import PRESETS


@pytest.fixture(params=PRESETS)
def rules(request):
    return PRESETS[request.param]
