from functools import cached_property
from typing import Any

from django.db import models
from django.urls import reverse
from django.utils.crypto import salted_hmac

from games.engine.actions import parse_action
from games.engine.cards import SUIT_NAMES
from games.engine.deal import Deal
from games.engine.playable_hand import PlayableHand, begin_hand, states
from games.engine.record import Record, make_record
from games.engine.result import Outcome
from games.engine.standing import Standing
from games.models.game import Game, Seat


class Dealt(models.Model):
    dealer = models.PositiveSmallIntegerField()
    cards = models.JSONField()  # a string of cards for each seat, then one for the widow
    stock = models.CharField(max_length=71, blank=True, default="")  # in two-hand

    class Meta:
        abstract = True

    @property
    def deal(self) -> Deal:
        *hands, widow = (tuple(cards.split()) for cards in self.cards)
        return Deal(self.dealer, tuple(hands), widow, tuple(self.stock.split()))

    @staticmethod
    def columns(deal: Deal) -> dict[str, Any]:
        cards = [" ".join(pile) for pile in (*deal.hands, deal.widow)]
        return {"dealer": deal.dealer, "cards": cards, "stock": " ".join(deal.stock)}


class Hand(Dealt):
    """A deal and its list of actions. The columns after `moves` are derived, for queries."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="hands", db_index=False)
    number = models.PositiveIntegerField()
    hinted = models.PositiveSmallIntegerField(default=0)  # a bit for each seat that asked the coach
    stood_in = models.PositiveSmallIntegerField(default=0)  # and for each that had a stand-in
    # How many moves had been made when the rest were claimed, if they were.
    claimed_at = models.PositiveSmallIntegerField(null=True, blank=True)
    # The same for each seat that chose "Finish this hand for me", by its number as text.
    handed_over = models.JSONField(default=dict, blank=True)
    stored_standing = models.JSONField()  # before this hand
    actions = models.JSONField(default=list)
    moves = models.PositiveSmallIntegerField(default=0)  # how many actions, for compare-and-set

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
    def share_token(self) -> str:
        """For a shared link. The game's code there would let a stranger watch the table."""
        named = f"{self.game.code} {self.number}"
        return salted_hmac("shared hand", named, algorithm="sha256").hexdigest()[:20]

    @property
    def standing(self) -> Standing:
        return Standing.from_stored(self.stored_standing)

    @property
    def record(self) -> Record:
        """It holds everyone's cards: give it out only once the hand is over."""
        game = self.game
        record = make_record(game.rules, self.deal, self.standing, self.actions)
        return record | {"names": [seat.name for seat in game.seating]}

    def has_handed_over(self, seat: int) -> bool:
        return str(seat) in self.handed_over

    def own_moves_end(self, seat: int) -> int:
        """The number of moves after which a seat's cards were played for it."""
        ends = (self.moves, self.claimed_at, self.handed_over.get(str(seat)))
        return min(end for end in ends if end is not None)

    def replay(self, moves: int | None = None) -> PlayableHand:
        """Return the hand as it stood after so many moves, or as it stands now."""
        known = self._states
        newer = map(parse_action, self.actions[len(known) - 1 :])
        known[-1:] = list(states(known[-1], newer))
        return known[-1 if moves is None else moves]

    @cached_property
    def _states(self) -> list[PlayableHand]:
        """The deal, then the state after each action replayed so far. Actions are only added."""
        return [begin_hand(self.game.rules, self.deal, self.standing)]


class HandPlayed(models.Model):
    """One person's part in a finished hand, for their statistics."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="hands_played")
    hand = models.ForeignKey(Hand, models.CASCADE, related_name="+")
    aces = models.PositiveSmallIntegerField()  # as dealt
    dealt_meld = models.PositiveSmallIntegerField()  # in the best suit, at the preset's values
    meld = models.PositiveIntegerField(null=True)  # as shown, if it was
    made = models.BooleanField(null=True)  # None unless the bid was theirs, and they decided it
    points = models.IntegerField(null=True)  # their side's; None if the hand was finished for them
    hinted = models.BooleanField()

    def __str__(self) -> str:
        return f"{self.seat} in {self.hand}"


class Review(models.Model):
    """The coach's verdicts on one seat's decisions. It is filled in a few at a time."""

    hand = models.ForeignKey(Hand, models.CASCADE, related_name="reviews", db_index=False)
    seat = models.PositiveSmallIntegerField()
    verdicts = models.JSONField(default=list)
    judged = models.PositiveSmallIntegerField(default=0)  # how many verdicts, for compare-and-set
    decisions = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["hand", "seat"], name="reviewed_once")]

    def __str__(self) -> str:
        return f"Seat {self.seat} in {self.hand}"

    @property
    def is_done(self) -> bool:
        return self.judged == self.decisions
