"""Playing and inspecting the table in a real browser."""

import os
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

PHONE, DESKTOP = (360, 640), (1440, 900)
SIZES = [PHONE, (390, 844), (844, 390), (820, 1180), (1366, 768), DESKTOP]
NEXT_STEP = "dialog[open] [data-focus], #table:not(:has(dialog[open])) [data-focus]"

# Run in the page: returns a line for each way in which the layout falls short.
FAULTS = """() => {
  const faults = [], root = document.documentElement;
  if (root.scrollWidth > innerWidth) faults.push(`scrolls sideways to ${root.scrollWidth}`);
  if (root.scrollHeight > innerHeight) faults.push(`scrolls down to ${root.scrollHeight}`);
  const cover = document.querySelector("dialog.cover[open]");
  for (const body of document.querySelectorAll(".cover-body"))
    if (body.scrollHeight > body.clientHeight + 1) faults.push(`cover needs ${body.scrollHeight}`);
  for (const target of document.querySelectorAll("[data-card], button, select, a")) {
    const hidden = cover && !target.closest("#hand, .cover, .toolbar");
    if (hidden || !target.checkVisibility()) continue;
    const box = target.getBoundingClientRect();
    const card = target.dataset.card;
    // A card is measured from its top left corner, the part that its neighbours leave free.
    const x = card ? box.left + 22 : box.left + box.width / 2;
    const y = card ? box.top + 22 : box.top + box.height / 2;
    const probes = [[-21, 0], [21, 0], [0, -21], [0, 21], ...(card ? [[21, 21]] : [])];
    if (!probes.every(([dx, dy]) => target.contains(document.elementFromPoint(x + dx, y + dy))))
      faults.push(`under 44 px: ${card ?? target.textContent.trim()}`);
  }
  return faults;
}"""


def layout_faults(page):
    return page.evaluate(FAULTS)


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
    step.click(position={"x": 20, "y": 20})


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
        assert page.evaluate("document.documentElement.scrollWidth") == width, name
    assert not axe_violations(page), name
