"""Players and games in the database, at whatever position a test needs."""

from dataclasses import replace

import factory
from django.test import Client

from games import daily_clock
from games.engine.rules import PARTNERSHIP
from games.models import Game, Hand, Player, SharedDeal, SharedResult
from games.services import dealing, lobby, moves, players, shared_deals, shared_results
from games.web.identity import GUEST_COOKIE
from tests.hands import dealt


class PlayerFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Player

    name = factory.Sequence(lambda n: f"Player {n}")

    @classmethod
    def _create(cls, model_class, **fields):
        player, token = players.create_guest()
        vars(player).update(fields, token=token)
        player.save()
        return player


def client_of(player):
    client = Client()
    client.cookies[GUEST_COOKIE] = player.token
    return client


def game_at(state, player, level="normal"):
    """Store a game whose first hand stands just as the engine's `state` does."""
    game = dealing.start_game(player=player, rules=state.rules, level=level, deal=state.deal)
    stand_at(game, state)
    return game


def stand_at(game, state):
    opening = replace(state.standing, kitty=state.rules.starting_chips).as_stored()
    game.hands.update(actions=[], moves=0, stored_standing=opening, **Hand.columns(state.deal))
    moves._store(Hand.objects.get(game=game), state)
    game.refresh_from_db()


def daily_deal(day=None, seed=0):
    """Store a day's deal without the cost of choosing it and playing it for par."""
    fields = {"stored_rules": PARTNERSHIP.as_stored(), "par": 40}
    columns = SharedDeal.columns(dealt(seed=seed).deal)
    day = day or daily_clock.today()
    return SharedDeal.objects.create(day=day, last_day=day, **fields, **columns)


def daily_result(deal, player=None, score=None, bid=0):
    """A first try, which has this score if one is given."""
    player = player or PlayerFactory()
    result = shared_deals._start_first_try(player, deal).result
    if score is not None:
        shared_results.change(result=result, score=score, bid=bid)
        Game.objects.filter(result=result).update(status=Game.Status.OVER)
    return SharedResult.objects.get(pk=result.pk)


def table_of(*people, rules=PARTNERSHIP, state=None, hints=False):
    """Seat people in order, the first as host. Given a `state`, the game stands there."""
    host, *others = people
    rules = state.rules if state else rules
    game = lobby.open_table(
        player=host, name=host.name, rules=rules, level="normal", hints_allowed=hints
    )
    for number, player in enumerate(others, start=1):
        lobby.join(game=game, player=player, name=player.name, number=number)
    if state:
        lobby.start(by=game.seats.get(number=0))
        stand_at(game, state)
    return Game.objects.get(pk=game.pk)
