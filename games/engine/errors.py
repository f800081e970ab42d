"""What can be wrong with a move or a record. Every message is fit to show to a player."""


class PinochleError(ValueError):
    """Input that the engine refuses."""


class Malformed(PinochleError):
    """The input means nothing, whatever the position: "play ZZ"."""


class NotARecord(Malformed):
    """The input is no hand record at all. The message is for a programmer, not a player."""


class Illegal(PinochleError):
    """A real move that the rules don't allow here: a nine when the king must be beaten."""


def quoted(text: object) -> str:
    """Quote someone's input in a message, cut short so that junk can't flood it."""
    shown = str(text).encode(errors="replace").decode()  # JSON can hold half a character
    return f'"{shown}"' if len(shown) <= 24 else f'"{shown[:24]}…"'
