from functools import cached_property

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.engine.rules import Rules
from games.models import Player
from games.models.game import PartOf, new_code
from games.pad.scoring import entries, results
from games.pad.scoring.entries import Entry, HandEntry
from games.pad.scoring.pad_rules import PadRules


class Pad(models.Model):
    """The score of one game. Anyone who has the code may watch it."""

    code = models.CharField(max_length=16, unique=True, default=new_code)
    scorer = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    keepers = models.ManyToManyField(Player, related_name="pads")  # all who have been its scorer
    # Signed, it makes the link that hands the pad on. It changes each time that is used.
    handover_key = models.CharField(max_length=16, default=new_code)
    part_of = models.CharField(max_length=10, choices=PartOf, blank=True, default="")
    stored_rules = models.JSONField()
    trick_total = models.PositiveSmallIntegerField(default=0)  # 0 for the game's usual one
    names = models.JSONField()  # one for each side
    dealers = models.JSONField()  # names, in the order of dealing
    first_dealer = models.PositiveSmallIntegerField(default=0)
    stored_draft = models.JSONField(null=True, blank=True)  # the hand being played
    version = models.PositiveIntegerField(default=0)  # goes up with anything a watcher would see
    created_at = models.DateTimeField(default=timezone.now)
    written_at = models.DateTimeField(default=timezone.now)
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, blank=True)
    form_key = models.CharField(max_length=16, blank=True)  # as a game's

    class Meta:
        verbose_name = "score pad"

    def __str__(self) -> str:
        return " v ".join(self.names)

    def get_absolute_url(self) -> str:
        return reverse("pad", args=[self.code])

    @cached_property
    def rules(self) -> PadRules:
        usual = Rules.from_stored(self.stored_rules)
        return PadRules.of(usual, len(self.names), len(self.dealers), self.trick_total)

    @cached_property
    def written(self) -> list["Line"]:
        """Every line in order, the removed ones too."""
        return sorted(self.lines.all(), key=lambda line: line.number)

    @property
    def kept(self) -> list["Line"]:
        return [line for line in self.written if not line.is_removed]

    @cached_property
    def tally(self) -> results.Tally:
        return results.tally(self.rules, (line.entry for line in self.kept))

    @property
    def is_over(self) -> bool:
        return bool(self.tally.winners)

    @property
    def next_line(self) -> int:
        return self.written[-1].number + 1 if self.written else 1

    @property
    def deals_made(self) -> int:
        return sum(isinstance(line.entry, HandEntry) for line in self.kept)

    @property
    def dealer(self) -> int:
        """Who deals next, as a place in `dealers`."""
        return (self.first_dealer + self.deals_made) % len(self.dealers)

    @property
    def draft(self) -> HandEntry | None:
        return entries.hand_from_stored(self.stored_draft) if self.stored_draft else None


class Line(models.Model):
    """A hand or a penalty. Its number orders it, and is what makes sending it twice harmless."""

    pad = models.ForeignKey(Pad, models.CASCADE, related_name="lines", db_index=False)
    number = models.PositiveSmallIntegerField()
    versions = models.JSONField()  # the entry as first written, then each correction
    is_removed = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["pad", "number"], name="written_once")]

    def __str__(self) -> str:
        return f"Line {self.number}"

    @cached_property
    def entries(self) -> list[Entry]:
        return [entries.from_stored(stored) for stored in self.versions]

    @property
    def entry(self) -> Entry:
        return self.entries[-1]
