"""Playing and inspecting the table in a real browser."""

import os
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

PHONE, DESKTOP = (360, 640), (1440, 900)
SIZES = [PHONE, (390, 844), (844, 390), (820, 1180), DESKTOP]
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


def next_step(page):
    """Wait for the table to ask for something, and return the first thing on offer."""
    step = page.locator(NEXT_STEP).first
    step.wait_for()
    return step.element_handle()


def play_until(page, phases, press=lambda step: step.click(position={"x": 20, "y": 20})):
    """Pass when possible, or else take the first choice, until one of `phases` is reached."""
    while True:
        step = next_step(page)
        if (now := phase(page)) in phases:
            return
        if now == "bury" and not page.query_selector("dialog[open]"):
            for box in page.query_selector_all("#hand input")[-3:]:
                press(box)
            step = page.query_selector("button[value=bury]")
        step = page.query_selector("button[value=pass]") or step
        press(step)
        step.wait_for_element_state("hidden")
