"""Every write to a pad."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from games.engine.rules import Rules
from games.models import Player
from games.models.game import new_code
from games.pad.models import Line, Pad
from games.pad.scoring import entries
from games.pad.scoring.dealers import dealing_order
from games.pad.scoring.entries import Entry, HandEntry
from games.pad.signals import club_pad_changed, club_pad_repeated
from games.services import link_tokens, locks, players
from games.services.errors import Refused

MOST_LINES = 100
MOST_CORRECTIONS = 20  # of one line
NOT_THE_SCORER = "Someone else keeps this score, so only they can write on it."


class LineTaken(Refused):
    def __init__(self) -> None:
        super().__init__(
            "A different entry has just been written from another phone or window. "
            "Look at the sheet, and write this one again if it belongs there too."
        )


@transaction.atomic
def start(
    *, player: Player, rules: Rules, names: Sequence[str], trick_total: int = 0, form_key: str = ""
) -> Pad:
    players.mark_active(player=player)
    latest = player.pads.filter(form_key=form_key).order_by("pk").last() if form_key else None
    wanted = (rules, list(names), trick_total)
    if latest and (latest.rules.usual, latest.names, latest.trick_total) == wanted:
        return latest  # a second tap
    pad = create(
        rules=rules, names=names, scorer=player, trick_total=trick_total, form_key=form_key
    )
    pad.keepers.add(player)
    return pad


def create(*, rules: Rules, names: Sequence[str], **fields: Any) -> Pad:
    """A pad that is on no one's list yet."""
    fields.setdefault("dealers", dealing_order(names))
    return Pad.objects.create(stored_rules=rules.as_stored(), names=list(names), **fields)


@contextmanager
def _writing(pad: Pad, player: Player) -> Iterator[Pad]:
    """Yield the pad afresh and locked, to its scorer alone."""
    with transaction.atomic():
        players.mark_active(player=player)
        own = Pad.objects.filter(pk=pad.pk, scorer=player)
        if not own.update(version=F("version") + 1, written_at=timezone.now()):
            raise Refused(NOT_THE_SCORER)
        yield own.get()
        if pad.part_of:
            club_pad_changed.send(Pad, pad=own.get())


def write(*, pad: Pad, player: Player, number: int | None, entry: Entry) -> None:
    """Add a line. The same entry under the same number is that line, sent again."""
    with _writing(pad, player) as pad:
        if any(line.number == number and entry in line.entries for line in pad.written):
            return
        if pad.is_over:
            raise Refused("This game is over. If it shouldn’t be, correct a hand on the sheet.")
        number = pad.next_line if number is None else number
        if number < pad.next_line:
            raise LineTaken
        if len(pad.written) >= MOST_LINES:
            raise Refused(f"A pad holds {MOST_LINES} lines, and this one is full.")
        pad.lines.create(number=number, versions=[entries.as_stored(entry)])
        if isinstance(entry, HandEntry):
            Pad.objects.filter(pk=pad.pk).update(stored_draft=None)


def save_draft(*, pad: Pad, player: Player, number: int | None, hand: HandEntry | None) -> None:
    """Keep the hand being played, unless this has come late and the hand is written already."""
    with _writing(pad, player) as pad:
        if number in (None, pad.next_line) and not pad.is_over:
            Pad.objects.filter(pk=pad.pk).update(stored_draft=hand and entries.as_stored(hand))


def correct(*, line: Line, player: Player, versions_seen: int, entry: Entry) -> None:
    with _writing(line.pad, player):
        line = Line.objects.get(pk=line.pk)
        if entry == line.entry:
            return
        if len(line.versions) != versions_seen:
            raise Refused(
                "This has just been corrected from another phone or window. "
                "Look at it below, and save yours again if it is the right one."
            )
        if len(line.versions) > MOST_CORRECTIONS:
            raise Refused(f"A line can be corrected {MOST_CORRECTIONS} times. Remove it instead.")
        line.versions.append(entries.as_stored(entry))
        line.save(update_fields=["versions"])


def set_removed(*, line: Line, player: Player, is_removed: bool) -> None:
    with _writing(line.pad, player):
        Line.objects.filter(pk=line.pk).update(is_removed=is_removed)


def rename(
    *, pad: Pad, player: Player, names: Sequence[str], dealers: Sequence[str], dealer: int
) -> None:
    """`dealer` is whose deal it is now, as a place in `dealers`."""
    with _writing(pad, player) as pad:
        first = (dealer - pad.deals_made) % len(dealers)
        Pad.objects.filter(pk=pad.pk).update(names=names, dealers=dealers, first_dealer=first)


def start_rematch(*, pad: Pad, player: Player) -> Pad:
    """The same sides again, and the deal goes on round. A second tap finds the same pad."""
    with _writing(pad, player) as pad:
        if pad.rematch:
            return pad.rematch
        if not pad.is_over:
            raise Refused("This game isn’t over yet.")
        again = start(
            player=player, rules=pad.rules.usual, names=pad.names, trick_total=pad.trick_total
        )
        Pad.objects.filter(pk=again.pk).update(dealers=pad.dealers, first_dealer=pad.dealer)
        Pad.objects.filter(pk=pad.pk).update(rematch=again)
        if pad.part_of:
            club_pad_repeated.send(Pad, pad=pad, again=again)
        return again


def handover_token(pad: Pad) -> str:
    return link_tokens.signed("pad handover", pad.handover_key)


def is_handover_token(pad: Pad, token: str) -> bool:
    return constant_time_compare(handover_token(pad), token)


@transaction.atomic
def take_over(*, pad: Pad, player: Player) -> None:
    """Make the player the scorer, unless the pad has changed hands since it was read."""
    players.mark_active(player=player)
    unchanged = Pad.objects.filter(pk=pad.pk, handover_key=pad.handover_key)
    if unchanged.update(scorer=player, handover_key=new_code(), version=F("version") + 1):
        pad.keepers.add(player)
    elif not Pad.objects.filter(pk=pad.pk, scorer=player).exists():
        raise Refused("Someone else has just taken over this score.")


@transaction.atomic
def give_up(*, pad: Pad, player: Player) -> None:
    """Take a pad off a player's list. It is gone with its last keeper, unless it is a club's."""
    locks.lock_player(player)
    if not Pad.objects.filter(pk=pad.pk, keepers=player).update(version=F("version") + 1):
        return
    pad.keepers.remove(player)
    other = pad.keepers.order_by("pk").first()
    if other or pad.part_of:
        Pad.objects.filter(pk=pad.pk, scorer=player).update(scorer=other, handover_key=new_code())
    else:
        pad.delete()
