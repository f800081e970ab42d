"""Duplicate events: starting one, dealing its boards, and playing them in turn."""

from datetime import date, timedelta
from typing import NamedTuple

from django.db import IntegrityError, transaction

from games import daily_clock
from games.bots import levels
from games.clubs.models import Board, Club, Event
from games.clubs.services.locks import locked_club
from games.engine.rules import PRESETS, Rules
from games.models import Game, Player, SharedDeal
from games.services import shared_deals, shared_results
from games.services.errors import Refused

WEEKLY_BOARDS = 8
WEEKLY_GAMES = ("partnership", "cutthroat", "passing", "two-hand", "double-deck", "auction")
MOST_BOARDS = 24
MOST_DAYS = 60
MOST_OPEN = 5  # in one club


def this_week() -> Event:
    """From Monday to Sunday. It is not stored until someone plays it."""
    today = daily_clock.today()
    sunday = today + timedelta(days=6 - today.weekday())
    rules = PRESETS[WEEKLY_GAMES[sunday.toordinal() // 7 % len(WEEKLY_GAMES)]]
    unplayed = Event(stored_rules=rules.as_stored(), board_count=WEEKLY_BOARDS, last_day=sunday)
    return Event.objects.filter(club=None, last_day=sunday).first() or unplayed


def stored(event: Event) -> Event:
    if event.pk:
        return event
    fields = {"stored_rules": event.stored_rules, "board_count": event.board_count}
    return Event.objects.get_or_create(club=None, last_day=event.last_day, defaults=fields)[0]


def start(*, club: Club, rules: Rules, boards: int, last_day: date, form_key: str = "") -> Event:
    fields = {"stored_rules": rules.as_stored(), "board_count": boards, "last_day": last_day}
    with locked_club(club.pk) as club:
        if form_key and (event := club.events.filter(form_key=form_key, **fields).first()):
            return event  # a second tap
        if club.events.filter(last_day__gte=daily_clock.today()).count() >= MOST_OPEN:
            raise Refused(f"A club can have {MOST_OPEN} events open at once.")
        return club.events.create(form_key=form_key, **fields)


class NextBoard(NamedTuple):
    number: int
    is_begun: bool


def next_board(event: Event, player: Player | None) -> NextBoard | None:
    """The first board that the player can still finish in time."""
    tries = player.counted_results.filter(deal__board__event=event) if player and event.pk else None
    scores = {} if tries is None else dict(tries.values_list("deal__board__number", "score"))
    for number in range(1, event.board_count + 1):
        may_play = event.is_open if number in scores else event.takes_new_tries
        if scores.get(number) is None and may_play:
            return NextBoard(number, is_begun=number in scores)
    return None


def play(*, event: Event, player: Player) -> Game | None:
    """Start or resume the player's next board, if one is left."""
    if not (board := next_board(event, player)):
        return None
    return shared_deals.start_or_resume(player=player, deal=_board(event, board.number).deal)


def _board(event: Event, number: int) -> Board:
    """Deal it on first use. Of two dealt at once, the first is kept."""
    if found := event.boards.filter(number=number).first():
        return found
    prepared = shared_deals.prepare(event.rules, event.last_day, played_by=levels.LEVELS)
    played = prepared.played.items()
    scores = {level: each.result.one_hand_score(SharedDeal.SEAT) for level, each in played}
    actions = {level: list(map(str, each.hand.actions)) for level, each in played}
    try:
        with transaction.atomic():
            deal = shared_deals.store(prepared)
            return event.boards.create(
                deal=deal, number=number, computer_scores=scores, computer_actions=actions
            )
    except IntegrityError:
        if found := event.boards.filter(number=number).first():
            return found
        raise Refused("This event has been deleted.") from None


@transaction.atomic
def delete(*, event: Event) -> None:
    """Its players keep their hands, as practice."""
    games = Game.objects.filter(shared_deal__board__event=event)
    games.update(shared_deal=None, kind=Game.Kind.PRACTICE)
    SharedDeal.objects.filter(board__event=event).delete()
    event.delete()


def keep_scores_of(*, player: Player) -> None:
    """Before a player is deleted, leave their scores on the boards with no name."""
    on_boards = player.results.filter(deal__board__isnull=False)
    for pk, deal_id in on_boards.values_list("pk", "deal"):
        with transaction.atomic():
            shared_results.lock_deal(deal_id)
            if (result := on_boards.filter(pk=pk).first()) and result.is_ranked:
                board = Board.objects.get(pk=deal_id)
                board.former_scores[f"former-{player.pk}"] = result.score
                board.save(update_fields=["former_scores"])
                shared_results.withdraw(result=result)
