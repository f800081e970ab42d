"""Shared deals: making one, trying it, and who may see it."""

import secrets
from datetime import date
from typing import NamedTuple

from django.db import IntegrityError, transaction

from games import daily_clock
from games.bots import levels
from games.engine.actions import DRAW, parse_action
from games.engine.playable_hand import PlayableHand, begin_hand, states
from games.engine.result import Result
from games.engine.rules import PARTNERSHIP, Rules
from games.models import Game, Player, SharedDeal, SharedReply, SharedResult
from games.services import bot_moves, deal_pick, dealing, locks
from games.services.errors import Refused

SEAT, LEVEL = SharedDeal.SEAT, SharedDeal.LEVEL
CANDIDATES = 12
STILL_SECRET = (
    "That hand is still being played. Its cards stay secret until you have finished it "
    "yourself, or until an hour after its last day ends."
)

Replies = dict[str, list[str]]  # the other seats' moves, by the hash of the moves before them


class Played(NamedTuple):
    hand: PlayableHand
    result: Result


class Prepared(NamedTuple):
    """A deal that is not stored yet, since computer players think outside any transaction."""

    deal: SharedDeal
    played: dict[str, Played]  # by each level that has sat in the player's seat
    replies: Replies


def prepare(rules: Rules, last_day: date, played_by: tuple[str, ...] = (LEVEL,)) -> Prepared:
    dealers = (secrets.randbelow(rules.seats) for _ in range(CANDIDATES))
    cards = deal_pick.most_decisions(
        rules, (dealing.shuffled_deal(rules, dealer) for dealer in dealers), SEAT
    )
    replies: Replies = {}
    played = {level: _play(begin_hand(rules, cards), level, replies) for level in played_by}
    deal = SharedDeal(
        last_day=last_day,
        stored_rules=rules.as_stored(),
        par=played[LEVEL].result.one_hand_score(SEAT),
        **SharedDeal.columns(cards),
    )
    return Prepared(deal, played, replies)


def _play(hand: PlayableHand, level: str, replies: Replies) -> Played:
    """Play the player's seat, and note the replies, so that the same moves always meet the same."""
    while not hand.result:
        if _is_players_choice(hand):
            hand = hand.apply(levels.choose(hand.view(SEAT), level))
            continue
        after = bot_moves.moves_hash(hand.actions)
        if after not in replies:
            replies[after] = _reply(hand)
        *_, hand = states(hand, map(parse_action, replies[after]))
    return Played(hand, hand.result)


def _is_players_choice(hand: PlayableHand) -> bool:
    return hand.turn == SEAT and hand.legal != [DRAW]


def _reply(hand: PlayableHand) -> list[str]:
    before = len(hand.actions)
    while not hand.result and not _is_players_choice(hand):
        hand = hand.apply(levels.choose(hand.view(hand.turn), LEVEL))
    return [str(action) for action in hand.actions[before:]]


@transaction.atomic
def store(prepared: Prepared) -> SharedDeal:
    prepared.deal.save()
    SharedReply.objects.bulk_create(
        SharedReply(deal=prepared.deal, after=after, actions=actions)
        for after, actions in prepared.replies.items()
    )
    return prepared.deal


def daily_deal(day: date) -> SharedDeal:
    """Return the day's deal, making it on first use. Of two made at once, the first is kept."""
    if found := SharedDeal.objects.filter(day=day).first():
        return found
    prepared = prepare(PARTNERSHIP, day)
    prepared.deal.day = day
    try:
        return store(prepared)
    except IntegrityError:
        return SharedDeal.objects.get(day=day)


def start_or_resume(*, player: Player, deal: SharedDeal) -> Game:
    """Start or resume the try that counts; if there can be none, start or resume practice."""
    first_try = player.counted_results.filter(deal=deal).first()
    if first_try and not first_try.game.is_over:
        return first_try.game
    if not first_try and daily_clock.today() <= deal.last_day:
        return _start_first_try(player, deal)
    if not may_see(player, deal):
        raise Refused(STILL_SECRET)
    with transaction.atomic():
        locks.lock_player(player)
        playing = deal.game_set.filter(seats__player=player, status=Game.Status.PLAYING)
        return playing.first() or _start(player, deal, Game.Kind.PRACTICE)


def _start_first_try(player: Player, deal: SharedDeal) -> Game:
    try:
        with transaction.atomic():
            game = _start(player, deal, Game.Kind.DAILY if deal.day else Game.Kind.DUPLICATE)
            signed_in = player.user_id is not None
            SharedResult.objects.create(deal=deal, player=player, game=game, signed_in=signed_in)
    except IntegrityError:  # another tab got there first
        return player.counted_results.get(deal=deal).game
    return game


def _start(player: Player, deal: SharedDeal, kind: str) -> Game:
    return dealing.start_game(
        player=player,
        rules=deal.rules,
        deal=deal.deal,
        seat=SEAT,
        kind=kind,
        level=LEVEL,
        shared_deal=deal,
        hints_allowed=False,
    )


def may_see(player: Player | None, deal: SharedDeal | None) -> bool:
    """Whether someone may see a deal's cards, or anyone's play of them. Yes, if it isn't shared."""
    if deal is None or not deal.is_open:
        return True
    return bool(player and player.results.filter(deal=deal, score__isnull=False).exists())
