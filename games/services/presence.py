"""Who is at a table of friends, who is in charge, and going on without someone."""

from datetime import timedelta

from django.db.models import F
from django.utils import timezone

from games.models import Game, Seat
from games.services import dealing, seating
from games.services.errors import Refused
from games.services.permissions import check_in_charge, is_stalled, may_stand_in

WRITTEN_EVERY = timedelta(seconds=15)

PHRASES = ("Nice one", "Sorry, partner", "Thank you", "Well played", "Oh dear", "Back in a minute")


def mark_seen(*, seat: Seat) -> None:
    now, was_away = timezone.now(), seat.is_away
    if now - seat.seen_at < WRITTEN_EVERY:
        return
    Seat.objects.filter(pk=seat.pk).update(seen_at=now)
    seat.seen_at = now
    if was_away:
        Game.objects.filter(pk=seat.game_id).update(version=F("version") + 1)


def stand_in(*, by: Seat, number: int) -> None:
    with seating.locked(by.game) as game:
        seat = seating.person_at(game, number)
        if seat.stand_in:
            return
        if not may_stand_in(game, by, seat):
            check_in_charge(game, by)
            raise Refused("A computer can’t stand in there: someone must be left playing.")
        game.seats.filter(pk=seat.pk).update(stand_in=True)
        _deal_if_all_have_seen(game)


def abandon(*, seat: Seat) -> None:
    """Stop offering a game to its player. They keep its hands, and may still come back to it."""
    with seating.locked(seat.game) as game:
        if game.in_lobby:
            seating.vacate(seat=seat)
        elif not game.is_over:
            others_play = any(not each.computer_plays for each in game.seating if each != seat)
            game.seats.filter(pk=seat.pk).update(abandoned=True, stand_in=others_play)
            if others_play:
                _deal_if_all_have_seen(game)


def hand_back(*, by: Seat, number: int) -> None:
    with seating.locked(by.game) as game:
        if number != by.number:
            check_in_charge(game, by)
        game.seats.filter(number=number).update(stand_in=False, abandoned=False)


def mark_score_seen(*, seat: Seat, hand: int, move_on: bool = False) -> None:
    """The next hand is dealt when everyone has seen the score, or whoever is in charge moves on."""
    with seating.locked(seat.game) as game:
        if hand != game.hand_number:  # it has been dealt already
            return
        finished = game.hands.get(number=hand)
        dealing.check_finished(finished)
        game.seats.filter(pk=seat.pk).update(score_seen=hand)
        if not move_on:
            _deal_if_all_have_seen(game)
            return
        if not is_stalled(game):
            check_in_charge(game, seat)
        dealing.deal_next(finished=finished)


def _deal_if_all_have_seen(game: Game) -> None:
    playing = game.seats.filter(player__isnull=False, stand_in=False)
    if not playing.filter(score_seen__lt=game.hand_number).exists():
        dealing.deal_next(finished=game.hands.get(number=game.hand_number))


def say(*, by: Seat, phrase: str) -> None:
    if phrase not in PHRASES:
        raise Refused("Choose one of the set phrases.")
    with seating.locked(by.game) as game:
        game.seats.filter(pk=by.pk).update(phrase=phrase, said_at=timezone.now())
