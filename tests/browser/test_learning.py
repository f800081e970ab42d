"""Lessons and puzzles in real browsers."""

from urllib.parse import quote

import pytest

from games.learning import services
from games.learning.lessons import files
from tests.browser.geometry import PHONE, TEXT_SIZES, faults_in_every_viewport
from tests.browser.playing import CORNER, axe_violations, layout_faults, look_over, photograph
from tests.puzzles import one_of_each, puzzles_of, reviewed, wrong_answer

SHORTEST = (360, 553)
# One step of each shape: a lesson, and how many of its steps are done.
STEPS = {
    "tricks": [3, 6],
    "meld": [1],
    "a-whole-hand": [0, 26],
    "double-deck": [2],
    "two-hand": [3],
}


def address(place):
    return f"/learn/{place.lesson.slug}/?at={place.path}"


def test_every_step_and_its_longest_reply_fit_a_small_phone(new_page):
    page, faults = new_page(SHORTEST, reduced_motion="reduce"), {}
    for lesson in files.lessons().values():
        for place in files.every_place(lesson):
            page.goto(address(place))
            name, found = f"lesson-{lesson.slug}-{len(place.path) + 1:02}", layout_faults(page)
            photograph(page, name)
            if replies := place.step.wrong.values():
                say = "text => document.querySelector('.coach-says p').textContent = text"
                page.evaluate(say, f"Try again. {max(replies, key=len)}")
                found += layout_faults(page)
            if found:
                faults[name] = found
    assert not faults


@pytest.mark.parametrize("text_size", TEXT_SIZES)
def test_lessons_and_puzzles_in_every_viewport(new_device, live_server, text_size, player):
    device, faults = new_device(text_size), []
    tables = {
        f"lesson-{slug}-{done + 1}": f"/learn/{slug}/?at={'0' * done}"
        for slug, steps in STEPS.items()
        for done in steps
    }
    for kind, game in (("bid", "double-deck"), ("burying", "cutthroat"), ("following", "passing")):
        tables[f"puzzle-{kind}"] = f"/puzzles/{puzzles_of(kind, game)[0].code}/"
    for name, path in tables.items():
        device.open(live_server.url + path)
        faults += faults_in_every_viewport(device, name)
    puzzle = puzzles_of("following", "passing")[0]
    services.try_puzzle(player=player, puzzle=puzzle, answer=wrong_answer(puzzle))
    answer = f"/puzzles/{puzzle.code}/answer/?chose={quote(wrong_answer(puzzle))}"
    device.sit_down(player, live_server.url + answer)
    assert device.has(".answer")
    faults += faults_in_every_viewport(device, "page-puzzle-answer", is_table=False)
    assert not faults, "\n".join(faults)


def test_every_kind_of_puzzle_fits_a_small_phone_and_axe_finds_nothing(new_page, player):
    page = new_page(SHORTEST, player, reduced_motion="reduce")
    for puzzle in one_of_each():
        page.goto(f"/puzzles/{puzzle.code}/")
        photograph(page, f"puzzle-{puzzle.game}-{puzzle.kind}")
        assert not layout_faults(page), puzzle.code
    assert not axe_violations(page)
    page.locator(f"[value='{wrong_answer(puzzle)}']").click()
    page.get_by_role("heading", name="There was better").wait_for()
    look_over(page, "puzzle-answer")
    for slug, steps in STEPS.items():
        page.goto(f"/learn/{slug}/?at={'0' * steps[-1]}")
        assert not axe_violations(page), slug
    reviewed(player)
    page.goto("/puzzles/mistakes/")
    page.get_by_role("link", name="Tricks so far").click()
    page.locator("#sheet[open]").wait_for()
    assert not axe_violations(page)


def test_a_lesson_by_touch(new_page):
    page = new_page(PHONE, has_touch=True, is_mobile=True)
    page.goto("/")
    page.get_by_role("link", name="Learn by playing").tap()
    page.get_by_role("link", name="Start the first lesson").tap()
    page.get_by_role("button", name="Next").tap()
    for card, reply in (("JC", "That is the jack of clubs"), ("KH", "so this one is yours")):
        page.locator(f"button[data-card={card}]").tap(position=CORNER)
        page.locator("#prompt", has_text="Tap again").wait_for()
        page.locator(f"button[data-card={card}]").tap(position=CORNER)
        page.locator(".coach-says", has_text=reply).wait_for()
    assert page.locator("[data-played]").count() == 4
    page.reload()
    assert "3 of 11" in page.locator("#onward").inner_text()


def test_a_lesson_by_keyboard(new_page):
    page = new_page()
    page.goto("/learn/following/")
    page.get_by_role("button", name="Next").focus()
    for number in range(2, 6):
        page.keyboard.press("Enter")
        page.locator("#onward", has_text=f"{number} of 9").wait_for()
