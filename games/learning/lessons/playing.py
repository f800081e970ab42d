"""Moving through a lesson. The engine makes every move, so a lesson can't teach a wrong rule."""

from games.engine.actions import parse_action
from games.engine.cards import in_order
from games.engine.errors import Illegal, Malformed
from games.engine.playable_hand import PlayableHand
from games.engine.typed_cards import parse_cards
from games.learning.lessons.lesson import Lesson, Place, Step, as_answer


def beginning(lesson: Lesson) -> Place:
    return _arrive(lesson, "", None)


def place_at(lesson: Lesson, path: str) -> Place:
    """Follow a path as far as it makes sense, since the lesson may have been edited since."""
    place = beginning(lesson)
    for digit in path:
        if place.is_last or digit not in ways_on(place.step):
            break
        place = onward(place, digit)
    return place


def ways_on(step: Step) -> list[str]:
    return [str(n) for n in range(len(step.right) or 1)]


def onward(place: Place, digit: str) -> Place:
    hand, step = place.hand, place.step
    if step.asks == "move":
        hand = hand.apply(parse_action(step.right[int(digit)]))
    return _arrive(place.lesson, place.path + digit, hand)


def answer(place: Place, given: str) -> Place:
    """Return the next place, or raise Illegal or Malformed with the reason to try again."""
    step = place.step
    if place.is_last:
        return place
    if not step.asks:
        return onward(place, "0")
    if step.asks == "move":
        move = parse_action(given)
        place.hand.apply(move)  # a move that breaks a rule gets the table's own reason
        given = as_answer(move)
    elif step.asks == "pick":
        given = " ".join(in_order(parse_cards(given)))
    elif given not in step.choices:
        raise Malformed("Choose one of the answers.")
    if given not in step.right:
        raise Illegal(step.correction(given))
    return onward(place, str(step.right.index(given)))


def _arrive(lesson: Lesson, path: str, hand: PlayableHand | None) -> Place:
    step = lesson.steps[len(path)]
    if not (hand := step.deal or hand):
        raise Malformed("The first step must have a deal.")
    for move in step.moves:
        hand = hand.apply(move)
    return Place(lesson, path, hand, sum(move.verb == "play" for move in step.moves))
