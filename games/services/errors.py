from games.engine.errors import PinochleError


class Refused(PinochleError):
    """A request that can't be granted as things stand. The message is fit to show to a player."""


class Stale(Refused):
    """The move was for a position that has passed: a double tap, a second tab or a retry."""

    def __init__(self) -> None:
        super().__init__("The table had already moved on. Here is how it stands.")


class TooMany(Exception):
    """A limit has been reached. The message is fit to show to a player."""

    def __init__(self, message: str, seconds: int) -> None:
        super().__init__(message)
        self.seconds = seconds  # until it is worth trying again
