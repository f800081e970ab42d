"""Everything stored about a player, as JSON."""

import json
from collections.abc import Iterator
from typing import Any, cast

from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import F

from games.engine.options import options_of
from games.models import Player, Review, Seat
from games.services.player_signals import data_wanted


def everything(player: Player) -> Iterator[str]:
    """Yield one JSON object in pieces, so that thousands of games are never in memory at once."""
    user, daily = player.user, player.counted_results.exclude(deal__day=None)
    about = {
        "name": player.name,
        "since": player.created_at,
        "account": user and {"name": user.username, "email": user.email, "since": user.date_joined},
        "settings": player.preferences,
        "rule_sets": [
            {"name": each.title, "rules": each.rules.preset, "options": options_of(each.rules)}
            for each in player.rule_sets.all()
        ],
        "daily_results": [
            {"day": each.deal.day, "begun": each.started_at, "score": each.score, "bid": each.bid}
            for each in daily.select_related("deal").order_by("deal__day")
        ],
    }
    for _, more in data_wanted.send(Player, player=player):
        about |= cast(dict[str, Any], more)
    yield _json(about).removesuffix("}") + ', "games": ['
    for index, seat in enumerate(player.seats.select_related("game").order_by("pk").iterator(100)):
        yield (", " if index else "") + _json(_game(seat))
    yield "]}"


def _json(data: object) -> str:
    return json.dumps(data, cls=DjangoJSONEncoder, ensure_ascii=False)


def _game(seat: Seat) -> dict[str, Any]:
    game = seat.game
    # A hand in play holds other people's cards, so it stays out until it is over.
    finished = game.hands.filter(finished_at__isnull=False).order_by("number")
    reviews = Review.objects.filter(hand__game=game, seat=seat.number).order_by("hand__number")
    return {
        "begun": game.created_at,
        "kind": game.kind,
        "rules": game.preset,
        "level": game.level,
        "status": game.status,
        "seat": seat.number,
        "standing": game.stored_standing,
        "winners": game.winners,
        "hands": [hand.record for hand in finished],
        "reviews": list(reviews.values("id", "verdicts", hand_number=F("hand__number"))),
    }
