"""Every write of the lessons and the puzzles."""

from django.db import transaction
from django.utils import timezone

from games.coach.puzzles import Puzzle
from games.learning import ratings
from games.learning.lessons.lesson import Place
from games.learning.models import LessonProgress, MistakeTry, PuzzleRating, PuzzleTry, Rating
from games.models import Player, Review
from games.services import players


@transaction.atomic
def keep_place(*, player: Player, place: Place) -> None:
    players.mark_active(player=player)
    kept = {"path": "", "is_finished": True} if place.is_last else {"path": place.path}
    LessonProgress.objects.update_or_create(player=player, lesson=place.lesson.slug, defaults=kept)


@transaction.atomic
def try_puzzle(*, player: Player, puzzle: Puzzle, answer: str) -> None:
    """Only a first try is stored."""
    players.mark_active(player=player)  # which locks the player, so two taps can't both be first
    if player.puzzle_tries.filter(puzzle=puzzle.code).exists():
        return
    stored, _ = PuzzleRating.objects.select_for_update().get_or_create(
        puzzle=puzzle.code, defaults=ratings.first_rating(puzzle)._asdict()
    )
    first = PuzzleTry(
        player=player,
        puzzle=puzzle.code,
        answer=answer,
        is_right=answer in puzzle.answers,
        puzzle_mean=stored.mean,
        puzzle_deviation=stored.deviation,
    )
    latest = player.puzzle_tries.last()
    stored.mean, stored.deviation = _rate(first, latest.rating if latest else ratings.NEW_PLAYER)
    first.save()
    stored.save()


def _rate(each: PuzzleTry, before: Rating) -> Rating:
    """Fill in the player's rating after a try, and return the puzzle's."""
    puzzle = Rating(each.puzzle_mean, each.puzzle_deviation)
    (each.mean, each.deviation), puzzle = ratings.after_a_try(
        before, puzzle, is_right=each.is_right
    )
    return puzzle


@transaction.atomic
def try_mistake(*, player: Player, review: Review, index: int, is_right: bool) -> None:
    players.mark_active(player=player)
    latest, _ = MistakeTry.objects.get_or_create(
        review=review, index=index, defaults={"is_solved": is_right}
    )
    unsolved = MistakeTry.objects.filter(pk=latest.pk, is_solved=False)
    unsolved.update(is_solved=is_right, tried_at=timezone.now())


def merge(*, guest: Player, player: Player) -> None:
    """For the transaction that moves a guest's play to an account."""
    players.mark_active(player=player)
    for lesson in guest.lessons.all():
        kept, _ = player.lessons.get_or_create(lesson=lesson.lesson)
        kept.path = max(kept.path, lesson.path, key=len)
        kept.is_finished |= lesson.is_finished
        kept.save()

    firsts: dict[str, PuzzleTry] = {}
    both = PuzzleTry.objects.filter(player__in=[guest, player])
    for each in both:
        firsts.setdefault(each.puzzle, each)
    both.delete()
    rating = ratings.NEW_PLAYER
    for each in firsts.values():
        each.player = player
        _rate(each, rating)
        rating = each.rating
    PuzzleTry.objects.bulk_create(firsts.values())
