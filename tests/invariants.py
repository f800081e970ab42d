"""What must hold at every position of any hand, whatever the rules and whoever plays."""

from collections import Counter


def check_position(hand):
    rules = hand.rules
    cards = [card for held in hand.held for card in held] + [play.card for play in hand.plays]
    cards += hand.buried + (() if hand.widow else hand.deal.widow)
    assert Counter(cards) == Counter(rules.pack)
    assert bool(hand.legal) != bool(hand.result)
    if hand.result:
        assert sum(hand.result.chips) + hand.result.kitty == 0
        assert len(hand.result.points) == rules.sides
        if hand.tricks:
            total = sum(trick.points for trick in hand.tricks) + rules.count(hand.buried)
            assert total == {48: 250, 80: 50}[len(rules.pack)]
