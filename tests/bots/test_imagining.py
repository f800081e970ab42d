from collections import Counter
from dataclasses import replace

from games.bots.encoding import FACE
from games.bots.imagining import imagine
from games.engine import actions
from games.engine.cards import in_order, of_suit, without
from games.engine.deal import Deal, check_deal
from games.engine.hand import Hand
from games.engine.meld import Meld
from games.engine.view import view_from
from tests.bots.positions import whole_hands
from tests.hands import after, dealt, random_hand, view_on_turn


def imagined(view, deals):
    """Yield each imagined deal as its piles of cards, the one set aside last."""
    for piles in imagine(view, deals, seed=1, for_the_game=False)[1].tolist():
        yield [
            in_order(card for faces in pile for card in FACE if faces >> FACE[card] & 1)
            for pile in (*piles[: view.rules.seats], piles[-1])
        ]


def replayed(hand, piles):
    """Make the same moves on an imagined deal. The engine refuses any that it makes illegal."""
    *hands, aside = piles
    if hand.widow:
        hands[hand.bidder] = without(hands[hand.bidder] + aside, hand.widow)
    deal = Deal(hand.dealer, tuple(hands), hand.widow or aside)
    check_deal(deal, hand.rules)
    twin = Hand.begin(hand.rules, deal)
    for action in hand.actions:
        twin = twin.apply(actions.bury(aside) if action.verb == "bury" else action)
    return twin


def test_every_imagined_deal_would_have_looked_the_same_to_the_seat(rules):
    for seed, sensible in enumerate(whole_hands(rules, 8)):
        *at_random, _ = random_hand(rules, seed)
        for hand in at_random[seed % 4 :: 4] + sensible[seed::8]:
            view = view_on_turn(hand)
            for piles in imagined(view, 3):
                twin = view_from(replayed(hand, piles), view.seat)
                # Two suits can tie for the best meld as dealt, and only the points are matched.
                assert replace(twin, dealt_meld=view.dealt_meld) == view
                assert not hand.widow or twin.dealt_meld.points == view.dealt_meld.points


def test_the_deals_vary_and_favour_no_seat():
    view = view_on_turn(dealt("AS AS TS KS QS JS AH KH QD JD 9C 9C"))
    deals = list(imagined(view, 900))
    assert len(set(map(tuple, deals))) == 900
    holders = Counter(seat for piles in deals for seat in (1, 2, 3) if "AH" in piles[seat])
    assert all(250 < times < 350 for times in holders.values())


def test_a_high_bidder_is_imagined_with_the_better_hand():
    view = view_on_turn(after(dealt(), "bid 320, pass"))
    deals = list(imagined(view, 200))

    def longest_suit(seat):
        return sum(max(len(of_suit(piles[seat], s)) for s in "SHCD") for piles in deals) / 200

    assert longest_suit(0) > longest_suit(1) + 0.5


def test_imagining_ends_even_when_no_deal_fits():
    view = view_on_turn(after(dealt(), "bid 250, pass, pass, pass, trump S"))
    view = replace(view, melds=(view.melds[0], Meld(points=5), *view.melds[2:]))
    deals = list(imagined(view, 5))
    assert [list(map(len, piles)) for piles in deals] == [[12, 12, 12, 12, 0]] * 5
