"""The games that a player can choose from: the presets, then their named rules."""

from django.http import HttpRequest

from games.models import RuleSet
from games.presenters.descriptions import GAMES, Description
from games.presenters.rulebook import Rulebook
from games.web.identity import current_player
from games.web.preferences import Preferences


def game_choices(request: HttpRequest, shown: Preferences) -> dict[str, Description]:
    """By the value that a form sends as `rules`. Another player's rules are in it once chosen."""
    named = filter(None, [*RuleSet.of(current_player(request)), shown.named_rules])
    return GAMES | {
        each.code: Description(each.title, f"{Rulebook(each.rules).in_brief}.") for each in named
    }
