"""Card nights: who came, and drawing each round."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from random import Random

from django.db import transaction
from django.db.models import F

from games.clubs.models import CardNight, Club, Member, Round, Table
from games.clubs.scoring import draw
from games.clubs.services import tables
from games.clubs.services.locks import locked_club
from games.models import Game
from games.models.game import new_code
from games.pad.models import Pad
from games.services import dealing
from games.services.errors import Refused

MOST_HANDS = 12  # in a round


def start(
    *, club: Club, present: Sequence[int], hands: int, is_online: bool, has_fixed_pairs: bool
) -> CardNight:
    """A club has one at a time, so a second tap finds the first."""
    with locked_club(club.pk) as club:
        if night := club.nights.filter(is_over=False).first():
            return night
        rules = replace(club.rules, target=0, match_hands=hands, bidder_out=False)
        night = CardNight(
            club=club,
            stored_rules=rules.as_stored(),
            present=list(present),
            is_online=is_online,
            has_fixed_pairs=has_fixed_pairs and rules.has_partners,
        )
        _players(night)  # so that none begins whose first round can't be drawn
        night.save()
        return night


def set_present(*, night: CardNight, present: Sequence[int]) -> None:
    """It takes effect at the next draw."""
    night.present = list(present)
    night.save(update_fields=["present"])


def pair(*, night: CardNight, partners: Sequence[int]) -> None:
    """Make two members a fixed pair, parting each from any partner that they had."""
    with locked_club(night.club_id):
        night.refresh_from_db()
        night.pairs = [*(two for two in night.pairs if not {*two} & {*partners}), list(partners)]
        night.save(update_fields=["pairs"])


def set_over(*, night: CardNight) -> None:
    CardNight.objects.filter(pk=night.pk).update(is_over=True)


def draw_round(*, night: CardNight, number: int) -> None:
    """The draw is worked out before the transaction, since it can take a second or two."""
    night.refresh_from_db()
    rounds = list(night.rounds.prefetch_related("tables"))
    if number != len(rounds) + 1:  # a second tap
        return
    if night.is_over:
        raise Refused("This card night is over.")
    if number > draw.MOST_ROUNDS:
        raise Refused(f"A card night can have {draw.MOST_ROUNDS} rounds.")
    here = _players(night)
    history, rng = draw.History(), Random()
    for each in rounds:
        history.add([table.sides for table in each.tables.all()])
    sides = _fixed_pairs(night, list(here), rng) if night.has_fixed_pairs else [(m,) for m in here]
    drawn = draw.draw(night.rules, sides, history, rng)
    for odd in set(here) - set(chain(*sides)):
        drawn = draw.with_odd_player(drawn, odd, history)
    seated = {member for table in drawn for member in chain(*table)}
    with locked_club(night.club_id) as club:
        if night.rounds.count() != len(rounds):
            return
        if night.has_fixed_pairs:
            away = [two for two in night.pairs if not {*two} & {*chain(*sides)}]
            club.nights.filter(pk=night.pk).update(pairs=[*sides, *away])
        new = night.rounds.create(number=number, sitting_out=[m for m in here if m not in seated])
        for table in drawn:
            if night.is_online:
                tables.add_game(club=club, game=_game(night, table, here), round=new, sides=table)
            else:
                tables.add_pad(club=club, rules=night.rules, sides=table, round=new)


def _players(night: CardNight) -> dict[int, Member]:
    here = night.club.current_members.in_bulk(night.present)
    if len(here) < night.rules.seats:
        raise Refused(f"A round needs {night.rules.seats} players. Tick who is here.")
    if night.is_online and (absent := [m.name for m in here.values() if not m.player_id]):
        raise Refused(f"{', '.join(absent)} must open the club’s link first, to play online.")
    return here


def _fixed_pairs(night: CardNight, here: list[int], rng: Random) -> list[draw.Side]:
    """Those with no partner here are paired by lot. An odd one is left over."""
    pairs = [tuple(two) for two in night.pairs if {*two} <= {*here}]
    single = [member for member in rng.sample(here, len(here)) if member not in chain(*pairs)]
    return [*pairs, *zip(single[::2], single[1::2], strict=False)]


def _game(night: CardNight, sides: Sequence[draw.Side], here: dict[int, Member]) -> Game:
    rules = night.rules
    game = dealing.create_game(
        rules=rules, level=night.club.level, kind=Game.Kind.FRIENDS, hints_allowed=False
    )
    seats = [
        game.seats.create(
            number=number,
            player_id=here[member].player_id,
            name=here[member].name,
            is_host=number == 0,
            key=new_code(),
        )
        for side, members in enumerate(sides)
        for number, member in zip(rules.seats_of(side), members, strict=True)
    ]
    dealing.begin(game=game, first=seats[0])
    return game


@transaction.atomic
def take_back(*, night: CardNight, number: int) -> None:
    """Undo the latest draw, as when someone walks in just after it."""
    of_the_round = {"table__round__night": night, "table__round__number": number}
    games, pads = Game.objects.filter(**of_the_round), Pad.objects.filter(**of_the_round)
    for played in (games, pads):  # locked before the club, as their players lock them
        played.update(version=F("version") + 1)
    with locked_club(night.club_id):
        latest: Round | None = night.rounds.last()
        if not latest or latest.number != number:  # a second tap
            return
        if Table.objects.filter(round=latest).exclude(hands=0, season=None).exists():
            raise Refused("A hand of this round has been scored, so its draw stands.")
        games.delete()
        pads.delete()
        latest.delete()
