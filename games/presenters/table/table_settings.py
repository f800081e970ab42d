"""The settings that change how the table looks and behaves for one player."""

from dataclasses import dataclass

# Milliseconds that a move, and a full trick, stay in sight. table.css times its motion to match.
PACE = {"slow": (1500, 2800), "normal": (850, 1800), "fast": (350, 900), "very-fast": (180, 500)}

TABLE_CHOICES = {
    "speed": tuple(PACE),
    "taps": ("two", "one"),
    "forced": ("computers", "always", "never"),
    "suits": ("fixed", "trump-first"),
    "ranks": ("high-first", "low-first"),
    "deck": ("two-colour", "four-colour"),
    "sound": ("off", "on"),
    "tips": ("on", "off"),
}


@dataclass(frozen=True)
class TableSettings:
    speed: str = "normal"
    taps: str = "two"  # to play a card by touch
    forced: str = "computers"  # where the only legal card plays itself
    suits: str = "fixed"
    ranks: str = "high-first"
    deck: str = "two-colour"
    sound: str = "off"
    tips: str = "on"  # for a first game

    def plays_forced_cards(self, with_friends: bool) -> bool:
        return self.forced == "always" or (self.forced == "computers" and not with_friends)
