"""Saving, changing, copying and deleting a player's named rules."""

from itertools import count

from django.db import transaction
from django.utils import timezone

from games.engine.rules import Rules
from games.models import Player, RuleSet
from games.models.rule_set import TITLE_LENGTH
from games.services import locks, names
from games.services.errors import Refused

MOST_KEPT = 20


@transaction.atomic
def create(*, player: Player, title: str, rules: Rules) -> RuleSet:
    """The same title and rules again, as from a double tap, make no second set."""
    locks.lock_player(player)
    kept = RuleSet.of(player)
    namesake = _titled(kept, title)
    if namesake and namesake.rules == rules:
        return namesake
    _check_free(namesake)
    if len(kept) >= MOST_KEPT:
        raise Refused(f"You can keep {MOST_KEPT} sets of rules. Delete one to make room.")
    return player.rule_sets.create(title=title, stored_rules=rules.as_stored())


@transaction.atomic
def change(*, rule_set: RuleSet, title: str, rules: Rules) -> None:
    """Its link stays the same. Games already begun keep the rules that they began with."""
    locks.lock_player(rule_set.player)
    _check_free(_titled([each for each in RuleSet.of(rule_set.player) if each != rule_set], title))
    RuleSet.objects.filter(pk=rule_set.pk).update(
        title=title, stored_rules=rules.as_stored(), saved_at=timezone.now()
    )


def keep_copy(*, player: Player, original: RuleSet) -> RuleSet:
    others = [each for each in RuleSet.of(player) if each.rules != original.rules]
    return create(player=player, title=_free_title(original.title, others), rules=original.rules)


def move_all(*, guest: Player, player: Player) -> None:
    """On signing in. None is dropped, even past the limit, since its link may have been sent."""
    for each in RuleSet.of(guest):
        title = _free_title(each.title, RuleSet.of(player))
        RuleSet.objects.filter(pk=each.pk).update(player=player, title=title)


def _free_title(wanted: str, kept: list[RuleSet]) -> str:
    """With a number, if it is taken."""
    title, numbers = wanted, count(2)
    while _titled(kept, title):
        suffix = f" ({next(numbers)})"
        title = wanted[: TITLE_LENGTH - len(suffix)] + suffix
    return title


def delete(*, player: Player, code: str) -> None:
    player.rule_sets.filter(code=code).delete()


def _titled(kept: list[RuleSet], title: str) -> RuleSet | None:
    return next((each for each in kept if names.folded(each.title) == names.folded(title)), None)


def _check_free(namesake: RuleSet | None) -> None:
    if namesake:
        raise Refused(f"You already have rules called “{namesake.title}”. Choose another name.")
