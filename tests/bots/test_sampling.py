from collections import Counter
from dataclasses import replace

import numpy as np

from games.bots.search.encoding import FACE
from games.bots.search.kernels import play_likelihood
from games.bots.search.sampling import DealSampler
from games.engine.cards import in_order, of_suit, without
from games.engine.deal import Deal, check_deal
from games.engine.hand_state import HandState
from games.engine.meld import Meld, count_meld
from games.engine.rules import DOUBLE_DECK, PASSING
from tests.bots.positions import whole_hands
from tests.hands import after, dealt, random_hand, view_on_turn


def samples(view, deals):
    """Yield each imagined deal as its piles of cards, the one set aside last."""
    for piles in DealSampler(view, seed=1).deals(deals).tolist():
        yield [
            in_order(card for faces in pile for card in FACE if faces >> FACE[card] & 1)
            for pile in (*piles[: view.rules.seats], piles[-1])
        ]


def before_the_passes(hand, hands):
    """Undo the passes. Where they were not seen, any that lead to these hands will do."""
    bidder, partner = hand.bidder, hand.rules.partner_of(hand.bidder)
    given, returned = hand.given, hand.returned
    if returned and not hand.allied(hand.turn, bidder):
        given = returned = hands[partner][: len(given)]
    hands[bidder] = without(hands[bidder] + returned, given)
    hands[partner] = without(hands[partner] + given, returned)
    return [given, returned]


def replayed(hand, piles):
    """Make the same moves on an imagined deal. The engine refuses any that it makes illegal."""
    *hands, aside = piles
    if hand.widow:
        hands[hand.bidder] = without(hands[hand.bidder] + aside, hand.widow)
    passes = before_the_passes(hand, hands) if hand.given else []
    deal = Deal(hand.dealer, tuple(hands), hand.widow or aside)
    check_deal(deal, hand.rules)
    twin = HandState.begin(hand.rules, deal)
    for action in hand.actions:
        if action.verb in ("bury", "give"):
            action = action._replace(cards=passes.pop(0) if passes else aside)
        twin = twin.apply(action)
    return twin


def test_every_imagined_deal_would_have_looked_the_same_to_the_seat(rules):
    for seed, sensible in enumerate(whole_hands(rules, 5)):
        *at_random, _ = random_hand(rules, seed)
        for hand in at_random[seed % 4 :: 4] + sensible[seed::8]:
            view = view_on_turn(hand)
            for piles in samples(view, 3):
                twin = replayed(hand, piles).view(view.seat)
                # Two suits can tie for the best meld as dealt, and only the points are matched.
                assert replace(twin, dealt_meld=view.dealt_meld) == view
                assert not view.dealt_meld or twin.dealt_meld.points == view.dealt_meld.points


def test_remembering_hands_does_not_change_what_the_play_costs(rules):
    sampler = DealSampler(view_on_turn(whole_hands(rules, 1)[0][-30]), seed=1)

    def cost(cards, replayer):
        return play_likelihood.play_cost(sampler.rules, sampler.evidence, cards, replayer)

    deals, used = sampler.deals(100), np.zeros(1, play_likelihood.REPLAYER)[0]
    fresh = [cost(cards, np.zeros(1, play_likelihood.REPLAYER)[0]) for cards in deals]
    assert [cost(cards, used) for cards in (*deals, *deals)] == fresh * 2
    assert len(set(fresh)) > 1


def test_the_deals_vary_and_favour_no_seat():
    view = view_on_turn(dealt("AS AS TS KS QS JS AH KH QD JD 9C 9C"))
    deals = list(samples(view, 900))
    assert len(set(map(tuple, deals))) == 900
    holders = Counter(seat for piles in deals for seat in (1, 2, 3) if "AH" in piles[seat])
    assert all(250 < times < 350 for times in holders.values())


def test_a_high_bidder_is_imagined_with_the_better_hand():
    view = view_on_turn(after(dealt(), "bid 320, pass"))
    deals = list(samples(view, 200))

    def longest_suit(seat):
        return sum(max(len(of_suit(piles[seat], s)) for s in "SHCD") for piles in deals) / 200

    assert longest_suit(0) > longest_suit(1) + 0.5


def test_a_meld_bid_is_believed():
    view = view_on_turn(after(dealt(rules=DOUBLE_DECK), "bid 53, pass"))
    melds = [count_meld(piles[0], "", DOUBLE_DECK).points for piles in samples(view, 200)]
    assert sum(meld >= 30 for meld in melds) > 160


def test_a_defender_imagines_the_passed_trumps_with_the_bidder():
    hand = next(hand for hand in whole_hands(PASSING, 1)[0] if hand.trick)
    deals = list(samples(view_on_turn(hand), 200))
    bidders, partners = (
        sum(len(of_suit(piles[seat], hand.trump)) for piles in deals) / 200
        for seat in (hand.bidder, PASSING.partner_of(hand.bidder))
    )
    assert bidders > 5
    assert partners < 1


def test_imagining_ends_even_when_no_deal_fits():
    view = view_on_turn(after(dealt(), "bid 250, pass, pass, pass, trump S"))
    view = replace(view, melds=(view.melds[0], Meld(points=5), *view.melds[2:]))
    deals = list(samples(view, 5))
    assert [list(map(len, piles)) for piles in deals] == [[12, 12, 12, 12, 0]] * 5
