"""The Daily Deal: making it, trying it, and who may see it."""

import secrets
from datetime import date

from django.db import IntegrityError, transaction

from games import daily_clock
from games.bots import levels
from games.engine.playable_hand import PlayableHand, begin_hand
from games.engine.rules import PARTNERSHIP, Rules
from games.models import DailyDeal, DailyReply, DailyResult, Game, Player
from games.services import bot_moves, daily_pick, dealing, locks
from games.services.errors import Refused

LEVEL, SEAT = "sharp", DailyDeal.SEAT
CANDIDATES = 12
STILL_SECRET = (
    "That Daily Deal is still being played. Its cards stay secret until you have finished it "
    "yourself, or until an hour after its day ends."
)


def get_or_create_deal(day: date) -> DailyDeal:
    """Return the day's deal, making it on first use. Of two made at once, the first is kept."""
    if found := DailyDeal.objects.filter(day=day).first():
        return found
    rules = PARTNERSHIP
    shuffled = (dealing.shuffled_deal(rules, secrets.randbelow(4)) for _ in range(CANDIDATES))
    deal = daily_pick.most_decisions(rules, shuffled, SEAT)
    par, answers = _play_for_par(begin_hand(rules, deal))
    with transaction.atomic():
        fields = {"stored_rules": rules.as_stored(), "par": par, **DailyDeal.columns(deal)}
        made, is_ours = DailyDeal.objects.get_or_create(day=day, defaults=fields)
        if is_ours:
            DailyReply.objects.bulk_create(
                DailyReply(deal=made, after=after, actions=actions)
                for after, actions in answers.items()
            )
    return made


def _play_for_par(hand: PlayableHand) -> tuple[int, dict[str, list[str]]]:
    """Return Sharp's score in the player's seat, and the replies that it met on the way."""
    answers: dict[str, list[str]] = {}
    after = bot_moves.moves_hash(hand.actions)
    while not hand.result:
        seat, action = hand.turn, levels.choose(hand.view(hand.turn), LEVEL)
        hand = hand.apply(action)
        if seat == SEAT:
            after = bot_moves.moves_hash(hand.actions)
        else:
            answers.setdefault(after, []).append(str(action))
    return hand.result.margin(SEAT), answers


def start_or_resume(*, player: Player, deal: DailyDeal) -> Game:
    """Start or resume the try that counts; if there can be none, start or resume practice."""
    first_try = player.counted_results.filter(deal=deal).first()
    if first_try and not first_try.game.is_over:
        return first_try.game
    if not first_try and deal.day == daily_clock.today():
        return _start_first_try(player, deal)
    if not may_see(player, deal.day):
        raise Refused(STILL_SECRET)
    with transaction.atomic():
        locks.lock_player(player)
        playing = Game.objects.filter(seats__player=player, daily=deal, status=Game.Status.PLAYING)
        return playing.first() or _start(player, deal, Game.Kind.PRACTICE)


def _start_first_try(player: Player, deal: DailyDeal) -> Game:
    try:
        with transaction.atomic():
            game = _start(player, deal, Game.Kind.DAILY)
            signed_in = player.user_id is not None
            DailyResult.objects.create(deal=deal, player=player, game=game, signed_in=signed_in)
    except IntegrityError:  # another tab got there first
        return player.counted_results.get(deal=deal).game
    return game


def _start(player: Player, deal: DailyDeal, kind: str) -> Game:
    return dealing.start_game(
        player=player,
        rules=Rules.from_stored(deal.stored_rules),
        deal=deal.deal,
        seat=SEAT,
        kind=kind,
        level=LEVEL,
        daily=deal,
        hints_allowed=False,
    )


def may_see(player: Player | None, day: date | None) -> bool:
    """Whether someone may see a day's cards, or anyone's play of them. Yes, for no day."""
    if day is None or not daily_clock.is_open(day):
        return True
    return bool(player and player.results.filter(deal=day, score__isnull=False).exists())
