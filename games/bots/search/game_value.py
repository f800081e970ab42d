"""Playing for the game: putting the standing, and the chances of winning from it, in evidence."""

from functools import cache
from pathlib import Path

import numpy as np

from games.bots.heuristics.average_meld import in_own_meld
from games.bots.heuristics.hand_value import has_long_hands
from games.bots.search import networks
from games.bots.search.encoding import shape_of
from games.bots.search.kernels import structs, win_chance
from games.bots.search.kernels.structs import Array, Record
from games.engine.rules import Rules
from games.engine.seat_view import SeatView

# What winning is worth: so much that early in a game, a point is still worth about a point.
GAME_IN_HANDS = 10  # a game is worth all the trick points of this many hands
MATCH_IN_CHIPS = 25


def tables_file(rules: Rules) -> Path:
    return Path(__file__).with_name("win_chances") / f"{shape_of(rules)}.npz"


@cache
def _tables(path: Path) -> dict[str, Array]:
    """See tools/win_chances.py for what each holds."""
    with np.load(path) as stored:
        return dict(stored)


def grid_step(rules: Rules) -> int:
    """The points or chips between two rows of a table."""
    if rules.is_for_chips:
        return 2
    # With higher meld values, a game is over in fewer hands.
    usual = 12 if has_long_hands(rules) else 40
    return usual // 2 + in_own_meld(usual // 2, rules)


def is_within_the_tables(view: SeatView) -> bool:
    """Further from the end than that, the best play for the game is just to play for points."""
    rules = view.rules
    if rules.target:
        return rules.target - max(view.scores) <= grid_step(rules) * structs.GRID * 3 // 4
    return view.hands_left <= len(_tables(tables_file(rules))["match"])


def unit(rules: Rules, for_the_game: bool) -> int:
    """What a point, or a chip where the game is played for chips, is worth in a payoff."""
    return structs.CHIP if rules.is_for_chips else structs.GAME_TO_HAND_RATIO if for_the_game else 1


def note_game(evidence: Record, view: SeatView) -> None:
    rules, side = view.rules, view.rules.side(view.seat)
    counts = view.chips or view.scores
    evidence["standing"] = [counts[(side + n) % rules.sides] for n in range(3)]
    evidence["grid_step"] = grid_step(rules)
    worth = MATCH_IN_CHIPS if rules.is_for_chips else GAME_IN_HANDS * rules.trick_total
    evidence["game_worth"] = worth * unit(rules, for_the_game=True)
    next_dealer = rules.left_of(view.dealer)
    for name, dealer in (("if_redealt", view.dealer), ("if_passed_out", next_dealer)):
        _note_table(evidence, view, dealer, view.hands_left)
        chance = win_chance.chance_after(
            networks.trained(rules), evidence, 0, 0, 0, win_chance.NOBODY_MADE_IT
        )
        evidence[name] = evidence["game_worth"] * chance // structs.CERTAIN
    # This table is the one that stays in the evidence, for hands that are played.
    _note_table(evidence, view, next_dealer, view.hands_left - 1)


def _note_table(evidence: Record, view: SeatView, dealer: int, hands_left: int) -> None:
    """Note how the game ends, and the chances before a hand that `dealer` deals."""
    rules, tables = view.rules, _tables(tables_file(view.rules))
    we_deal = int(rules.side(dealer) == rules.side(view.seat))
    if rules.target:
        evidence["ending"] = structs.AT_A_TARGET
        by_dealer = tables["target"][int(rules.bidder_out)]
    elif hands_left:
        evidence["ending"] = structs.AFTER_MORE_HANDS
        by_dealer = tables["match"][hands_left - 1]
    else:
        evidence["ending"] = structs.AFTER_THIS_HAND
        return
    evidence["chances"] = by_dealer[we_deal % len(by_dealer)]
