"""A record names a preset and lists only how it differs, so a preset must never change."""

import json

import pytest

from games.engine.options import rules_for
from games.engine.rules import PRESETS, Rules
from tests.real_server import KEPT

RELEASED = json.loads((KEPT / "presets-1.json").read_text())


@pytest.mark.parametrize("name", RELEASED)
def test_each_preset_and_each_option_means_what_it_did_in_the_first_release(name):
    usual = RELEASED[name]["rules"]
    assert PRESETS[name] == Rules.from_stored(usual)
    for options, changes in RELEASED[name]["options"]:
        assert rules_for(name, options) == Rules.from_stored(usual | changes)
