"""Everything stored about a player, as JSON data."""

from typing import Any

from django.db.models import Prefetch

from games.models import Hand, Player, Seat
from games.services import daily


def everything(player: Player) -> dict[str, Any]:
    # A hand in play holds other people's cards, so it stays out until it is over.
    finished = Hand.objects.filter(finished_at__isnull=False).order_by("number")
    seats = player.seats.select_related("game").order_by("pk")
    seats = seats.prefetch_related("game__seats", Prefetch("game__hands", finished))
    user = player.user
    return {
        "name": player.name,
        "since": player.created_at,
        "account": user and {"name": user.username, "email": user.email, "since": user.date_joined},
        "settings": player.preferences,
        "games": [_game(seat, daily.may_see(player, seat.game.daily_id)) for seat in seats],
        "daily_results": [
            {"day": each.deal_id, "begun": each.started_at, "score": each.score, "bid": each.bid}
            for each in player.results.order_by("deal")
        ],
    }


def _game(seat: Seat, with_cards: bool) -> dict[str, Any]:
    game = seat.game
    return {
        "begun": game.created_at,
        "kind": game.kind,
        "rules": game.preset,
        "level": game.level,
        "status": game.status,
        "seat": seat.number,
        "standing": game.stored_standing,
        "winners": game.winners,
        "hands": [hand.record for hand in game.hands.all() if with_cards],
    }
