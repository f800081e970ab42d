"""Names: those that people type, those that guests are given, and the computer players'."""

import secrets
import unicodedata
from collections.abc import Iterable

from games.bots.names import RIVALS, around_a_person
from games.models.player import NAME_LENGTH
from games.services.errors import Refused

_SPARES = ("Hazel", "Otis", "Pearl")  # for when a person at the table has a usual name

_MOODS = "Bold Bright Canny Cheery Daring Gentle Jolly Keen Lucky Merry Nimble Plucky Steady Sunny"
_BIRDS = "Crane Dove Finch Heron Jay Lark Oriole Owl Plover Puffin Robin Sparrow Swift Wren"

# Invisible characters that come with pasted text.
_INVISIBLE = dict.fromkeys(map(ord, "\N{ZERO WIDTH SPACE}\N{BYTE ORDER MARK}\N{SOFT HYPHEN}"))
# Persian, the Indian scripts and emoji can't be written without these format characters.
_JOINERS = {"\N{ZWJ}", "\N{ZWNJ}", *map(chr, range(0xE0020, 0xE0080))}
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def friendly_name() -> str:
    mood, bird = secrets.choice(_MOODS.split()), secrets.choice(_BIRDS.split())
    return f"{mood} {bird} {10 + secrets.randbelow(90)}"


def clean_name(typed: str, longest: int = NAME_LENGTH, what: str = "name") -> str:
    """Return a name trimmed and in one Unicode form, or raise Refused."""
    name = typed.translate(_INVISIBLE).strip()
    unwelcome = ("Cc", "Cf", "Cs", "Zl", "Zp")
    if any(unicodedata.category(c) in unwelcome and c not in _JOINERS for c in name):
        raise Refused(f"A {what} can’t hold control or direction characters. Try typing it afresh.")
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if not any(unicodedata.category(c)[0] in "LNPS" and c not in _BLANK_LETTERS for c in name):
        raise Refused(f"Please type a {what}.")
    if len(name) > longest:
        raise Refused(f"A {what} can be up to {longest} letters long; that one has {len(name)}.")
    return name


def folded(name: str) -> str:
    """Return the form in which two names are the same name."""
    plain = unicodedata.normalize("NFKC", name.translate(_INVISIBLE)).casefold().replace("’", "'")
    return unicodedata.normalize("NFKC", " ".join(plain.split()))


def computer_name(places_left: int, seats: int, taken: Iterable[str]) -> str:
    """Name the computer player so many places to the left of the first person."""
    usual = around_a_person(seats)[places_left]
    used = set(map(folded, taken))
    return next(name for name in (usual, *_SPARES, *RIVALS) if folded(name) not in used)
