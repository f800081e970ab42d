"""Reading the lessons in games/learning/lesson_files/. docs/lessons.md gives their format."""

import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from games.engine.actions import Action, parse_action
from games.engine.cards import in_order
from games.engine.errors import Malformed, PinochleError, quoted
from games.engine.legal_moves import not_held
from games.engine.options import rules_for
from games.engine.rules import Rules
from games.engine.typed_cards import parse_cards
from games.learning.lessons import playing
from games.learning.lessons.lesson import LEARNER, OTHER, Lesson, Place, Step, as_answer
from games.learning.lessons.prepared_deals import prepared

Keys = dict[str, type | tuple[type, ...]]

FOLDER = Path(__file__).parent.parent / "lesson_files"
# Each key, and what it may hold.
LESSON_KEYS: Keys = {"title": str, "about": str, "game": str, "options": dict, "step": list}
STEP_KEYS: Keys = {
    **dict.fromkeys(("say", "show", "pick"), str),
    **dict.fromkeys(("moves", "labels", "choices", "right"), (str, int, list)),
    **dict.fromkeys(("deal", "wrong"), dict),
}
LONGEST_SAYING = 170  # characters, which is what a small phone has room for


@cache
def lessons() -> dict[str, Lesson]:
    """In the order of their file names."""
    return {lesson.slug: lesson for lesson in map(read, sorted(FOLDER.glob("*.toml")))}


def read(path: Path) -> Lesson:
    """Raise Malformed, naming the file and the step, unless every way through it can be played."""
    with _naming(path.name):
        data = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        _check_keys(data, LESSON_KEYS)
        game = data.get("game", "partnership")
        rules, steps = rules_for(game, data.get("options", {})), []
        for number, step in enumerate(data["step"], start=1):
            with _naming(f"step {number}"):
                steps.append(_step(step, rules))
        lesson = Lesson(
            slug=path.stem.lstrip("0123456789-"),
            title=data["title"],
            about=data["about"],
            game=game,
            is_basic="game" not in data,
            steps=tuple(steps),
        )
        list(every_place(lesson))
    return lesson


def every_place(lesson: Lesson) -> Iterator[Place]:
    """Yield each step once for each set of cards that a learner can reach it with."""
    places: list[Place] = []
    for number in range(1, len(lesson.steps) + 1):
        with _naming(f"step {number}"):
            reached = [playing.onward(p, n) for p in places for n in playing.ways_on(p.step)]
            different = {place.hand: place for place in reached or [playing.beginning(lesson)]}
            places = list(different.values())
            for place in places:
                _check_question(place)
        yield from places


@contextmanager
def _naming(where: str) -> Iterator[None]:
    try:
        yield
    except KeyError as missing:
        raise Malformed(f"{where}: {missing} is missing.") from missing
    except (PinochleError, tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise Malformed(f"{where}: {error}") from error


def _check_keys(data: dict[str, Any], known: Keys) -> None:
    for key, value in data.items():
        if key not in known:
            raise Malformed(f"{quoted(key)} is not one of {', '.join(sorted(known))}.")
        if not isinstance(value, known[key]):
            shape = f"in parts, as {key}.something" if known[key] is dict else "text, in quotes"
            raise Malformed(f"{quoted(key)} must be {shape}.")
        if known[key] is dict and key != "options":
            _check_keys(value, dict.fromkeys(value, str))


def _step(data: dict[str, Any], rules: Rules) -> Step:
    _check_keys(data, STEP_KEYS)
    asks, right, wrong = "", _listed(data, "right"), data.get("wrong", {})
    if "pick" in data:
        asks, right = "pick", (" ".join(in_order(parse_cards(data["pick"]))),)
    elif "choices" in data:
        asks = "choice"
    elif right:
        asks, right = "move", tuple(as_answer(_move(each)) for each in right)
        wrong = {k if k == OTHER else as_answer(_move(k)): why for k, why in wrong.items()}
    for text in (data["say"], *wrong.values()):
        if len(text) > LONGEST_SAYING:
            raise Malformed(f"{quoted(text)} is over {LONGEST_SAYING} characters: say less.")
    return Step(
        say=data["say"],
        deal=prepared(data["deal"], rules) if "deal" in data else None,
        moves=tuple(map(_move, _listed(data, "moves"))),
        show=parse_cards(data.get("show", "")),
        labels=_listed(data, "labels"),
        asks=asks,
        choices=_listed(data, "choices"),
        right=right,
        wrong=wrong,
    )


def _listed(data: dict[str, Any], key: str) -> tuple[str, ...]:
    """A list may be written as one text, with commas between its items."""
    given = data.get(key, "")
    items = given if isinstance(given, list) else str(given).split(",")
    return tuple(filter(None, (str(item).strip() for item in items)))


def _move(words: str) -> Action:
    """A card by itself is a play."""
    try:
        return parse_action(f"play {words}")
    except Malformed:
        return parse_action(words)


def _check_question(place: Place) -> None:
    step, view = place.step, place.hand.view(LEARNER)
    if not step.asks:
        return
    if place.is_last:
        raise Malformed("The last step can’t ask anything.")
    possible: list[str] = [OTHER]
    if step.asks == "choice":
        possible = list(step.choices)
        if not step.right or not set(step.right) <= set(possible):
            raise Malformed("“right” must be among the choices.")
    elif step.asks == "pick":
        if reason := not_held(view.cards, parse_cards(step.right[0])):
            raise Malformed(reason)
    elif not view.on_turn:
        raise Malformed("It is not the learner’s turn.")
    else:
        for right in step.right:
            place.hand.apply(parse_action(right))
        possible = [OTHER if move.verb == "bid" else as_answer(move) for move in view.legal]
    for answer in possible:
        if answer not in (*step.right, *step.wrong) and OTHER not in step.wrong:
            raise Malformed(f"“wrong” has no reply to {quoted(answer)}.")
