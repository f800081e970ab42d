"""The secret part of a link that gives someone a seat, a membership or a score pad."""

from django.utils.crypto import salted_hmac


def signed(purpose: str, key: str) -> str:
    """Signed, so that a copy of the database is not enough to make the link."""
    return salted_hmac(purpose, key, algorithm="sha256").hexdigest()[:24]
