"""Clubs for tests, with results, events and card nights."""

from datetime import timedelta

from games import daily_clock
from games.clubs.models import Club
from games.clubs.services import card_nights, clubs, events, members, tables
from games.engine.rules import PARTNERSHIP
from games.models import Game, SharedResult
from games.pad import services as pads
from games.services import shared_results
from tests.pads import with_hands


def club_of(*people, rules=PARTNERSHIP, name="Tuesday Night"):
    """The first of the people organises it."""
    first, *others = people
    club = clubs.start(player=first, name=name, own_name=first.name, rules=rules, level="normal")
    for player in others:
        members.join(club=club, player=player, name=player.name)
    return Club.objects.get(pk=club.pk)


def ids(club, *names):
    return [club.members.get(name=name).pk for name in names]


def club_pad(club, *sides, hands=5):
    """Sides are written as "Ann Cora". With the usual rules and five hands, the first wins."""
    club = Club.objects.get(pk=club.pk)
    scorer = club.members.order_by("pk").first().player
    pad = tables.open_pad(club=club, player=scorer, sides=[ids(club, *s.split()) for s in sides])
    pad.refresh_from_db()
    return with_hands(pad, hands)


def event_of(club, boards=2, days=3):
    last_day = daily_clock.today() + timedelta(days=days)
    return events.start(club=club, rules=club.rules, boards=boards, last_day=last_day)


def board_score(event, player, score):
    """Give the player's next board a score, with no cards played."""
    game = events.play(event=event, player=player)
    shared_results.change(result=SharedResult.objects.get(game=game), score=score)
    Game.objects.filter(pk=game.pk).update(status=Game.Status.OVER)
    return game.shared_deal.board


def night_of(club, rounds=1, hands=2, **choices):
    choices = {"is_online": False, "has_fixed_pairs": False} | choices
    present = list(club.current_members.values_list("pk", flat=True))
    night = card_nights.start(
        club=Club.objects.get(pk=club.pk), present=present, hands=hands, **choices
    )
    for number in range(1, rounds + 1):
        card_nights.draw_round(night=night, number=number)
    return night


def score_round(night, scorer, hands=2):
    """The first side at each table of the latest round makes 340 a hand, and the other 160."""
    for table in night.rounds.last().tables.all():
        pads.take_over(pad=table.pad, player=scorer)
        table.pad.refresh_from_db()
        with_hands(table.pad, hands)
