import secrets
from datetime import timedelta
from functools import cached_property

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.engine.rules import Rules
from games.engine.standing import Standing
from games.models.player import NAME_LENGTH, Player

AWAY_AFTER = timedelta(seconds=45)  # a table in sight reports every 16 seconds
_CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that look alike


def new_code() -> str:
    """79 random bits, in letters that survive being texted, retyped or read aloud."""
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(16))


def is_code(text: str) -> bool:
    return len(text) == 16 and set(text) <= set(_CODE_LETTERS)


class PartOf(models.TextChoices):
    """What a game or a score pad belongs to. It is then for that club's members alone."""

    CLUB = "club", "the club"
    CARD_NIGHT = "card-night", "card night"


class Game(models.Model):
    class Status(models.TextChoices):
        LOBBY = "lobby"
        PLAYING = "playing"
        OVER = "over"

    class Kind(models.TextChoices):
        SOLO = "solo"
        FRIENDS = "friends"
        DAILY = "daily"
        DUPLICATE = "duplicate"
        PRACTICE = "practice"

    FIRST_TRIES = (Kind.DAILY, Kind.DUPLICATE)
    SINGLE_HANDS = (*FIRST_TRIES, Kind.PRACTICE)

    code = models.CharField(max_length=16, unique=True, default=new_code)
    # Every field of the rules, so that changing a preset never rewrites history.
    stored_rules = models.JSONField()
    preset = models.CharField("game", max_length=20)
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.SOLO)
    # Set for practice on its cards too, which are as secret there as anywhere.
    shared_deal = models.ForeignKey("SharedDeal", models.PROTECT, null=True, blank=True)
    part_of = models.CharField(max_length=10, choices=PartOf, blank=True, default="")
    level = models.CharField(max_length=10)
    status = models.CharField(max_length=10, choices=Status, default=Status.PLAYING)
    hand_number = models.PositiveIntegerField("hands dealt", default=0)
    stored_standing = models.JSONField()  # after the last finished hand
    winners = models.JSONField(default=list)  # sides
    created_at = models.DateTimeField(default=timezone.now)
    played_at = models.DateTimeField(default=timezone.now)
    version = models.PositiveIntegerField(default=0)  # goes up with anything a table would show
    hints_allowed = models.BooleanField(default=True)
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, blank=True)
    # From the form that started it, so that a second tap on that form starts no other.
    form_key = models.CharField(max_length=16, blank=True)

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.code])

    @cached_property
    def rules(self) -> Rules:
        return Rules.from_stored(self.stored_rules)

    @property
    def standing(self) -> Standing:
        return Standing.from_stored(self.stored_standing)

    @property
    def is_over(self) -> bool:
        return self.status == self.Status.OVER

    @property
    def in_lobby(self) -> bool:
        return self.status == self.Status.LOBBY

    @property
    def with_friends(self) -> bool:
        return self.kind == self.Kind.FRIENDS

    @property
    def is_one_hand(self) -> bool:
        return self.kind in self.SINGLE_HANDS

    @property
    def is_practice(self) -> bool:
        """A first try at a shared deal turns into practice if its time runs out."""
        late = self.shared_deal and not self.is_over and not self.shared_deal.is_open
        return self.kind == self.Kind.PRACTICE or bool(late)

    @property
    def is_ranked(self) -> bool:
        return bool(self.shared_deal_id) and not self.is_practice

    @property
    def is_coached(self) -> bool:
        return self.hints_allowed or self.is_practice

    @property
    def awaits_sharp(self) -> bool:
        """Whether Sharp has moves still to make in this game."""
        has_computers = any(seat.computer_plays for seat in self.seating)
        return self.level == "sharp" and has_computers and not self.is_over

    @cached_property
    def seating(self) -> list["Seat"]:
        return sorted(self.seats.all(), key=lambda seat: seat.number)

    @property
    def host(self) -> "Seat":
        return next(seat for seat in self.seating if seat.is_host)

    @property
    def free_seats(self) -> list[int]:
        """In the order that they are given out: the host's partner first."""
        free = set(range(self.rules.seats)) - {seat.number for seat in self.seating}
        partner = self.rules.partner_of(self.host.number)
        return sorted(free, key=lambda number: (number != partner, number))

    def seat_of(self, player: Player | None) -> "Seat | None":
        return next((s for s in self.seating if player and s.player_id == player.pk), None)


class Seat(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.SET_NULL, related_name="seats", null=True, blank=True)
    name = models.CharField(max_length=NAME_LENGTH)
    abandoned = models.BooleanField(default=False)  # the game is no longer offered to its player

    # These matter only among friends.
    is_host = models.BooleanField(default=False)
    stand_in = models.BooleanField(default=False)  # a computer plays for the person
    seen_at = models.DateTimeField(default=timezone.now)
    score_seen = models.PositiveIntegerField(
        default=0
    )  # the last hand whose score they have dismissed
    key = models.CharField(max_length=16, blank=True)  # signed, it makes their personal link
    phrase = models.CharField(max_length=20, blank=True)
    said_at = models.DateTimeField(null=True, blank=True)
    # The hand in which this computer player replaced someone who deleted their data; 0 if none.
    took_over_in = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_player_to_a_seat"),
            models.UniqueConstraint(fields=["game", "player"], name="one_seat_to_a_player"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def computer_plays(self) -> bool:
        return self.player_id is None or self.stand_in

    @property
    def is_away(self) -> bool:
        return self.player_id is not None and timezone.now() - self.seen_at > AWAY_AFTER


class Claim(models.Model):
    """Someone says that a seat is theirs from another browser, or asks for a computer's."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="claims", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="claims")
    name = models.CharField(max_length=NAME_LENGTH, blank=True)  # a latecomer's
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["seat", "player"], name="claimed_once")]

    def __str__(self) -> str:
        return f"{self.player} for {self.seat}"

    @property
    def ticket(self) -> int:
        """A number that both ends see, to tell one request from another."""
        return 10 + self.pk % 90
