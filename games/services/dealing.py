"""Starting a game, and dealing its hands."""

import secrets

from django.db import transaction
from django.utils import timezone

from games.engine.deal import Deal, deal_from
from games.engine.rules import Rules
from games.engine.standing import Standing
from games.models import Game, Hand, Player, Seat
from games.services import moves
from games.services.errors import Refused, Stale

COMPUTERS = {3: ("Cliff", "Floyd"), 4: ("Cliff", "Marge", "Floyd")}  # clockwise from the person


def shuffled_deal(rules: Rules, dealer: int) -> Deal:
    """Shuffle with the operating system's randomness, which no one can predict or repeat."""
    return deal_from(secrets.SystemRandom().sample(rules.pack, len(rules.pack)), dealer, rules)


def start_game(*, player: Player, rules: Rules, level: str, deal: Deal | None = None) -> Game:
    """Seat a player with computer players. The last seat deals first, so the player opens."""
    with transaction.atomic():
        game = Game.objects.create(
            stored_rules=rules.as_stored(),
            preset=rules.preset,
            level=level,
            stored_standing=Standing.opening(rules).as_stored(),
        )
        Seat.objects.bulk_create(
            Seat(game=game, number=number, name=name, player=None if number else player)
            for number, name in enumerate((player.name, *COMPUTERS[rules.seats]))
        )
        hand = _deal(game, deal or shuffled_deal(rules, rules.seats - 1))
    moves.let_computers_play(hand=hand)
    return game


def deal_next(*, finished: Hand) -> Hand:
    game = finished.game
    if game.is_over:
        raise Refused("This game is over.")
    if not finished.finished_at:
        raise Refused("This hand isn't over yet.")
    with transaction.atomic():
        hand = _deal(game, shuffled_deal(game.rules, game.rules.left_of(finished.dealer)), finished)
    return moves.let_computers_play(hand=hand)


def _deal(game: Game, deal: Deal, previous: Hand | None = None) -> Hand:
    dealt = previous.number if previous else 0
    unchanged = Game.objects.filter(pk=game.pk, hand_number=dealt, status=Game.Status.PLAYING)
    if not unchanged.update(hand_number=dealt + 1, played_at=timezone.now()):
        raise Stale
    game.refresh_from_db()
    return game.hands.create(
        number=game.hand_number,
        dealer=deal.dealer,
        cards=[" ".join(cards) for cards in (*deal.hands, deal.widow)],
        stored_standing=game.stored_standing,
    )
