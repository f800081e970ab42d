import re

import pytest

from games.engine.cards import SUIT_NAMES
from games.engine.errors import Illegal, Malformed
from games.engine.meld import best_meld, count_meld
from games.engine.rules import PRESETS
from games.learning.kind_descriptions import KINDS
from games.learning.lessons import files, playing
from games.learning.lessons.lesson import as_answer

SMALL = """
title = "Ten’s turn"
about = "A test."

[[step]]
deal = { You = "TS QS", Cliff = "JS 9C", Marge = "9S 9C", Floyd = "9S JC", leader = "Cliff" }
moves = "JS, 9S, 9S"
say = "Win cheaply."
right = "QS"
wrong.TS = "The queen is enough."

[[step]]
say = "Done."
"""


def read(tmp_path, text, encoding="utf-8"):
    (path := tmp_path / "05-small.toml").write_bytes(text.encode(encoding))
    return files.read(path)


def test_there_is_a_course_and_then_a_lesson_for_each_other_game():
    found = files.lessons().values()
    course = "tricks following trump counters meld bidding leading a-whole-hand".split()
    assert [each.slug for each in found if each.is_basic] == course
    assert {each.game for each in found} == set(PRESETS)
    assert {kind.lesson for kind in KINDS.values()} <= set(files.lessons())


@pytest.mark.parametrize("slug", files.lessons())
def test_every_right_answer_leads_on_and_every_other_is_told_why(slug):
    places = list(files.every_place(files.lessons()[slug]))
    assert places[-1].is_last
    assert any(place.step.asks for place in places)
    for place in (each for each in places if each.step.asks):
        step, view = place.step, place.hand.view(0)
        for right in step.right:
            assert playing.answer(place, right).path[:-1] == place.path
        cards = [f"play {card}" if step.asks == "move" else card for card in view.cards]
        moves = list(map(as_answer, view.legal)) if step.asks == "move" else []
        for wrong in set(step.choices or [*cards, *moves]) - set(step.right):
            with pytest.raises(Illegal, match=r"\w+ \w+"):
                playing.answer(place, wrong)


def test_the_points_that_the_lessons_speak_of_are_the_engines():
    said = 0
    for place in files.every_place(files.lessons()["a-whole-hand"]):
        view = place.hand.view(0)
        points = re.search(r"\b([1-4]0)(?: points| more|[.,])", place.step.say)
        if points and view.is_trick_just_taken:
            assert int(points[1]) == view.tricks[-1].points, place.step.say
            said += 1
    assert said >= 8
    assert f"made {view.result.points[0]}" in place.step.say
    hands = [step.deal for step in files.lessons()["meld"].steps if step.deal]
    melds = [count_meld(hand.held[0], hand.trump, hand.rules).points for hand in hands]
    assert melds == [60, 260]


def test_a_meld_that_a_lesson_quotes_is_in_the_learners_hand():
    quoted = 0
    for lesson in files.lessons().values():
        for place in files.every_place(lesson):
            if said := re.search(r"[Yy]ou meld (?:only )?(\d+)", place.step.say):
                view, before = place.hand.view(0), place.step.say[: said.start()][-25:]
                meld = best_meld(view.cards, view.rules)
                for suit, name in SUIT_NAMES.items():
                    if name in before:
                        meld = count_meld(view.cards, suit, view.rules)
                assert meld.points == int(said[1]), place.step.say
                quoted += 1
    assert quoted >= 4


def test_a_path_that_no_longer_fits_is_followed_as_far_as_it_does():
    lesson = files.lessons()["tricks"]
    assert playing.place_at(lesson, "00x0").path == "00"
    assert playing.place_at(lesson, "0" * 5000).is_last


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (SMALL.replace("\n", "\r\n"), "utf-8-sig"),
        (SMALL.replace("TS QS", "10♠, queen of spades").replace('"QS"', '"Q♠"'), "utf-8"),
        (SMALL.replace('"JS, 9S, 9S"', '["JS", "9S", "9S"]'), "utf-8"),
    ],
)
def test_a_file_reads_the_same_however_it_is_typed_and_saved(tmp_path, text, encoding):
    assert read(tmp_path, text, encoding) == read(tmp_path, SMALL)


@pytest.mark.parametrize(
    ("good", "bad", "reason"),
    [
        ("JS, 9S, 9S", "JS, 9C, 9S", "step 1: You must follow suit"),
        ("JS, 9S, 9S", "JS, 9S", "step 1: It is not the learner’s turn"),
        ('right = "QS"', 'right = "AS"', "step 1: You don't hold that card"),
        ('right = "QS"', 'rihgt = "QS"', "step 1: .rihgt. is not one of"),
        ('wrong.TS = "The queen is enough."', "", "step 1: “wrong” has no reply to .play TS"),
        ("wrong.TS", "wrong", "step 1: .wrong. must be"),
        ('say = "Done."', "", "step 2: 'say' is missing"),
        ('"Done."', "5", "step 2: .say. must be"),
        ("Done.", "Done. " * 40, "step 2: .* say less"),
        ('"Done."', '"Done.', "line 13"),
        ("TS QS", "9S QS", "step 1: That is 3 of the nine of spades"),
        ('"TS QS"', "3", "step 1: .You. must be"),
        ("JS 9C", "JS 9C AH", "step 1: No hand may have more cards than"),
        ('leader = "Cliff"', 'leader = "Clif"', "step 1: The leader must be one of"),
    ],
)
def test_a_slip_is_named_with_its_file_and_step(tmp_path, good, bad, reason):
    with pytest.raises(Malformed, match=f"05-small.toml: .*{reason}"):
        read(tmp_path, SMALL.replace(good, bad))
