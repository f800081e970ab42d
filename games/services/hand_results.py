"""Storing what a finished hand counts toward: statistics, a leaderboard, or a club."""

from games.engine.cards import Cards
from games.engine.meld import best_meld
from games.engine.playable_hand import View
from games.engine.result import Result
from games.engine.rules import PRESETS
from games.engine.seat_view import SeatView
from games.models import Game, Hand, HandPlayed
from games.services import shared_results
from games.services.club_signals import club_hand_finished


def aces_and_meld(cards: Cards, preset: str) -> tuple[int, int]:
    """Return a hand's aces and meld. House rules are left out, so that hands can be compared."""
    return sum(card[0] == "A" for card in cards), best_meld(cards, PRESETS[preset]).points


def record(*, hand: Hand, view: View, result: Result) -> None:
    """For the transaction that finishes a hand. `hand.game` must be as it was read before it."""
    game = hand.game
    if not game.is_one_hand:
        _record_statistics(hand, view, result)
    elif game.is_practice:
        Game.objects.filter(pk=game.pk).update(kind=Game.Kind.PRACTICE)
    elif game.shared_deal:
        shared_results.record_try(game, game.shared_deal, view, result)
    if game.part_of:
        club_hand_finished.send(Game, game=Game.objects.get(pk=game.pk))


def _record_statistics(hand: Hand, view: View, result: Result) -> None:
    rows, contract = [], view.final_contract
    for seat in hand.game.seats.filter(player__isnull=False, stand_in=False):
        if hand.stood_in >> seat.number & 1:
            continue
        aces, dealt_meld = aces_and_meld(hand.deal.hands[seat.number], view.rules.preset)
        had_the_bid = contract is not None and contract.bidder == seat.number
        melded = had_the_bid if view.rules.only_bidder_melds else bool(view.trump)
        made: bool | None = result.outcome.bidder_won
        points: int | None = result.points[view.rules.side(seat.number)]
        if hand.has_handed_over(seat.number):  # only what was settled by then is theirs
            then = hand.replay(hand.handed_over[str(seat.number)]).view(seat.number)
            made, points = then.contract_made if isinstance(then, SeatView) else None, None
        rows.append(
            HandPlayed(
                seat=seat,
                hand=hand,
                aces=aces,
                dealt_meld=dealt_meld,
                meld=view.melds[seat.number].points if melded else None,
                made=made if had_the_bid else None,
                points=points,
                hinted=bool(hand.hinted >> seat.number & 1),
            )
        )
    HandPlayed.objects.bulk_create(rows)
