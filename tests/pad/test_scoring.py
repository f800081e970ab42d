"""The pad's sums and checks, held to the engine's."""

import random
from collections import Counter
from dataclasses import replace
from urllib.parse import urlencode

import pytest
from django.http import QueryDict

from games.engine.cards import SUITS
from games.engine.meld import count_meld
from games.engine.possible_meld import could_hold
from games.engine.result import Outcome
from games.engine.rules import AUCTION, CUTTHROAT, DOUBLE_DECK, PARTNERSHIP, PASSING, PRESETS
from games.engine.standing import Standing
from games.pad.forms.hand import HandForm, as_typed
from games.pad.scoring import results
from games.pad.scoring.dealers import dealing_order
from games.pad.scoring.entries import Penalty
from games.pad.scoring.pad_rules import PadRules
from games.web.forms.fields import first_error
from tests.hands import dealt, played_until, random_hand, random_rules
from tests.pads import MADE, typed_for

TOO_RARE = (Outcome.MOON_MADE, Outcome.DEFENDERS_CONCEDED)  # in random play; worked out below


def form_for(typed, usual=PARTNERSHIP, sides=0, **table):
    rules = PadRules.of(usual, sides or usual.sides, **table)
    names = ["Us", "Them", "Third", "Fourth"][: rules.sides]
    return HandForm(QueryDict(urlencode(typed, doseq=True)), rules, names)


def points(typed, *table, **more):
    form = form_for(typed, *table, **more)
    assert form.is_valid(), first_error(form)
    return results.result_of(form.rules, form.entry).points


def compare_with_the_engine(seeds):
    """Return how often each outcome was met."""
    met = Counter()
    for seed in seeds:
        rules = random_rules(seed, PRESETS)
        standing, entries = Standing.opening(rules), []
        hands = [list(random_hand(rules, seed * 10 + n))[-1] for n in range(4)]
        if rules.has_bidding:  # random players bid far too high to make it often
            hands.insert(0, played_until(dealt(rules=rules, seed=seed), level="easy"))
        for hand in (each for each in hands if each.result.outcome != Outcome.REDEALT):
            form = form_for(typed_for(hand), rules)
            assert form.is_valid(), (seed, first_error(form))
            again = HandForm(as_typed(form.entry, form.rules), form.rules, form.names)
            assert again.is_valid()
            assert again.entry == form.entry, seed
            assert results.result_of(form.rules, form.entry) == hand.result, seed
            met[hand.result.outcome] += 1
            entries.append(form.entry)
            standing = standing.after(hand.result)
            bidder = hand.final_contract and hand.final_contract.bidder
            winners = standing.winners(rules, bidder, hand.result.outcome)
            assert results.tally(form.rules, entries)[1:] == (standing, winners), seed
            if winners:
                break
    return met


def test_random_hands_under_random_rules_score_as_in_the_engine():
    assert len(compare_with_the_engine(range(18))) >= 6


@pytest.mark.long
def test_many_more_of_them_meet_nearly_every_outcome():
    met = compare_with_the_engine(range(18, 300))
    assert set(Outcome) - set(met) <= {Outcome.REDEALT, *TOO_RARE}


@pytest.mark.parametrize("preset", PRESETS)
def test_no_meld_that_a_hand_holds_is_refused(preset):
    rules, rng = PRESETS[preset], random.Random(1)
    for _ in range(150):
        # Leaving out suits and ranks makes the rich hands that a fair shuffle seldom deals.
        left_out = rng.sample("SHCDATKQJ9", rng.randrange(4))
        pack = sorted(rules.pack, key=lambda card: (any(x in card for x in left_out), rng.random()))
        meld = count_meld(pack[: rules.hand_size], rng.choice(SUITS), rules)
        assert could_hold(rules, meld.points)


