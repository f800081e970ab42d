"""Players and games in the database, at whatever position a test needs."""

import factory
from django.test import Client

from games.engine.standing import Standing
from games.models import Hand, Player
from games.services import dealing, moves, players
from games.views.identity import GUEST_COOKIE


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
    opening = Standing.opening(state.rules).as_stored() | {"scores": state.scores}
    cards = [" ".join(cards) for cards in (*state.deal.hands, state.deal.widow)]
    game.hands.update(
        actions=[], moves=0, stored_standing=opening, cards=cards, dealer=state.dealer
    )
    moves._store(Hand.objects.get(game=game), state)
    game.refresh_from_db()
