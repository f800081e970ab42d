"""The Daily Deal's days, which turn at midnight in the site's time zone."""

from datetime import UTC, date, datetime, time, timedelta

from django.utils import timezone

ONE_DAY = timedelta(days=1)
GRACE = timedelta(hours=1)  # for finishing a try begun before midnight


def today() -> date:
    return timezone.localdate()


def end_of(day: date) -> datetime:
    """In UTC, where an hour later is an hour later even when the clocks change."""
    return datetime.combine(day + ONE_DAY, time(), timezone.get_current_timezone()).astimezone(UTC)


def time_left(day: date) -> timedelta:
    return end_of(day) - timezone.now()


def last_closed() -> date:
    """The latest day on which no try can count any more, and whose cards are no secret."""
    return timezone.localdate(timezone.now() - GRACE) - ONE_DAY


def is_open(day: date) -> bool:
    return day > last_closed()
