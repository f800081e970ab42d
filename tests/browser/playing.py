"""Playing and inspecting the table in a real browser."""

import os
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

from tests.browser.geometry import DESKTOP, PHONE, RULES
from tests.factories import PlayerFactory, game_at
from tests.table_positions import positions

CORNER = {"x": 20, "y": 20}
NEXT_STEP = """dialog[open] [data-focus],
    #table:not(:has(dialog[open])) [data-focus]:not(dialog *, [data-forced] *)"""


def sit_down(new_page, position, **options):
    """`position` is a hand, or the name of one of `positions`."""
    player = PlayerFactory()
    page = new_page(player=player, **options)
    state = positions()[position] if isinstance(position, str) else position
    page.goto(game_at(state, player).get_absolute_url())
    return page


def layout_faults(page, must_fit=True, is_table=True):
    options = {"mustFit": must_fit, "isTable": is_table}
    return page.evaluate(f"options => (function () {{ {RULES} }})(options)", options)


def axe_violations(page):
    found = Axe().run(page).response["violations"]
    return [(rule["id"], [node["html"][:120] for node in rule["nodes"]]) for rule in found]


def photograph(page, name, **options):
    """Save a screenshot, when `make screenshots` asks for them."""
    if folder := os.environ.get("SCREENSHOTS"):
        size = "{width}x{height}".format(**page.viewport_size)
        page.screenshot(path=Path(folder, f"{name}-{size}.png"), **options)


def phase(page):
    return page.locator("#table").get_attribute("data-phase")


def held(page):
    return page.locator("#hand [data-card]").evaluate_all("all => all.map(c => c.dataset.card)")


def next_step(page):
    """Wait for the table to ask for something, and return the first thing on offer."""
    step = page.locator(NEXT_STEP).first
    step.wait_for()
    return step.element_handle()


def click(step):
    step.click(position=CORNER)


def play_until(page, phases, press=click):
    """Pass when possible, or else take the first choice, until one of `phases` is reached."""
    while True:
        step = next_step(page)
        if phase(page) in phases:
            return
        take(page, step, press)


def take(page, step, press=click):
    if not page.query_selector("dialog[open]") and (
        boxes := page.query_selector_all("#hand input")
    ):
        for box in boxes[-4 if phase(page) == "give" else -3 :]:
            press(box)
        step = page.query_selector(".my-place button")
    step = page.query_selector("button[value=pass]") or step
    press(step)
    step.wait_for_element_state("hidden")


def look_over(page, name):
    """Check a page away from the table on a desktop and on a phone."""
    for width, height in (DESKTOP, PHONE):
        page.set_viewport_size({"width": width, "height": height})
        photograph(page, f"page-{name}", full_page=True)
        assert not layout_faults(page, must_fit=False, is_table=False), name
    assert not axe_violations(page), name
