"""Catching wrong entries. Each check raises Malformed, with figures as the table says them."""

from collections.abc import Sequence

from games.engine.errors import Malformed
from games.engine.possible_meld import could_hold
from games.pad.scoring.entries import HandEntry
from games.pad.scoring.pad_rules import PadRules

MOST_MELD = 20_000  # at a table whose hands the pad can't know


def check_bid(rules: PadRules, bid: int) -> None:
    shown = rules.shown
    if bid < rules.lowest_bid:
        raise Malformed(f"The lowest bid is {shown(rules.lowest_bid)}, and {shown(bid)} is less.")
    if bid > rules.highest_bid:
        raise Malformed(f"The highest bid is {shown(rules.highest_bid)}.")
    if bid not in rules.bids:
        below = max(each for each in rules.bids if each < bid)
        above = rules.bid_after(below)
        raise Malformed(
            f"Bids go from {shown(below)} to {shown(above)}, so {shown(bid)} can’t be bid."
        )


def check_meld(rules: PadRules, hand: HandEntry, names: Sequence[str]) -> None:
    for side, (name, meld) in enumerate(zip(names, hand.meld, strict=True)):
        said = f"{rules.shown(meld)} for {name}"
        if meld and rules.only_bidder_melds and side != hand.bidder:
            raise Malformed(f"Only the bidder melds in this game, so it can’t be {said}.")
        if meld % rules.meld_step:
            raise Malformed(f"Meld goes by {rules.shown(rules.meld_step)}s, so it can’t be {said}.")
        if not (could_hold(rules.usual, meld) if rules.has_usual_hands else meld <= MOST_MELD):
            raise Malformed(f"No cards could make a meld of {said}.")


def check_moon(rules: PadRules, hand: HandEntry) -> None:
    if hand.moon and hand.meld[hand.contract.bidder] + rules.trick_total < hand.bid:
        raise Malformed("The moon can’t be shot: even every trick would not make the bid.")


def filled_tricks(
    rules: PadRules, typed: Sequence[int | None], bidder: int | None
) -> tuple[int, ...]:
    """Give the points that are left to the side that was left blank."""
    shown, total = rules.shown, rules.trick_total
    blank = [side for side, points in enumerate(typed) if points is None]
    tricks = [points or 0 for points in typed]
    for points in tricks:
        if points % rules.trick_step:
            raise Malformed(
                f"Tricks go by {shown(rules.trick_step)}s, so they can’t be {shown(points)}."
            )
    if sum(tricks) > total or (not blank and sum(tricks) != total):
        raise Malformed(
            f"The tricks add up to {shown(sum(tricks))}, but there are {shown(total)} in all."
        )
    if rules.is_for_chips and bidder not in blank:  # the defenders' decide nothing
        return tuple(points if side == bidder else 0 for side, points in enumerate(tricks))
    if len(blank) > 1 and sum(tricks) < total:
        whose = "the bidder’s tricks" if rules.is_for_chips else "the tricks of every side but one"
        raise Malformed(f"Type {whose}.")
    if blank:
        tricks[blank[0]] = total - sum(tricks)
    return tuple(tricks)


def check_buried(rules: PadRules, hand: HandEntry) -> None:
    most = rules.widow * max(rules.card_points)
    if hand.only_buried and hand.tricks[hand.contract.bidder] > most:
        raise Malformed(f"Buried cards alone can’t count more than {rules.shown(most)}.")
