"""Determinization: turning a seat's view into evidence, and sampling deals that fit it."""

from collections import Counter

import numpy as np

from games.bots.heuristics import bidding, hand_value, meld_bids
from games.bots.heuristics.pass_order import Kind, kind_of
from games.bots.search import game_value, networks
from games.bots.search.encoding import FACE, mask, pile, rng
from games.bots.search.kernels import play_likelihood, sampler, structs
from games.bots.search.kernels.structs import ASIDE, BIT, NOBODY, Array, Record
from games.engine.bid_signals import signal_of
from games.engine.card_tracking import KnownCards, known_cards
from games.engine.cards import FACES, SUITS
from games.engine.common_state import Phase
from games.engine.seat_view import SeatView

BURN_IN = 16  # samples thrown away at the start of the chain
# Between two samples. In play, short rounds are more often accepted than long ones.
ROUNDS_BEFORE_PLAY, ROUNDS_IN_PLAY = 2, 6
# After a pass that was not seen: the cost, in bits, of each card of a kind in each hand.
BIDDER_AFTER_A_PASS = {Kind.TRUMP: -0.5, Kind.DIX: -0.5, Kind.ACE: -0.75, Kind.NINE: 1}
PARTNER_AFTER_A_PASS = {Kind.TRUMP: 5, Kind.DIX: 3, Kind.PINOCHLE_LEG: 1.5, Kind.ACE: 1.25}
KEPT_AGAINST_CUSTOM = 5
LIGHTER_SAVES = 20  # others are taken to save a partner on so much less than Normal, as Sharp does
_NO_LIMIT = 1 << 20


