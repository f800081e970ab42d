"""Taps and pauses a hand, on a touch phone. Every run plays the same deals with the same moves."""

import random

import pytest

from games.bots import levels
from games.engine import claims
from games.engine.deal import deal_from
from games.models import Hand
from games.presenters.table import shortcuts
from games.services import dealing
from tests.browser.conftest import browser, complaints, new_page, playwright  # noqa: F401
from tests.browser.playing import CORNER, PHONE, next_step, phase
from tests.factories import PlayerFactory

GAMES = 3
# Adds up the pause that each frame asks for, and then waits only a fiftieth of it.
COUNT_PAUSES = """
  window.paused = 0;
  addEventListener("htmx:load", ({ target }) => {
    const every = target.querySelector("#follow")?.getAttribute("hx-trigger").match(/\\d+/)[0];
    paused += Number(every ?? target.querySelector("[data-forced]")?.dataset.delay ?? 0);
  });
  for (const name of ["setTimeout", "setInterval"]) {
    const wait = window[name];
    window[name] = (then, ms) => wait(then, ms / 50);
  }
"""


def taps_for_next_step(page, taps_a_card):
    """What to tap, for a player who moves as Normal would and takes every claim on offer."""
    step = next_step(page)
    if page.query_selector(".cover"):
        return [step]
    if claim := page.query_selector("[form=shortcut].primary"):
        return [claim]
    move = levels.choose(Hand.objects.latest("pk").replay().view(0), "normal")
    button = page.query_selector(f'button[name=action][value="{move}"]')
    return [button or step] * (taps_a_card if move.verb == "play" else 1)  # never a jump


def play(new_page, monkeypatch, name, taps_a_card):  # noqa: F811
    taps = hands = paused = 0
    for seed in range(GAMES):
        rng = random.Random(seed)

        def seeded(rules, dealer, rng=rng):
            return deal_from(rng.sample(rules.pack, len(rules.pack)), dealer, rules)

        monkeypatch.setattr(dealing, "shuffled_deal", seeded)
        settings = "taps=one" if taps_a_card == 1 else ""
        page = new_page(PHONE, PlayerFactory(), settings, has_touch=True, reduced_motion="reduce")
        page.add_init_script(COUNT_PAUSES)
        page.goto("/")
        page.get_by_role("button", name="Play", exact=True).tap()
        while next_step(page) and phase(page) != "game-over":
            for target in taps_for_next_step(page, taps_a_card):
                target.tap(position=CORNER)
                taps += 1
            target.wait_for_element_state("hidden")
        hands += Hand.objects.latest("pk").number
        paused += page.evaluate("paused") / 1000
    print(f"\n{name}: {hands} hands, {taps / hands:.1f} taps and {paused / hands:.1f} s a hand")
    return hands, taps


def test_taps_a_hand(new_page, monkeypatch):  # noqa: F811
    with pytest.MonkeyPatch.context() as off:
        off.setattr(shortcuts, "forced_card", lambda view, is_wanted: "")
        off.setattr(shortcuts, "offers_claim", lambda view: False)
        off.setattr(claims, "provable_claim", lambda view: ())
        hands, before = play(new_page, monkeypatch, "No forced cards or claims", 2)
    for name, taps_a_card, limit in (("The defaults", 2, 0.7), ("One-tap play", 1, 0.45)):
        played, taps = play(new_page, monkeypatch, name, taps_a_card)
        print(f"{taps / before:.0%} of the taps; limit {limit:.0%}")
        assert played == hands
        assert taps / before <= limit
