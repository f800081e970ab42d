"""Hands for tests: made from a seed, or from the few cards that matter."""

import contextlib
import random
from collections import Counter
from dataclasses import replace

from games.bots import levels
from games.engine import actions, meld_table
from games.engine.actions import parse_action
from games.engine.cards import in_order
from games.engine.deal import Deal, deal_from
from games.engine.errors import Illegal, Malformed
from games.engine.hand_state import HandState
from games.engine.options import options_for, rules_for
from games.engine.playable_hand import begin_hand, states
from games.engine.rules import PARTNERSHIP, PRESETS, TWO_HAND, WITH_BIDDING
from games.engine.standing import Standing
from games.engine.typed_cards import parse_cards


def dealt(*held, rules=PARTNERSHIP, widow="", dealer=None, seed=0, **standing):
    """Begin a hand in which the seats hold these cards, and others at random to fill up."""
    piles = [list(parse_cards(cards)) for cards in held]
    piles += [[] for _ in range(rules.seats - len(piles))] + [list(parse_cards(widow))]
    rest = list((Counter(rules.pack) - Counter(c for pile in piles for c in pile)).elements())
    random.Random(seed).shuffle(rest)
    for pile, size in zip(piles, [rules.hand_size] * rules.seats + [rules.widow], strict=True):
        pile += [rest.pop() for _ in range(size - len(pile))]
    assert not rest, "more copies of a card than the pack has"
    *seats, last = map(in_order, piles)
    dealer = rules.seats - 1 if dealer is None else dealer
    before = replace(Standing.opening(rules), **standing)
    return HandState.begin(rules, Deal(dealer, tuple(seats), last), before)


def dealt_for_two(
    first="", second="", *, turned="JH", stock="", rules=TWO_HAND, seed=0, **standing
):
    """The same for two-hand, where seat 0 leads. `stock` is its first cards."""
    piles = [list(parse_cards(cards)) for cards in (first, second, stock, turned)]
    rest = list((Counter(rules.pack) - Counter(c for pile in piles for c in pile)).elements())
    random.Random(seed).shuffle(rest)
    for pile, size in zip(piles, (12, 12, 23), strict=False):
        pile += [rest.pop() for _ in range(size - len(pile))]
    assert not rest, "more copies of a card than the pack has"
    deal = Deal(1, tuple(map(in_order, piles[:2])), stock=(*piles[2], turned))
    return begin_hand(rules, deal, replace(Standing.opening(rules), **standing))


def after(hand, moves):
    """Apply moves written as "bid 250, pass, pass"."""
    for move in moves.split(","):
        hand = hand.apply(parse_action(move))
    return hand


def random_action(hand, rng):
    legal = hand.legal
    if rng.random() < 0.8:  # or few hands would be played out
        legal = [move for move in legal if move not in (actions.CONCEDE, actions.THROW_IN)]
    action = rng.choice(legal)
    if action in (actions.BURY, actions.GIVE):
        number = hand.rules.widow or hand.rules.cards_passed
        return action._replace(cards=tuple(rng.sample(hand.held[hand.turn], number)))
    return action


def random_rules(seed, games=WITH_BIDDING):
    """Return one of the games, with a legal value at random for each of its options."""
    rng, preset = random.Random(seed), list(games)[seed % len(games)]
    while True:
        chosen = {name: _random_value(option, rng) for name, option in options_for(preset).items()}
        if chosen.get("target"):
            del chosen["match_hands"]
        if preset in WITH_BIDDING:
            chosen["meld"] = _random_meld(PRESETS[preset], rng)
        with contextlib.suppress(Malformed):
            return rules_for(preset, chosen)


def _random_value(option, rng):
    return rng.choice(
        list(option.own.allowed if option.own and rng.random() < 0.4 else option.choices)
    )


def _random_meld(rules, rng):
    """Often the usual table; otherwise some rows at nothing, at the most, or anywhere between."""
    rows, often = meld_table.rows_of(rules), rng.choice([0, 0, 0.3, 1])
    highest = rng.choice([rules.trick_total, meld_table.MOST_POINTS])
    return {
        row: sorted(rng.choice([0, highest, rng.randrange(highest)]) for _ in values)
        for row, values in rows.items()
        if rng.random() < often
    }


def random_hand(rules, seed):
    """Yield every position of a hand played at random, from the deal to the score."""
    rng = random.Random(seed)
    deal = deal_from(rng.sample(rules.pack, len(rules.pack)), rng.randrange(rules.seats), rules)
    hand = begin_hand(rules, deal)
    yield hand
    while not hand.result:
        hand = hand.apply(random_action(hand, rng))
        yield hand


def redealt(hand, seat, rng, tries=40):
    """Return the hand with cards moved that the seat has not seen, as far as the play allows."""
    if not hand.rules.has_bidding:
        return _redealt_for_two(hand, seat, rng, tries)
    seen = _seen(hand)
    hidden = [other for other in range(hand.rules.seats) if other != seat]
    if hand.rules.widow and not hand.widow:
        hidden.append(hand.rules.seats)
    for _ in range(tries):
        piles = [list(cards) for cards in (*hand.deal.hands, hand.deal.widow)]
        one, other = (piles[index] for index in rng.sample(hidden, 2))
        i, j = rng.randrange(len(one)), rng.randrange(len(other))
        one[i], other[j] = other[j], one[i]
        *hands, widow = map(in_order, piles)
        twin = HandState.begin(
            hand.rules, replace(hand.deal, hands=tuple(hands), widow=widow), hand.standing
        )
        try:
            for action in hand.actions:
                if action.verb == "give" and not twin.allied(seat, twin.turn):
                    action = _given_otherwise(action, twin.held[twin.turn], rng)
                twin = twin.apply(action)
        except Illegal:
            continue
        if _seen(twin) == seen:
            hand = twin
    return hand


def _redealt_for_two(hand, seat, rng, tries):
    """Trade cards among the other hand, the other's draws and what is left of the stock."""
    winners = [trick.winner for trick in hand.tricks][: (24 - hand.stock_left) // 2]
    drawn_by_seat = {2 * n + (winner != seat) for n, winner in enumerate(winners)}
    places = [*range(12), *(12 + n for n in range(23) if n not in drawn_by_seat)]

    def seen(each):
        return each.melds, each.tables, each.last_draw, each.held[seat]

    for _ in range(tries):
        cards = [*hand.deal.hands[1 - seat], *hand.deal.stock]
        i, j = rng.sample(places, 2)
        cards[i], cards[j] = cards[j], cards[i]
        hands = list(hand.deal.hands)
        hands[1 - seat] = in_order(cards[:12])
        deal = replace(hand.deal, hands=tuple(hands), stock=tuple(cards[12:]))
        with contextlib.suppress(Illegal):
            *_, twin = states(begin_hand(hand.rules, deal, hand.standing), hand.actions)
            hand = twin if seen(twin) == seen(hand) else hand
    return hand


def _given_otherwise(action, cards, rng):
    """Now and then, change one card of a pass."""
    if rng.random() < 0.7:
        return action
    return actions.give((*action.cards[1:], rng.choice(cards)))


def _seen(hand):
    # Listed by hand, not taken from the view: the view is what the callers are testing.
    return hand.phase, hand.turn, hand.melds, hand.dealt_meld, hand.widow, hand.result


def view_on_turn(hand):
    return hand.view(hand.turn)


def played_until(hand, stop=lambda hand: False, level="normal"):
    """Let computer players move until `stop` is true of the hand, or it is over."""
    while not hand.result and not stop(hand):
        hand = hand.apply(levels.choose(view_on_turn(hand), level))
    return hand
