import io
import random

import numpy as np
import pytest
from django.core.management import call_command

from games.bots.search import game_value, networks
from games.bots.search.kernels import payoff, structs, win_chance
from games.engine import scoring
from games.engine.options import rules_for
from games.engine.result import Outcome, Result
from games.engine.rules import AUCTION, PARTNERSHIP, WITH_BIDDING
from tests.hands import dealt


def evidence_of(hand, seat=0):
    evidence = np.zeros(1, structs.EVIDENCE)[0]
    evidence["seat"] = seat
    game_value.note_game(evidence, hand.view(seat))
    return evidence


def chance(seat=0, **standing):
    """Before the hand is dealt."""
    evidence = evidence_of(dealt(**standing), seat)
    return evidence["if_redealt"] / evidence["game_worth"]


@pytest.mark.parametrize("preset", WITH_BIDDING)
def test_the_sides_chances_add_up_to_one(preset):
    rules = WITH_BIDDING[preset]
    scores = (300, 140, 0)[: rules.sides]
    standing = {"scores": scores} if rules.target else {"chips": (60, 50, 44), "hands": 4}
    chances = [chance(seat, rules=rules, **standing) for seat in range(rules.sides)]
    assert sum(chances) == pytest.approx(1, abs=0.03)
    assert chances == sorted(chances, reverse=True)


def test_the_dealer_the_hands_left_and_bidder_out_all_count():
    close = {"scores": (1450, 1450)}
    assert chance(dealer=0, **close) < 0.45 < 0.55 < chance(dealer=1, **close)
    ahead = {"rules": AUCTION, "chips": (58, 50, 50)}
    assert chance(hands=0, **ahead) + 0.1 < chance(hands=7, **ahead)
    must_bid = rules_for("partnership", {"bidder_out": True})
    assert chance(rules=must_bid, scores=(1490, 1000)) + 0.1 < chance(scores=(1490, 1000))


def winners_by(chance):
    return {structs.CERTAIN: (0,), 0: (1,)}.get(chance, ())


@pytest.mark.parametrize("options", [{}, {"bidder_out": True}, {"target": 0}])
def test_a_game_ends_as_it_does_in_the_engine(options):
    rules, rng, seen = rules_for("partnership", options), random.Random(1), set()
    for _ in range(200):
        scores = [rng.randrange(1105, 1700 if rules.bidder_out else 1500, 10), 1300]
        hand = dealt(rules=rules, scores=scores, hands=rng.choice([2, 3]))
        bidders, points = rng.randrange(2), [rng.randrange(0, 400, 10)] * 2
        points[bidders] = rng.choice([-250, 250, 400])
        result = Result(Outcome.MADE if points[bidders] > 0 else Outcome.SET, tuple(points))
        evidence = evidence_of(hand)
        evidence["chances"], evidence["game_worth"] = structs.CERTAIN // 2, structs.CERTAIN
        team = structs.DEFENDERS if bidders else structs.BIDDERS
        by_team, is_made = (points[bidders], points[1 - bidders], 0), result.outcome.bidder_won
        value = payoff.points_payoff(networks.trained(rules), evidence, team, by_team, is_made)
        ended = winners_by(value - result.margin(0))
        assert ended == hand.winners_after(result, bidders)
        seen.add(ended)
    assert len(seen) == 3


@pytest.mark.parametrize("bidder_out", [False, True])
def test_a_game_for_three_ends_as_it_does_in_the_engine(bidder_out):
    rules, rng, seen = rules_for("cutthroat", {"bidder_out": bidder_out}), random.Random(1), set()
    for _ in range(200):
        hand = dealt(rules=rules, scores=[rng.randrange(600, 990, 10) + n for n in range(3)])
        bidder, seat = rng.randrange(3), rng.randrange(3)
        by_team = (rng.choice([-200, 200, 300]), *rng.sample(range(0, 200, 10), 2))
        points = tuple(by_team[(each - bidder) % 3] for each in range(3))
        result = Result(Outcome.MADE if by_team[0] > 0 else Outcome.SET, points)
        evidence = evidence_of(hand, seat)
        evidence["game_worth"], team = structs.CERTAIN, (seat - bidder) % 3
        value = payoff.points_payoff(
            networks.trained(rules), evidence, team, by_team, by_team[0] > 0
        )
        chance, winners = value - result.lead_on_average(seat), hand.winners_after(result, bidder)
        if winners:
            assert chance == structs.CERTAIN * (seat in winners)
        else:
            assert 0 <= chance < structs.CERTAIN
        seen.add(winners)
    assert len(seen) == 4


def test_a_match_for_chips_ends_as_it_does_in_the_engine():
    rng, seen = random.Random(1), set()
    for _ in range(200):
        chips = tuple(rng.sample(range(2, 40), 3))
        hand, seat = dealt(rules=AUCTION, chips=chips, hands=rng.choice([3, 8])), rng.randrange(3)
        contract = scoring.Contract(rng.randrange(3), rng.choice([300, 350, 400]))
        outcome = rng.choice([Outcome.MADE, Outcome.DOUBLE_BETE])
        result = scoring.for_chips(AUCTION, contract, outcome)
        stacks = hand.standing.after(result).chips
        if len(set(stacks)) < 3:
            continue  # the engine breaks ties by points, which the search takes for an even chance
        evidence = evidence_of(hand, seat)
        evidence["chances"], evidence["game_worth"] = structs.CERTAIN // 2, structs.CERTAIN
        settled = structs.WON if outcome.bidder_won else structs.LOST
        value = payoff.chips_payoff(networks.trained(AUCTION), evidence, *contract[:2], settled, 1)
        value -= structs.CHIP * result.chips[seat] // structs.GAME_TO_HAND_RATIO
        winners = hand.winners_after(result, contract.bidder)
        assert value == (structs.CERTAIN * (seat in winners) if winners else structs.CERTAIN // 2)
        seen.add(value)
    assert len(seen) == 3


def test_every_point_counts_between_the_rows_of_a_table():
    evidence, rules = evidence_of(dealt(scores=(700, 700))), networks.trained(PARTNERSHIP)
    chances = [
        win_chance.chance_after(rules, evidence, points, 0, 0, win_chance.NOBODY_MADE_IT)
        for points in range(0, 200, 10)
    ]
    assert chances == sorted(set(chances))


@pytest.mark.long
@pytest.mark.parametrize("preset", ["partnership", "auction"])
def test_the_command_makes_tables_like_those_shipped(tmp_path, preset):
    out = tmp_path / "chances.npz"
    call_command("win_chances", rules=preset, deals=300, out=out, stdout=io.StringIO())
    with np.load(out) as made, np.load(game_value.tables_file(WITH_BIDDING[preset])) as shipped:
        assert made.files == shipped.files
        for name in made.files:
            assert np.abs(made[name].astype(int) - shipped[name]).mean() < 0.04 * structs.CERTAIN
