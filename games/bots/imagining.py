"""From a seat's view to the deals it could be looking at."""

from collections import Counter

import numpy as np

from games.bots import bidding, counting
from games.bots.encoding import FACE, dice, encoded, mask, pile
from games.bots.kernels import layout, sampler
from games.bots.kernels.layout import ASIDE, NOBODY, Array, Record
from games.bots.memory import Memory, remember
from games.engine.cards import SUITS
from games.engine.view import SeatView

NEAR_THE_END = 2  # a side is near the target within the tricks of this many hands
_NO_LIMIT = 1 << 20


def imagine(view: SeatView, deals: int, seed: int, for_the_game: bool) -> tuple[Record, Array]:
    """Return the seat's evidence, and [deal, seat or ASIDE] the pile there at the first lead."""
    memory = remember(view)
    evidence = np.zeros(1, layout.EVIDENCE)[0]
    _note_cards(evidence, view, memory)
    _note_bidding(evidence, view)
    if for_the_game:
        _note_score(evidence, view)

    chain = np.zeros(3, layout.DEAL)
    faces = [FACE[card] for card in memory.unplaced.elements()]
    piles = [seat for seat, room in enumerate(memory.room) for _ in range(room)]
    chain["loose"] = len(faces)
    chain["faces"][0, : len(faces)] = faces
    chain["piles"][0, : len(faces)] = piles + [ASIDE] * (len(faces) - len(piles))
    out = np.zeros((deals, layout.MAX_SEATS + 1, layout.MAX_COPIES), np.int64)
    position = np.zeros(1, layout.POSITION)[0]
    sampler.imagine(encoded(view.rules), evidence, chain, position, dice(seed), out)
    return evidence, out


def _note_cards(evidence: Record, view: SeatView, memory: Memory) -> None:
    plays = view.plays
    evidence["seat"], evidence["plays"] = view.seat, len(plays)
    evidence["history"][: len(plays)] = [FACE[play.card] for play in plays]
    evidence["trump"] = SUITS.index(view.trump) if view.trump else NOBODY
    evidence["known"][ASIDE] = pile(view.buried)
    for seat in range(view.rules.seats):
        played = Counter(play.card for play in plays if play.seat == seat)
        evidence["known"][seat] = pile((memory.placed[seat] + played).elements())
        evidence["lacks"][seat] = mask(memory.lacks[seat])
        has_shown = view.trump and (seat == view.bidder or not view.rules.only_bidder_melds)
        evidence["meld"][seat] = view.melds[seat].points if has_shown else NOBODY
    if view.widow and view.dealt_meld:
        evidence["widow_seen"], evidence["dealt_meld"] = True, view.dealt_meld.points
        evidence["widow"] = pile(view.widow)
        evidence["taken_in"] = pile(view.widow + view.dealt_meld.cards)


def _note_bidding(evidence: Record, view: SeatView) -> None:
    """Take the others to bid much as Normal does."""
    rules = view.rules
    evidence["bidder"], evidence["bid"] = view.bidder, view.bid
    evidence["at_least"], evidence["less_than"] = -_NO_LIMIT, _NO_LIMIT
    stretch = evidence["stretch"]
    if not view.trump:
        for seat, holder, helped in np.ndindex(rules.seats, rules.seats + 1, 2):
            spot = bidding.spot(view, seat, holder - 1, bool(helped))
            stretch[seat, holder, helped] = bidding.STRETCH[spot]

    holder, lowest, bidders = NOBODY, rules.lowest_bid, set()
    for seat, amount in view.calls:
        spot = bidding.spot(view, seat, holder, rules.left_of(seat, rules.sides) in bidders)
        allowance = counting.average_help(rules) + bidding.STRETCH[spot]
        if not amount:
            evidence["less_than"][seat] = lowest - allowance
        elif not view.dealer_stuck:
            evidence["at_least"][seat] = max(evidence["at_least"][seat], amount - allowance)
            holder, lowest = seat, amount + rules.bid_step
            bidders.add(seat)
    evidence["passed"] = sum(1 << seat for seat in view.passed)
    evidence["has_bid"] = sum(1 << seat for seat in bidders)


def _note_score(evidence: Record, view: SeatView) -> None:
    rules = view.rules
    if rules.target and max(view.scores) + NEAR_THE_END * rules.trick_total >= rules.target:
        evidence["target"] = rules.target
        evidence["our_score"] = view.scores[rules.side(view.seat)]
        evidence["their_score"] = view.scores[rules.side(view.seat + 1)]
