"""This package's part of the home page, and the way that its figures are written."""

from typing import Any

from django import template

from games.clubs.services import members
from games.engine.rules import Rules
from games.models import Player
from games.presenters.rulebook import Rulebook

register = template.Library()


@register.inclusion_tag("clubs/_on_home_page.html")
def clubs_of(player: Player | None) -> dict[str, Any]:
    return {"memberships": members.memberships_of(player)}


@register.filter
def halves(points: float) -> str:
    """Matchpoints, as in 2½."""
    whole, half = divmod(round(points * 2), 2)
    return f"{whole or ''}½" if half else str(whole)


@register.filter
def game_title(rules: Rules) -> str:
    return Rulebook(rules).title
