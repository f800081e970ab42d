"""Getting a seat back in another browser: by its personal link, or with approval."""

from datetime import timedelta

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from games.models import Claim, Game, Player, Seat
from games.models.game import new_code
from games.services import link_tokens, lobby, locks, permissions, rematches, seating
from games.services.errors import Refused

OPEN_FOR = timedelta(minutes=10)
MOST_OPEN = 4


def token(seat: Seat) -> str:
    return link_tokens.signed("personal link", seat.key)


def seat_for(game: Game, given: str) -> Seat | None:
    people = (seat for seat in game.seating if seat.player_id and seat.key)
    return next((seat for seat in people if constant_time_compare(token(seat), given)), None)


@transaction.atomic
def take_by_link(*, game: Game, given: str, player: Player) -> Game:
    """Move the seat to this player, in every rematch since too. Return the latest game."""
    locks.lock_player(player)
    with locks.locked_game(game) as game:
        if not (seat := seat_for(game, given)):
            raise Refused("That link no longer leads to a seat.")
        _give(game, seat, player)
    if game.rematch and seat_for(game.rematch, given):
        return take_by_link(game=game.rematch, given=given, player=player)
    return game


def open_claims(game: Game) -> QuerySet[Claim]:
    """Requests move on with a rematch, and can still be answered from the game before it."""
    recent = Claim.objects.filter(made_at__gt=timezone.now() - OPEN_FOR)
    return recent.filter(seat__game=rematches.latest(game)).select_related("seat").order_by("pk")


@transaction.atomic
def ask(*, game: Game, number: int, player: Player, name: str = "") -> None:
    """Ask for a person's seat or, giving a name, for a computer player's."""
    locks.lock_player(player)
    with locks.locked_game(rematches.latest(game)) as game:
        seat = _computer_at(game, number) if name else seating.person_at(game, number)
        _check_unseated(game, player)
        if open_claims(game).filter(seat=seat, player=player).exists():
            return
        Claim.objects.filter(seat__game=game, player=player).delete()
        if open_claims(game).count() >= MOST_OPEN:
            raise Refused("Several people are asking for seats already. Try again in a while.")
        seat.claims.create(player=player, name=name and lobby.unused_name(game, name, seat))


def _computer_at(game: Game, number: int) -> Seat:
    if seat := next((s for s in game.seating if s.number == number and not s.player_id), None):
        return seat
    raise Refused("No computer player has that seat now.")


@transaction.atomic
def decide(*, by: Seat, claim_id: int, approve: bool) -> None:
    if asker := Player.objects.filter(claims=claim_id).first():
        locks.lock_player(asker)
    with (
        locks.locked_game(by.game) as own_game,
        locks.locked_game(rematches.latest(own_game)) as game,
    ):
        if not Claim.objects.filter(pk=claim_id).exists():  # answered already, as by a second tap
            return
        if not (claim := open_claims(game).filter(pk=claim_id).first()):
            raise Refused("That request has run out. They can open the link and ask again.")
        if not permissions.may_decide(own_game, by, claim):
            owner = f"{claim.seat.name} or " if claim.seat.player_id else ""
            raise Refused(f"That is for {owner}the host to answer.")
        if not approve:
            claim.delete()
            return
        _give(game, claim.seat, claim.player)
        # A new link, so that anyone let in by mistake can be put out for good, the same way.
        key = new_code()
        if claim.name:
            _seat_latecomer(game, claim, key)
        else:
            _give_in_earlier_games(claim, key)


def _seat_latecomer(game: Game, claim: Claim, key: str) -> None:
    seat = claim.seat
    name = lobby.unused_name(game, claim.name, seat)
    game.seats.filter(pk=seat.pk).update(name=name, key=key, took_over_in=0)
    game.hands.update(stood_in=F("stood_in").bitor(1 << seat.number))  # those were not theirs


def _give_in_earlier_games(claim: Claim, key: str) -> None:
    """A seat keeps its key from one rematch to the next, which is how its others are found."""
    same = Seat.objects.filter(player=claim.seat.player_id, key=claim.seat.key)
    Game.objects.filter(seats__in=same).update(version=F("version") + 1)
    same.exclude(game__seats__player=claim.player).update(player=claim.player, key=key)
    Seat.objects.filter(pk=claim.seat_id).update(key=key)


def _give(game: Game, seat: Seat, player: Player) -> None:
    if seat.player_id != player.pk:
        _check_unseated(game, player)
    game.seats.filter(pk=seat.pk).update(
        player=player, stand_in=False, abandoned=False, seen_at=timezone.now()
    )
    seat.claims.all().delete()


def _check_unseated(game: Game, player: Player) -> None:
    if own := game.seat_of(player):
        raise Refused(f"This browser already holds {own.name}’s seat at this table.")
