"""This package's section of the Statistics page."""

from typing import Any

from django import template

from games.learning import progress
from games.models import Player

register = template.Library()


@register.inclusion_tag("learning/_progress.html")
def progress_of(player: Player) -> dict[str, Any]:
    return {"games": progress.by_game(player)}
