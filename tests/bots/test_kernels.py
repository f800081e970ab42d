"""The kernels restate some rules for speed. Here they are held to the engine."""

import itertools
import random
from dataclasses import fields, replace

import numpy as np
import pytest

from games.bots.heuristics import hand_value
from games.bots.search import encoding, evaluation, networks
from games.bots.search.encoding import mask, pile
from games.bots.search.kernels import endgame, payoff, rollouts, structs, tricks
from games.bots.search.kernels import hand_value as compiled
from games.engine import actions
from games.engine.cards import STRENGTH, SUITS
from games.engine.common_state import Phase
from games.engine.meld import count_meld
from games.engine.options import rules_for
from games.engine.rules import CUTTHROAT, DOUBLE_DECK, PARTNERSHIP, PASSING, WITH_BIDDING, Rules
from games.engine.tricks import beats, winning
from tests.bots.kernel_positions import VARIANTS, played_out, position_of
from tests.hands import dealt, random_hand


@pytest.fixture(params=VARIANTS)
def rules(request):
    return VARIANTS[request.param]


def evidence_for(hand, seat):
    evidence = np.zeros(1, structs.EVIDENCE)[0]
    evidence["seat"], evidence["bid"] = seat, hand.bid
    evidence["declared"] = structs.SHOOTING if hand.moon else structs.PLAYING_ON
    return evidence


def test_meld_and_the_count_agree_with_the_engine_and_with_normal(rules):
    rng = random.Random(1)
    for _ in range(200):
        cards = tuple(rng.sample(rules.pack, rng.randrange(rules.hand_size, len(rules.pack))))
        plain = count_meld(cards, "", rules).points
        assert compiled.meld_points(networks.trained(rules), pile(cards), structs.NO_TRUMP) == plain
        trump = rng.randrange(4)
        meld = count_meld(cards, SUITS[trump], rules).points
        assert compiled.meld_points(networks.trained(rules), pile(cards), trump) == meld
        cards = cards[: rules.hand_size]
        count = hand_value.strength(cards, SUITS[trump], rules)
        assert compiled.strength(networks.trained(rules), pile(cards), trump) == count


def test_legal_cards_and_turns_agree_with_the_engine(rules):
    checked = 0
    for game in played_out(rules, 4):
        for hand in game:
            if hand.phase == Phase.PLAY:
                position = position_of(hand)
                legal = [move.cards[0] for move in hand.legal if move.verb == "play"]
                assert position["turn"] == hand.turn
                assert tricks.playable(networks.trained(rules), position) == mask(legal)
                checked += 1
    assert checked > 100


def test_the_payoff_is_the_engines_result(rules):
    for *_, hand in played_out(rules, 15):
        for seat in range(rules.seats):
            position, side = position_of(hand), rules.side(seat)
            value = payoff.payoff(
                networks.trained(rules), evidence_for(hand, seat), position, hand.bid
            )
            if hand.result.chips:
                assert round(value / structs.CHIP) == hand.result.chips[seat]
            else:
                assert value == pytest.approx(hand.result.lead_on_average(side), abs=0.5)


def test_smoothing_changes_the_payoff_only_near_the_bid_and_not_for_points_already_won():
    hands = (game[-1] for game in played_out(PARTNERSHIP, 15))
    ends = ((hand, position_of(hand)) for hand in hands)
    hand, end = next((hand, end) for hand, end in ends if min(end["taken"][:2]) >= 50)
    arguments = networks.trained(PARTNERSHIP), evidence_for(hand, hand.bidder)
    first_lead = np.zeros(1, structs.POSITION)[0]
    total = end["meld"][structs.BIDDERS] + end["taken"][structs.BIDDERS]

    def change(bid, start=first_lead):
        smoothed = payoff.smoothed_payoff(*arguments, start, end, bid)
        return smoothed - payoff.payoff(*arguments, end, bid)

    assert change(total - 20) == change(total + 30) == 0
    assert change(total) < change(total - 10) < 0 < change(total + 20) < change(total + 10)
    assert change(total, start=end.copy()) == change(total + 10, start=end.copy()) == 0


@pytest.mark.parametrize("game", [PASSING, DOUBLE_DECK, CUTTHROAT, VARIANTS["no widow"]])
def test_a_hand_that_is_never_played_pays_as_the_engine_says(game):
    hands = (hand for seed in itertools.count() for hand in random_hand(game, seed))
    hands = (h.apply(actions.THROW_IN) if actions.THROW_IN in h.legal else h for h in hands)
    for hand in itertools.islice((h for h in hands if h.result and h.trump and not h.tricks), 6):
        end, thrown_in = position_of(hand), hand.actions[-1] == actions.THROW_IN
        evidence = evidence_for(hand, 0)
        value = payoff.contract_payoff(networks.trained(game), evidence, end, hand.bid, thrown_in)
        assert value == hand.result.lead_on_average(0)


TWO_TEAMS = [name for name, rules in VARIANTS.items() if not rules.defenders_are_rivals]


