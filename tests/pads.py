"""Score pads for tests, and what a scorer would type for a hand that the engine has played."""

from games.engine.result import Outcome, Shortfall
from games.engine.rules import PARTNERSHIP
from games.pad import services
from games.pad.models import Pad
from games.pad.scoring.entries import HandEntry

MADE = {"bidder": 0, "bid": 250, "trump": "H", "meld": [190, 60], "tricks": [150, 100]}
ENDINGS = {
    Outcome.PASSED_OUT: "passed-out",
    Outcome.THROWN_IN: "thrown-in",
    Outcome.SINGLE_BETE: "bidder-conceded",
    Outcome.DEFENDERS_CONCEDED: "defenders-conceded",
}


def pad_of(player, hands=0, rules=PARTNERSHIP, names=("Ann & Cora", "Bob & Dev")):
    """The first side makes 340 in each hand, so a usual game is over after five."""
    pad = services.start(player=player, rules=rules, names=names)
    return with_hands(pad, hands)


def with_hands(pad, hands, winner=0):
    def turned(*figures):
        figures = (*figures, *[0] * (len(pad.names) - 2))
        return figures[-winner:] + figures[:-winner]

    entry = HandEntry(
        bidder=winner,
        bid=pad.rules.lowest_bid,
        trump="H",
        meld=turned(190, 60),
        tricks=turned(150, 100),
    )
    for _ in range(hands):
        services.write(pad=pad, player=pad.scorer, number=None, entry=entry)
    return Pad.objects.get(pk=pad.pk)


def totals(page):
    return [int(each["data-total"]) for each in page.select("[data-total]")]


def typed_for(hand):
    """Only what the table could see and count: the pad must work out the outcome for itself."""
    rules, result, sides = hand.rules, hand.result, range(hand.rules.sides)
    tricks = [hand.taken_by(side) for side in sides]
    typed = {"trump": hand.trump, "meld": [rules.shown(hand.meld_of(side)) for side in sides]}
    if rules.has_bidding:
        bidder = rules.side(hand.bidder)
        no_marriage = result.shortfall == Shortfall.NO_MARRIAGE
        typed["ending"] = "no-marriage" if no_marriage else ENDINGS.get(result.outcome, "played")
        typed |= {"bidder": bidder, "bid": rules.shown(hand.bid), "moon": "on" * hand.moon}
        typed["only_buried"] = "on" * (not hand.tricks_of(bidder))
        tricks[bidder] += rules.count(hand.buried)
    if len(hand.plays) == len(rules.pack) - rules.widow:
        typed["tricks"] = [rules.shown(points) for points in tricks]
        typed["worthless_tricks"] = [s for s in sides if hand.tricks_of(s) and not tricks[s]]
    return typed
