from games.models.game import Game, Seat
from games.models.hand import Hand
from games.models.player import Player

__all__ = ["Game", "Hand", "Player", "Seat"]