def unwasted(hand):
    """The legal cards, less those for which a lower one would do the same to the trick."""
    cards, worth = [move.cards[0] for move in hand.legal if move.verb == "play"], hand.rules.worth
    if not hand.trick:
        return cards
    best, is_last = winning(hand.trick, hand.trump).card, len(hand.trick) == hand.rules.seats - 1
    kinds = {}
    for card in sorted(cards, key=STRENGTH.get):
        wins = beats(card, best, hand.trump)
        kinds.setdefault(card if wins and not is_last else (card[1], worth[card], wins), card)
    return kinds.values()


def solved(hand, solver):
    position = position_of(hand)
    endgame.solve(networks.trained(hand.rules), position, solver)
    return payoff.payoff(networks.trained(hand.rules), evidence_for(hand, 0), position, hand.bid)


@pytest.mark.parametrize("name", TWO_TEAMS)
def test_an_ending_is_solved_as_trying_every_line_that_wastes_no_card_would(name):
    rules, solver = VARIANTS[name], np.zeros(1, endgame.SOLVER)[0]

    def every_line(hand):
        if hand.result:
            end = position_of(hand)
            return payoff.payoff(networks.trained(rules), evidence_for(hand, 0), end, hand.bid)
        values = [every_line(hand.apply(actions.play(card))) for card in unwasted(hand)]
        return max(values) if hand.allied(0, hand.turn) else min(values)

    for number, game in enumerate(played_out(rules, 4)):
        hand = game[-10 - number]
        assert solved(hand, solver) == every_line(hand)


@pytest.mark.parametrize("name", TWO_TEAMS)
def test_a_long_ending_is_worth_its_best_card_whatever_the_solver_remembers(name):
    rules, used = VARIANTS[name], np.zeros(1, endgame.SOLVER)[0]
    for game in played_out(rules, 4):
        for hand in game[-6 * rules.seats - 1 : -4 * rules.seats]:
            values = [solved(hand.apply(actions.play(card)), used) for card in unwasted(hand)]
            best = max(values) if hand.allied(0, hand.turn) else min(values)
            assert solved(hand, used) == solved(hand, np.zeros(1, endgame.SOLVER)[0]) == best


@pytest.mark.parametrize(("first", "second", "won"), [("JH", "QH", 1), ("QH", "JH", 0)])
def test_a_trick_with_no_points_counts_for_a_side_that_has_none(first, second, won):
    """That trick saves a meld or stops a moon. The bidder keeps the trump for the last one."""
    position, rules = np.zeros(1, structs.POSITION)[0], networks.trained(PARTNERSHIP)
    for seat, cards in enumerate(([first, "AS"], [second, "9C"], ["9H", "JC"], ["9H", "QC"])):
        position["held"][seat] = pile(cards)
    tricks.begin_play(rules, position, 0, SUITS.index("S"))
    position["tricks_left"], position["tricks"] = 2, (10, 0, 0)
    endgame.solve(rules, position, np.zeros(1, endgame.SOLVER)[0])
    assert position["tricks"].tolist() == [12 - won, won, 0]
    assert position["taken"].tolist() == [20, 0, 0]


def test_the_solver_has_room_for_every_ending_that_it_is_given():
    assert max(solved for _, solved in evaluation.TRICKS_SOLVED) <= endgame.MOST_TRICKS


def test_every_field_of_the_rules_is_encoded_or_declared_irrelevant():
    numbers, known = structs.RULE_NUMBERS.split(), {field.name for field in fields(Rules)}
    listed = [*numbers, *encoding.IN_TABLES, *encoding.NOT_FOR_THE_KERNELS]
    assert sorted(name for name in listed if name in known) == sorted(known)
    assert all(isinstance(getattr(PASSING, name), int) for name in numbers)
    usual = encoding.untrained(PASSING).tobytes()
    for name in encoding.IN_TABLES:
        value = getattr(PASSING, name)
        other = value[:-1] if name == "ranks" else (value[0] + 10, *value[1:])
        assert encoding.untrained(replace(PASSING, **{name: other})).tobytes() != usual, name


@pytest.mark.parametrize("stuck", [True, False])
@pytest.mark.parametrize("preset", WITH_BIDDING)
def test_an_auction_ends_as_it_does_in_the_engine(preset, stuck):
    """Each seat bids the least that it can, up to a limit. Seat 0 never tops its partner."""
    rules, rng = rules_for(preset, {"dealer_is_stuck": stuck}), random.Random(1)
    evidence = np.zeros(1, structs.EVIDENCE)[0]
    evidence["bidder"] = structs.NOBODY
    for _ in range(60):
        limits = [rng.choice([0, *rules.bids[:16]]) for _ in range(rules.seats)]
        hand = dealt(rules=rules)
        while hand.phase == Phase.BIDDING:
            tops_partner = hand.turn == 0 and hand.bidder == rules.partner_of(0)
            bids = hand.lowest_bid <= limits[hand.turn] and not tops_partner
            hand = hand.apply(hand.legal[0] if bids or hand.dealer_stuck else actions.PASS)
        plan = np.array([hand.calls[0].amount, limits[0], 0])
        ending = rollouts._finish_bidding(networks.trained(rules), evidence, np.array(limits), plan)
        assert ending == (hand.bidder, hand.bid)
