"""Starting a game, and dealing its hands."""

import secrets
from typing import Any

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from games.engine.common_state import NOBODY
from games.engine.deal import Deal, deal_from
from games.engine.rules import Rules
from games.engine.standing import Standing
from games.models import Game, Hand, Player, Seat
from games.services import locks, seating
from games.services.errors import Refused, Stale
from games.services.permissions import check_in_charge, is_stalled


def shuffled_deal(rules: Rules, dealer: int) -> Deal:
    """Shuffle with the operating system's randomness, which no one can predict or repeat."""
    return deal_from(secrets.SystemRandom().sample(rules.pack, len(rules.pack)), dealer, rules)


def create_game(*, rules: Rules, **fields: Any) -> Game:
    opening = Standing.opening(rules).as_stored()
    return Game.objects.create(
        stored_rules=rules.as_stored(), preset=rules.preset, stored_standing=opening, **fields
    )


def already_started(player: Player, form_key: str, rules: Rules, level: str) -> Game | None:
    """Return the game that the same form has just started with the same choices, if it has.

    Call it with the player locked, so that two taps at once take turns.
    """
    latest = player.seats.select_related("game").order_by("-pk").first() if form_key else None
    if not latest or latest.abandoned or latest.game.is_over:
        return None
    game = latest.game
    return game if (game.form_key, game.rules, game.level) == (form_key, rules, level) else None


@transaction.atomic
def start_game(
    *,
    player: Player,
    rules: Rules,
    level: str,
    form_key: str = "",
    deal: Deal | None = None,
    seat: int = 0,
    **fields: Any,
) -> Game:
    """Seat a player with computer players."""
    locks.lock_player(player)
    if game := already_started(player, form_key, rules, level):
        return game
    game = create_game(rules=rules, level=level, form_key=form_key, **fields)
    begin(
        game=game, first=game.seats.create(number=seat, player=player, name=player.name), deal=deal
    )
    return game


def begin(*, game: Game, first: Seat, deal: Deal | None = None) -> None:
    """Fill the empty seats and deal. Unless the cards are given, `first` moves first."""
    seating.fill_with_computers(game=game, first=first)
    _deal(game, 1, deal or shuffled_deal(game.rules, game.rules.left_of(first.number, -1)))


def practise(*, player: Player, hand: Hand, seat: int, form_key: str = "") -> Game:
    """Deal a finished hand's cards again, for no score."""
    game = hand.game
    return start_game(
        player=player,
        rules=game.rules,
        deal=hand.deal,
        seat=seat,
        kind=Game.Kind.PRACTICE,
        level=game.level,
        shared_deal=game.shared_deal,
        form_key=form_key,
    )


def check_finished(hand: Hand) -> None:
    """Raise Refused unless another hand is due after this one."""
    if hand.game.is_over:
        raise Refused("This game is over.")
    if not hand.finished_at:
        raise Refused("This hand isn't over yet.")


@transaction.atomic
def deal_next(*, finished: Hand) -> Hand:
    check_finished(finished)
    game = finished.game
    deal = shuffled_deal(game.rules, finished.replay().view(NOBODY).next_dealer)
    return _deal(game, finished.number + 1, deal)


def _deal(game: Game, number: int, deal: Deal) -> Hand:
    unchanged = Game.objects.filter(pk=game.pk, hand_number=number - 1)
    if not unchanged.update(
        hand_number=number,
        status=Game.Status.PLAYING,
        played_at=timezone.now(),
        version=F("version") + 1,
    ):
        raise Stale
    game.refresh_from_db()
    return game.hands.create(
        number=number, stored_standing=game.stored_standing, **Hand.columns(deal)
    )


def mark_score_seen(*, seat: Seat, hand: int, move_on: bool = False) -> None:
    """The next hand is dealt when everyone has seen the score, or whoever is in charge moves on."""
    with locks.locked_game(seat.game) as game:
        if hand != game.hand_number:  # it has been dealt already
            return
        finished = game.hands.get(number=hand)
        check_finished(finished)
        game.seats.filter(pk=seat.pk).update(score_seen=hand)
        if not move_on:
            deal_if_all_have_seen(game)
            return
        if not is_stalled(game):
            check_in_charge(game, seat)
        deal_next(finished=finished)


def deal_if_all_have_seen(game: Game) -> None:
    playing = game.seats.filter(player__isnull=False, stand_in=False)
    if not playing.filter(score_seen__lt=game.hand_number).exists():
        deal_next(finished=game.hands.get(number=game.hand_number))
