"""The top of a pad: the totals, whose deal it is, and the hand being played."""

from dataclasses import dataclass

from games.engine.cards import Suit
from games.engine.english import listed
from games.engine.result import Shortfall
from games.pad.models import Pad
from games.pad.presenters.sheet import totals_of
from games.pad.scoring import results
from games.pad.scoring.entries import HandEntry
from games.pad.scoring.pad_rules import PadRules
from games.presenters.rulebook import Rulebook


@dataclass(frozen=True)
class Side:
    name: str
    total: int
    points: int
    meld: int | None  # in the hand being played
    has_won: bool


@dataclass(frozen=True)
class Scoreboard:
    game: str
    sides: list[Side]
    kitty: int | None
    winners: str
    hand: int
    dealer: str
    bid: str
    trump: Suit
    needs: str
    why_play_on: str  # with a side past the target
    is_settled: bool  # by the meld, so that no tricks are played

    @classmethod
    def of(cls, pad: Pad) -> "Scoreboard":
        rules, (_, standing, winners) = pad.rules, pad.tally
        draft = (None if winners else pad.draft) or HandEntry()
        shows_meld = draft.meld and not rules.only_bidder_melds
        sides = [
            Side(
                name=name,
                total=totals_of(rules, standing)[side],
                points=rules.shown(standing.scores[side]),
                meld=rules.shown(draft.meld[side]) if shows_meld else None,
                has_won=side in winners,
            )
            for side, name in enumerate(pad.names)
        ]
        bidder = None if draft.bidder is None else pad.names[draft.bidder]
        return cls(
            game=Rulebook(rules.usual).in_brief,
            sides=sides,
            kitty=standing.kitty if rules.is_for_chips else None,
            winners=listed(pad.names[side] for side in winners) if winners else "",
            hand=pad.deals_made + 1,
            dealer=pad.dealers[pad.dealer],
            bid=f"{bidder} bid {rules.shown(draft.bid)}" if bidder else "",
            trump=draft.trump,
            needs=_needs(pad, draft) if bidder and draft.meld else "",
            why_play_on=_why_play_on(rules, standing.scores),
            is_settled=results.without_play(rules, draft) is not None,
        )


def _needs(pad: Pad, hand: HandEntry) -> str:
    rules, shown = pad.rules, pad.rules.shown
    if settled := results.without_play(rules, hand):
        return {
            None: "The meld alone makes it.",
            Shortfall.TOO_LITTLE_MELD: f"Set, with less than {rules.least_meld} in meld.",
            Shortfall.OUT_OF_REACH: "Set, since even every trick would not make it.",
        }[settled.shortfall]
    needs = "They need" if rules.usual.has_partners else "Needs"
    needed = max(hand.bid - hand.meld[hand.contract.bidder], rules.least_tricks)
    if needed > rules.trick_total:
        return f"{needs} {shown(needed)}, and the tricks hold only {shown(rules.trick_total)}."
    if hand.moon:
        return f"{needs} every trick, for the moon."
    return f"{needs} {shown(needed)} in tricks." if needed > 0 else f"{needs} only one trick."


def _why_play_on(rules: PadRules, scores: tuple[int, ...]) -> str:
    if not rules.target or max(scores) < rules.target:
        return ""
    if rules.bidder_out:
        return "Only a made bid can win"
    return "Nobody has won yet, so play on"
