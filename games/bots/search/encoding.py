"""Cards and rules, put into the form that the kernels read."""

import zlib
from collections import Counter
from collections.abc import Iterable

import numpy as np

from games.bots.heuristics import hand_value
from games.bots.heuristics.pass_order import kind_of
from games.bots.search.kernels import structs
from games.bots.search.kernels.structs import Array, Record
from games.engine.cards import FACES, STRENGTH, SUITS, Card
from games.engine.meld import patterns
from games.engine.result import Outcome
from games.engine.rules import MELD_ROWS, Rules, Values
from games.engine.scoring import payment

FACE = {card: 8 * SUITS.index(card[1]) + STRENGTH[card] for card in FACES}
# Every field of Rules is in structs.RULE_NUMBERS or one of these two, and a test holds to that.
IN_TABLES = ("ranks", "card_points", *MELD_ROWS)
NOT_FOR_THE_KERNELS = {
    "preset": "It is only a name.",
    "stock": "The two-handed game has kernels of its own.",
    "drop_last_zero": "It changes only what is shown.",
    "starting_chips": "Only whether there are chips matters, which is `is_for_chips`.",
    "set_scores": "It is read as `sets_score_for_opponents`.",
    "match_hands": "The hands left choose the table of chances in the evidence.",
    "meld_shown_by_jump": "What each bid shows goes in the evidence.",
    "five_nines": "A redeal is evaluated when it is legal, and rollouts never ask for one.",
    "shooting_the_moon": "The moon is evaluated when it is legal, and rollouts never try it.",
    "meld_alone_can_win": "Such a hand makes its bid in a rollout too.",
}
_SETTLEMENTS = {
    structs.WON: Outcome.MADE,
    structs.CONCEDED: Outcome.SINGLE_BETE,
    structs.LOST: Outcome.DOUBLE_BETE,
}


def mask(cards: Iterable[Card]) -> int:
    return sum(1 << FACE[card] for card in set(cards))


def pile(cards: Iterable[Card]) -> Array:
    masks = [0] * structs.MAX_COPIES
    for card, copies in Counter(cards).items():
        for copy in range(copies):
            masks[copy] |= 1 << FACE[card]
    return np.array(masks, np.int64)


def rng(seed: int) -> Array:
    """Return the state of the kernels' random numbers, which must never be zero."""
    return np.array([1 << 32 | zlib.crc32(str(seed).encode())], np.int64)


def shape_of(rules: Rules) -> str:
    """Games share what they learn by self-play, unless their hands are of quite another shape."""
    if rules.defenders_are_rivals:
        return f"{rules.seats}-seats-rivals"
    kind = "-long" if hand_value.has_long_hands(rules) else "-passing" if rules.cards_passed else ""
    return f"{rules.seats}-seats{kind}"


def untrained(rules: Rules) -> Record:
    record = np.zeros(1, structs.RULES)[0]
    for name in structs.RULE_NUMBERS.split():
        record[name] = getattr(rules, name)
    record["pack"] = pile(rules.pack)
    record["card_points"] = rules.card_points[::-1]
    for index, points in enumerate(sorted(set(rules.card_points))):
        record["equal_ranks"][index] = mask(c for c in FACES if rules.worth[c] == points)
    record["patterns"] = structs.NO_FACE
    for number, trump in enumerate((*SUITS, "")):
        for index, (name, cards, values) in enumerate(patterns(trump, rules)):
            if all(card in FACE for card in cards):
                record["patterns"][number, index] = mask(cards)
                record["meld_values"][number, index, 1 : len(values) + 1] = values
                if any(values[:1]) and name in ("dix", "marriage", "royal marriage"):
                    record["always_melded"][number] |= mask(cards)
    for number, trump in enumerate(SUITS):
        order = sorted(FACES, key=lambda card: (kind_of(card, trump), -STRENGTH[card]))
        record["sent_first"][number] = [FACE[card] for card in order]
    if rules.is_for_chips:
        for bid in range(rules.lowest_bid, rules.highest_bid + 1, rules.bid_step):
            for index, outcome in _SETTLEMENTS.items():
                record["chips"][bid // rules.bid_step, index] = payment(bid, outcome, rules)[:2]

    count = hand_value.trick_count(rules)
    record["base_tricks"], record["short_suit"] = count.base, count.short_suit
    record["trump_takes"], record["side_takes"] = _by_holding(count.trump), _by_holding(count.side)
    record["shortest_trump"] = hand_value.SHORTEST_TRUMP
    record["long_shot"] = hand_value.long_shot(rules)
    record["point_scale"] = hand_value.USUAL_TRICKS // rules.trick_total
    return record


def _by_holding(ace_to_nine: Values) -> list[int]:
    """Total the values for every set of ranks."""
    return [
        sum(value for rank, value in enumerate(reversed(ace_to_nine)) if ranks >> rank & 1)
        for ranks in range(structs.ONE_SUIT + 1)
    ]