@pytest.mark.parametrize(
    ("rules", "changes", "said"),
    [
        (PARTNERSHIP, {"tricks": [150, 90]}, "The tricks add up to 240, but there are 250 in all."),
        (PARTNERSHIP, {"tricks": [260, ""]}, "The tricks add up to 260, but there are 250 in all."),
        (PARTNERSHIP, {"tricks": [155, 95]}, "Tricks go by 10s, so they can’t be 155."),
        (PARTNERSHIP, {"tricks": ["", ""]}, "Type the tricks of every side but one."),
        (PARTNERSHIP, {"bid": 240}, "The lowest bid is 250, and 240 is less."),
        (PARTNERSHIP, {"bid": 255}, "Bids go from 250 to 260, so 255 can’t be bid."),
        (PARTNERSHIP, {"bid": 9000}, "The highest bid is 5000."),
        (PARTNERSHIP, {"bid": ""}, "Type the bid."),
        (PARTNERSHIP, {"bidder": ""}, "Tap who took the bid."),
        (PARTNERSHIP, {"bidder": 2}, "There is no such side."),
        (PARTNERSHIP, {"meld": [195, 0]}, "Meld goes by 10s, so it can’t be 195 for Us."),
        (PARTNERSHIP, {"meld": [0, 4000]}, "No cards could make a meld of 4000 for Them."),
        (PARTNERSHIP, {"meld": [0, 0, 0]}, "There are 2 sides, not 3."),
        (PARTNERSHIP, {"meld": ["-20", 0]}, "is not a whole number from 0 up."),
        (PARTNERSHIP, {"moon": "on", "bid": 450}, "even every trick would not make the bid"),
        (DOUBLE_DECK, {"bid": 62}, "Bids go from 60 to 65, so 62 can’t be bid."),
        (DOUBLE_DECK, {"bid": 50, "meld": [20, 1]}, "No cards could make a meld of 1 for Them."),
        (AUCTION, {"bid": 300}, "Only the bidder melds in this game"),
        (CUTTHROAT, {"only_buried": "on"}, "Buried cards alone can’t count more than 30."),
    ],
)
def test_a_wrong_entry_says_what_is_wrong(rules, changes, said):
    assert said in first_error(form_for(MADE | changes, rules))


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, (340, 160)),
        ({"tricks": [150, ""]}, (340, 160)),
        ({"tricks": ["", " 100 "], "bid": "0250"}, (340, 160)),
        ({"bid": 350}, (-350, 160)),
        ({"tricks": [250, 0]}, (440, 0)),
        ({"tricks": [250, 0], "worthless_tricks": 1}, (440, 60)),
        ({"tricks": [], "ending": "thrown-in"}, (-250, 60)),
        ({"ending": "passed-out"}, (0, 0)),
        ({"tricks": [250, 0], "moon": "on"}, (690, 0)),
        ({"tricks": [240, 10], "moon": "on"}, (-500, 70)),
    ],
)
def test_hands_worked_out_with_a_pencil(changes, expected):
    assert points(MADE | changes, PASSING) == expected


def test_defenders_who_give_up_pay_the_bidder():
    form = form_for({"bidder": 1, "bid": 350, "ending": "defenders-conceded"}, AUCTION)
    assert form.is_valid()
    assert results.tally(form.rules, [form.entry]).standing.chips == (48, 56, 48)


def test_three_pairs_with_their_own_total_for_the_tricks():
    typed = {"bidder": 2, "bid": 500, "meld": [40, 4000, 300], "tricks": [100, 150, ""]}
    assert points(typed, PARTNERSHIP, 3, trick_total=490) == (140, 4150, 540)


def test_a_table_that_drops_the_last_zero_types_what_it_says():
    typed = {"bidder": 0, "bid": 25, "meld": [19, 6], "tricks": [15, 10]}
    assert points(typed, replace(PARTNERSHIP, drop_last_zero=True)) == (340, 160)


def test_a_penalty_costs_points_or_goes_to_the_kitty():
    penalty = [Penalty(side=1, points=5, note="")]
    assert results.tally(PARTNERSHIP, penalty).standing == Standing((0, -5))
    assert results.tally(AUCTION, penalty).standing == Standing((0, 0, 0), (50, 45, 50), 55)


@pytest.mark.parametrize(
    ("sides", "order"),
    [
        (["Ann & Cora", "Bob and Dev"], "Ann Bob Cora Dev"),
        (["A, B, C", "D/E/F"], "A D B E C F"),
        (["Andy", "Sandy", "Mandy"], "Andy Sandy Mandy"),
        (["Ann&Bob", "Smiths"], "Ann&Bob Smiths"),
        (["&", "+"], "& +"),
    ],
)
def test_the_deal_goes_to_each_side_in_turn(sides, order):
    assert dealing_order(sides) == order.split()
