import json
import random
import subprocess
from dataclasses import replace

import pytest

from games.bots import levels
from games.coach import hints, review
from games.coach.explain_move import why
from games.engine import actions
from games.engine.cards import STRENGTH
from games.engine.record import to_record
from games.engine.rules import AUCTION, WITH_BIDDING
from tests.hands import after, dealt, random_hand, random_rules, redealt, view_on_turn
from tests.real_server import PINOCHLE
from tests.table_positions import GOOD, blundered, positions

NAMES = ("Ann", "Cliff", "Marge", "Floyd")


def takers(hand):
    """Every seat that could take the trick in progress, with the cards where they really are."""
    if not hand.trick:
        return {hand.tricks[-1].winner}
    return set().union(*(takers(hand.apply(move)) for move in hand.legal))


def test_what_a_reason_claims_about_a_card_is_true():
    checked = dict.fromkeys(["No one can", "makes sure", "trick won", "other side:", "has no"], 0)
    for seed in range(24):
        for hand in random_hand(random_rules(seed), seed):
            for move in (move for move in hand.legal if move.verb == "play"):
                said, seat = why(view_on_turn(hand), move, NAMES), hand.turn
                if "stronger" in said:
                    assert any(STRENGTH[o.cards[0]] > STRENGTH[move.cards[0]] for o in hand.legal)
                if not (claim := next((each for each in checked if each in said), None)):
                    continue
                checked[claim] += 1
                if claim == "has no":
                    whose = NAMES.index(said.split()[0])
                    assert all(card[1] != move.cards[0][1] for card in hand.held[whose]), said
                elif claim == "No one can":
                    assert takers(hand.apply(move)) == {seat}, said
                else:
                    ours = {hand.allied(seat, taker) for taker in takers(hand.apply(move))}
                    assert ours == {claim != "other side:"}, said
    assert min(checked.values()) > 10


def test_feeding_a_partner_who_has_the_trick_won():
    hand = dealt("TS 9S", "JS", "AS", "QS")
    hand = after(hand, "pass, bid 250, bid 260, pass, pass, trump H")
    hand = replace(hand, turn=1)  # as if Cliff had the lead
    view = view_on_turn(after(hand, "play JS, play AS, play QS"))
    said = why(view, actions.play("TS"), NAMES)
    assert said == "Marge has this trick won for your side: give it your ten."


def test_a_side_ace_can_only_be_trumped():
    hand = dealt("9S", "AS", "AH TH JH AC TC KC JC 9C AD TD JD 9D")
    hand = after(hand, "bid 250, pass, pass, pass, trump H, play 9S")
    said = why(view_on_turn(hand), actions.play("AS"), NAMES)
    assert said == "Your ace goes ahead, so Marge must trump it to win."


@pytest.mark.parametrize("rules", WITH_BIDDING.values(), ids=list(WITH_BIDDING))
def test_hints_and_reviews_do_not_change_when_unseen_cards_move(rules):
    rng, moved = random.Random(0), 0
    hands = [hand for seed in (1, 2) for hand in random_hand(rules, seed)]
    for hand in [h for h in hands if not h.result and not levels.is_forced(h.legal)][:24:4]:
        twin = redealt(hand, hand.turn, rng)
        moved += twin.deal != hand.deal
        move = levels.choose(view_on_turn(hand), "easy")
        said = []
        for each in (hand, twin):
            *_, decision = review.decisions(each.apply(move), hand.turn)
            view = each.view(hand.turn)
            said.append((hints.hint(view, NAMES), review.judge(*decision)))
        assert said[0] == said[1]
    assert moved >= 2


def test_the_adviser_puts_the_run_first():
    best, *others = hints.forecasts(view_on_turn(positions()["bidding"]), 270)
    assert (best.suit, best.meld) == ("H", 200)
    assert best.chance > 90 > max(other.chance for other in others)


def test_good_play_is_praised_and_equal_cards_are_no_mistake():
    view = view_on_turn(positions()["trump"])
    hearts = next(move for move in view.legal if move.suit == "H")
    assert review.judge(6, view, hearts).gain > 100
    over = blundered()
    for verdict in (review.judge(*each) for each in review.decisions(over, 1)):
        assert verdict.flagged <= (verdict.cost >= 15 and verdict.best != verdict.played)


@pytest.mark.long
def test_the_review_command():
    def run(*arguments):
        record = json.dumps(to_record(blundered()))
        done = subprocess.run(
            [*PINOCHLE, "review", *arguments], input=record, text=True, capture_output=True
        )
        return done.returncode, json.loads(done.stdout)

    status, answer = run("--seat", "0")
    trump = next(each for each in answer["decisions"] if each["index"] == 6)
    assert trump.pop("cost") > 100
    assert (status, trump) == (
        0,
        {"index": 6, "played": "trump C", "best": "trump H", "flagged": True},
    )
    assert run("-", "--seat", "4") == (1, {"error": "--seat must be from 0 to 3 for this game."})


def test_bidding_a_big_hand_is_no_mistake_even_where_lying_low_would_pay():
    view = view_on_turn(after(dealt("", "", GOOD), "pass, pass"))
    assert not review.judge(2, view, actions.bid(250)).flagged


def test_a_jump_that_costs_chips_but_helps_win_the_match_is_no_mistake():
    cards = "AS QS JS 9S AH TH KH QH JH AC KC QC JC TD QD"
    view = view_on_turn(after(dealt(cards, rules=AUCTION, dealer=1), "pass"))
    verdicts = [review.judge_independently(1, view, actions.bid(350), seed) for seed in range(3)]
    assert max(verdict.cost for verdict in verdicts) > review.OF_A_CHIP
    assert not any(verdict.flagged for verdict in verdicts)


@pytest.mark.parametrize(("doubled", "charged"), [(False, []), (True, ["trump S"])])
def test_putting_off_conceding_is_a_mistake_only_if_it_raises_the_price(doubled, charged):
    cards = "TS KS QS QS AH QH QH JH TC TC QC JC KD KD 9D"
    hand = dealt(cards, widow="TH AC AD", rules=replace(AUCTION, spades_pay_double=doubled))
    hand = after(hand, "bid 400, pass, pass, bury KD KD 9D, trump S, continue, play QH")
    _, *later = (review.judge(*each) for each in review.decisions(hand, 0))
    assert [verdict.played for verdict in later if verdict.cost] == [*charged, "play QH"]
    assert (later[-1].best, later[-1].flagged) == ("concede", True)


def test_a_hinted_move_is_never_a_mistake(monkeypatch):
    view, poor = view_on_turn(positions()["trump"]), actions.name_trump("C")
    assert review.judge(6, view, poor).flagged
    monkeypatch.setitem(levels.PLAYERS, "sharp", lambda view: poor)
    assert hints.hint(view, NAMES).move == poor
    verdict = review.judge(6, view, poor)
    assert (verdict.flagged, verdict.best, verdict.cost) == (False, "trump C", 0)
