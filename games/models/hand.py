from functools import lru_cache

from django.db import models
from django.urls import reverse

from games.engine import hand as engine
from games.engine.actions import parse_action
from games.engine.cards import SUIT_NAMES
from games.engine.deal import Deal
from games.engine.rules import Rules
from games.engine.standing import Standing
from games.engine.state import Outcome
from games.models.game import Game


class Hand(models.Model):
    """A deal and its list of actions. The columns after `moves` are derived, for queries."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="hands", db_index=False)
    number = models.PositiveIntegerField()
    dealer = models.PositiveSmallIntegerField()
    cards = models.JSONField()  # a string of cards for each seat, then one for the widow
    stored_standing = models.JSONField()  # before this hand
    actions = models.JSONField(default=list)
    moves = models.PositiveSmallIntegerField(default=0)  # how many actions: what a write compares

    finished_at = models.DateTimeField("finished", null=True, blank=True)
    bidder = models.PositiveSmallIntegerField(null=True, blank=True)
    bid = models.PositiveSmallIntegerField(default=0)
    trump = models.CharField(max_length=1, blank=True, choices=SUIT_NAMES)
    outcome = models.CharField(
        max_length=20, blank=True, choices={o.value: o.replace("-", " ") for o in Outcome}
    )
    points = models.JSONField(default=list)  # the change for each side
    chips = models.JSONField(default=list)  # the change for each seat

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="dealt_once")]

    def __str__(self) -> str:
        return f"Hand {self.number} of game {self.game}"

    def get_absolute_url(self) -> str:
        return reverse("hand", args=[self.game.code, self.number])

    @property
    def deal(self) -> Deal:
        *hands, widow = (tuple(cards.split()) for cards in self.cards)
        return Deal(self.dealer, tuple(hands), widow)

    @property
    def standing(self) -> Standing:
        return Standing.from_stored(self.stored_standing)

    def replay(self, moves: int | None = None) -> engine.Hand:
        """Return the hand as it stood after so many moves, or as it stands now."""
        states = _states(self.game.rules, self.deal, self.standing.scores)
        actions = tuple(self.actions[:moves])
        known = len(actions)
        while actions[:known] not in states:
            known -= 1
        hand = states[actions[:known]]
        for text in actions[known:]:
            hand = hand.apply(parse_action(text))
        states[actions] = hand
        return hand


@lru_cache(maxsize=400)
def _states(
    rules: Rules, deal: Deal, scores: tuple[int, ...]
) -> dict[tuple[str, ...], engine.Hand]:
    """Positions of a deal already worked out, by their actions. It saves time and nothing else."""
    return {(): engine.Hand.begin(rules, deal, scores)}