class DealSampler:
    """A Markov chain of deals. The same view and seed always give the same ones."""

    def __init__(self, view: SeatView, seed: int, for_the_game: bool = False) -> None:
        self.view, self.rules, self.rng = view, networks.trained(view.rules), rng(seed)
        tracked = known_cards(view)
        self.evidence: Record = np.zeros(1, structs.EVIDENCE)[0]
        _note_cards(self.evidence, view, tracked)
        _note_bidding(self.evidence, view)
        _note_passing(self.evidence, view)
        for_the_game = for_the_game and game_value.is_within_the_tables(view)
        if for_the_game:
            game_value.note_game(self.evidence, view)
        self.unit = game_value.unit(view.rules, for_the_game)

        self._chain = np.zeros(3, structs.DEAL)
        self._replayer = np.zeros(1, play_likelihood.REPLAYER)[0]
        faces = [FACE[card] for card in tracked.unplaced.elements()]
        piles = [seat for seat, room in enumerate(tracked.room) for _ in range(room)]
        self._chain["loose"] = len(faces)
        self._chain["faces"][0, : len(faces)] = faces
        self._chain["piles"][0, : len(faces)] = piles + [ASIDE] * (len(faces) - len(piles))
        sampler.begin(self.rules, self.evidence, self._chain, self.rng)
        self.deals(BURN_IN)

    def deals(self, number: int) -> Array:
        """Return piles by [deal, seat or ASIDE], as at the first lead, or as now if before it."""
        out = np.zeros((number, structs.MAX_SEATS + 1, structs.MAX_COPIES), np.int64)
        loose, is_in_play = int(self._chain["loose"][0]), bool(self.evidence["plays"])
        rounds, steps = (
            (ROUNDS_IN_PLAY, loose // 5 + 3) if is_in_play else (ROUNDS_BEFORE_PLAY, loose)
        )
        sampler.sample(
            self.rules, self.evidence, self._chain, self._replayer, self.rng, rounds, steps, out
        )
        return out


def _note_cards(evidence: Record, view: SeatView, tracked: KnownCards) -> None:
    plays = view.plays
    evidence["seat"], evidence["plays"] = view.seat, len(plays)
    evidence["history"][: len(plays)] = [FACE[play.card] for play in plays]
    evidence["trump"] = SUITS.index(view.trump) if view.trump else NOBODY
    evidence["declared"] = structs.SHOOTING if view.moon else structs.PLAYING_ON
    melded = view.phase in (Phase.CONCESSION, Phase.PLAY)
    evidence["known"][ASIDE] = pile(view.buried)
    for seat in range(view.rules.seats):
        played = Counter(play.card for play in plays if play.seat == seat)
        evidence["known"][seat] = pile((tracked.placed[seat] + played).elements())
        evidence["lacks"][seat] = mask(tracked.lacks[seat])
        has_shown = melded and (seat == view.bidder or not view.rules.only_bidder_melds)
        evidence["meld"][seat] = view.melds[seat].points if has_shown else NOBODY
    if view.widow:
        dealt = view.dealt_meld
        evidence["widow_seen"], evidence["widow"] = True, pile(view.widow)
        evidence["dealt_meld"] = dealt.points if dealt else NOBODY
        evidence["taken_in"] = pile(view.widow + (dealt.cards if dealt else ()))


def _allowance(view: SeatView, seat: int, spot: bidding.BiddingPosition) -> int:
    """How far beyond its hand's value another seat is taken to bid."""
    is_save = spot == bidding.BiddingPosition.SAVING_PARTNER
    more = hand_value.scaled(LIGHTER_SAVES, view.rules) if is_save else 0
    return bidding.limit_adjustment(view, seat, spot) + more


def _note_bidding(evidence: Record, view: SeatView) -> None:
    """Assume that the others bid much as Normal does."""
    rules = view.rules
    evidence["bidder"], evidence["bid"] = view.bidder, view.bid
    evidence["at_least"], evidence["less_than"] = -_NO_LIMIT, _NO_LIMIT
    if view.phase == Phase.BIDDING:
        for seat in range(rules.seats):
            allowances = {spot: _allowance(view, seat, spot) for spot in bidding.BiddingPosition}
            for holder, helped in np.ndindex(rules.seats + 1, 2):
                spot = bidding.position_of(view, seat, holder - 1, bool(helped))
                evidence["allowance"][seat, holder, helped] = allowances[spot]
    for seat in range(rules.seats if not view.trump else 0):
        if (meld := meld_bids.meld_suggested(view, seat)) != meld_bids.ANY_MELD:
            evidence["meld_range"][seat] = meld[0], meld[-1]

    holder, lowest, bidders = NOBODY, rules.lowest_bid, set()
    for number, (seat, amount) in enumerate(view.calls):
        spot = bidding.position_of(view, seat, holder, rules.partner_of(seat) in bidders)
        if amount and spot == bidding.BiddingPosition.OVER_PARTNER:
            # People outbid a partner on less than Normal does.
            spot = bidding.BiddingPosition.OPENING
        allowance = _allowance(view, seat, spot)
        if not amount:
            evidence["less_than"][seat] = lowest - allowance
        elif not view.dealer_stuck:
            signal = signal_of(view, number)
            expected = meld_bids.partner_holds_a_meld_bid(view, seat, number)
            if not (expected or (signal and signal.meld)):
                evidence["at_least"][seat] = max(evidence["at_least"][seat], amount - allowance)
            holder, lowest = seat, rules.bid_after(amount)
            bidders.add(seat)
    evidence["passed"] = sum(1 << seat for seat in view.passed)
    evidence["has_bid"] = sum(1 << seat for seat in bidders)


def _note_passing(evidence: Record, view: SeatView) -> None:
    """Assume that the others pass cards in the usual order."""
    if not view.rules.cards_passed:
        return
    evidence["passes_left"] = 0 if view.phase == Phase.PLAY else 1 if view.given else 2
    if evidence["passes_left"] == 2:
        return
    bidder, partner = view.bidder, view.rules.partner_of(view.bidder)
    # These two hands have changed since the bidding, so it says little about them.
    evidence["less_than"][[bidder, partner]], evidence["at_least"][partner] = _NO_LIMIT, -_NO_LIMIT
    if not view.given:
        priors = {bidder: BIDDER_AFTER_A_PASS, partner: PARTNER_AFTER_A_PASS}
    else:
        least_sent = min(max(kind_of(card, view.trump) for card in view.given), Kind.OTHER)
        priors = {partner: {kind: KEPT_AGAINST_CUSTOM for kind in Kind if kind < least_sent}}
    for seat, bits_by_kind in priors.items():
        for index, (kind, bits) in enumerate(bits_by_kind.items()):
            faces = mask(card for card in FACES if kind_of(card, view.trump) == kind)
            evidence["priors"][seat, index] = faces, int(BIT * bits)
