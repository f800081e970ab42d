"""The hand record: one hand as JSON data. docs/records.md gives the format."""

from collections.abc import Iterable, Mapping
from typing import Any

from games.engine.actions import parse_action, play
from games.engine.cards import Cards, in_order
from games.engine.claims import provable_claim
from games.engine.common_state import NOBODY
from games.engine.deal import Deal, check_deal
from games.engine.errors import Malformed, NotARecord, PinochleError, quoted
from games.engine.options import options_of, rules_for
from games.engine.playable_hand import PlayableHand, begin_hand, states
from games.engine.rules import Rules
from games.engine.standing import Standing
from games.engine.typed_cards import parse_cards

FORMAT = 1
SCORE_LIMIT = 1_000_000

Record = dict[str, Any]


def to_record(hand: PlayableHand) -> Record:
    return make_record(hand.rules, hand.deal, hand.view(NOBODY).standing, map(str, hand.actions))


def make_record(rules: Rules, deal: Deal, standing: Standing, actions: Iterable[str]) -> Record:
    record = {
        "format": FORMAT,
        "rules": rules.preset,
        "options": options_of(rules),
        "dealer": deal.dealer,
        "scores": list(standing.scores),
        "chips": list(standing.chips) or None,
        "hands_played": standing.hands,
        "hands": [" ".join(cards) for cards in deal.hands],
        "widow": " ".join(deal.widow),
        "turned": " ".join(deal.stock[-1:]),
        "stock": " ".join(deal.stock[:-1]),
        "actions": list(actions),
    }
    return {key: value for key, value in record.items() if value not in ({}, "", None)}


def from_record(record: object) -> PlayableHand:
    """Replay a record, or raise Malformed or Illegal naming the cause."""
    if not isinstance(record, dict):
        raise NotARecord("A hand record is a JSON object.")
    dealt, texts = _dealt(record), _list_of(str, record, "actions")
    reached: list[PlayableHand] = []
    try:
        reached.extend(states(dealt, map(parse_action, texts)))
    except PinochleError as error:
        number = len(reached)  # the deal is the first, so this counts actions from 1
        raise type(error)(f"Action {number} ({quoted(texts[number - 1])}): {error}") from error
    return reached[-1]


def report(hand: PlayableHand) -> dict[str, Any]:
    """Describe where a hand stands, as `pinochle replay` prints it."""
    result: dict[str, Any] | None = None
    if hand.result:
        result = {"outcome": hand.result.outcome, "points": list(hand.result.points)}
        if hand.result.shortfall:
            result["shortfall"] = hand.result.shortfall
        if hand.result.chips:
            result |= {"chips": list(hand.result.chips), "kitty": hand.result.kitty}
    view = hand.view(hand.turn)
    return {
        "phase": view.phase,
        "turn": None if hand.result else hand.turn,
        "legal": [str(action) for action in hand.legal],
        "meld": [meld.points for meld in view.melds],
        "result": result,
        "claim": [str(play(card)) for card in provable_claim(view)] or None,
    }


def _dealt(record: Record) -> PlayableHand:
    if "format" not in record:
        raise NotARecord('The record has no "format".')
    if type(record["format"]) is not int or record["format"] != FORMAT:
        raise Malformed(
            f"Unknown format {quoted(record['format'])}: it must be the whole number {FORMAT}."
        )
    rules = rules_for(_field(str, record, "rules"), _field(dict, record, "options", {}))
    deal = Deal(
        dealer=_field(int, record, "dealer"),
        hands=tuple(in_order(parse_cards(cards)) for cards in _list_of(str, record, "hands")),
        widow=in_order(parse_cards(_field(str, record, "widow", ""))),
        stock=_stock(record, rules) if rules.stock else (),
    )
    check_deal(deal, rules)
    return begin_hand(rules, deal, _standing(record, rules))


def _stock(record: Record, rules: Rules) -> Cards:
    turned, stock = (parse_cards(_field(str, record, key)) for key in ("turned", "stock"))
    if len(turned) != 1:
        raise Malformed(f'"turned" must be one card, not {len(turned)}.')
    if len(stock) != rules.stock - 1:
        raise Malformed(f"The stock must have {rules.stock - 1} cards, not {len(stock)}.")
    return stock + turned


def _standing(record: Record, rules: Rules) -> Standing:
    opening = Standing.opening(rules)
    scores = _numbers(record, "scores", opening.scores)
    chips = _numbers(record, "chips", opening.chips) if rules.is_for_chips else ()
    hands = _field(int, record, "hands_played", 0)
    if not 0 <= hands <= SCORE_LIMIT:
        raise Malformed(f'"hands_played" must be from 0 to {SCORE_LIMIT}.')
    return Standing(scores, chips, hands=hands)


def _numbers(record: Record, key: str, default: tuple[int, ...]) -> tuple[int, ...]:
    numbers = _list_of(int, record, key, list(default))
    if len(numbers) != len(default) or any(abs(number) > SCORE_LIMIT for number in numbers):
        raise Malformed(f'"{key}" must be {len(default)} numbers within ±{SCORE_LIMIT}.')
    return tuple(numbers)


_KINDS = {str: "text", int: "a whole number", list: "a list", dict: "an object"}


def _field(kind: type, record: Mapping[str, Any], key: str, default: Any = None) -> Any:
    value = default if record.get(key) is None else record[key]
    if value is None:
        raise Malformed(f'The record has no "{key}".')
    if type(value) is not kind:
        raise Malformed(f'"{key}" must be {_KINDS[kind]}.')
    return value


def _list_of(kind: type, record: Mapping[str, Any], key: str, default: Any = None) -> list[Any]:
    items: list[Any] = _field(list, record, key, default)
    for number, item in enumerate(items, start=1):
        if type(item) is not kind:
            raise Malformed(f'Item {number} of "{key}" must be {_KINDS[kind]}.')
    return items
