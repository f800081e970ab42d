"""The kinds of decision, by which puzzles are sorted and mistakes are counted."""

from collections.abc import Sequence
from enum import StrEnum

from games.engine.rules import Rules

ENDING = 4  # tricks


class Kind(StrEnum):
    LEAD = "lead"
    FOLLOWING = "following"
    ENDING = "ending"
    BID = "bid"
    PASSING = "passing"
    BURYING = "burying"
    TRUMP = "trump"
    GIVING_UP = "giving-up"  # or going for the moon
    DECLARING = "declaring"  # in two-hand

    @property
    def is_play(self) -> bool:
        """Everything else counts as part of the bidding."""
        return self in (Kind.LEAD, Kind.FOLLOWING, Kind.ENDING, Kind.DECLARING)


_BY_VERB = {
    **dict.fromkeys(("bid", "pass", "redeal"), Kind.BID),
    **dict.fromkeys(("concede", "continue", "throw-in", "moon"), Kind.GIVING_UP),
    **dict.fromkeys(("meld", "dix", "draw"), Kind.DECLARING),
    "give": Kind.PASSING,
    "bury": Kind.BURYING,
    "trump": Kind.TRUMP,
}


def kind_of(rules: Rules, earlier: Sequence[str], move: str) -> Kind:
    """It reads a record's words, so that a hundred hands can be sorted without replaying them."""
    if kind := _BY_VERB.get(move.split()[0]):
        return kind
    played = sum(each.startswith("play") for each in earlier)
    if len(rules.pack) - rules.widow - played <= ENDING * rules.seats:
        return Kind.ENDING
    return Kind.FOLLOWING if played % rules.seats else Kind.LEAD
