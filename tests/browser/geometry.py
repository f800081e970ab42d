"""The viewports and text sizes that every page is held to. The rules are in geometry.js."""

import os
from pathlib import Path

SMALLEST = (320, 568)  # the one viewport in which the table may scroll at the usual text size
PHONE, DESKTOP = (360, 560), (1440, 900)
VIEWPORTS = [SMALLEST, (375, 553), PHONE, (390, 664), (844, 340), (768, 954), (1366, 650), DESKTOP]
TEXT_SIZES = [16, 20, 32]
RULES = Path(__file__).with_name("geometry.js").read_text()


def faults_in_every_viewport(device, name, is_table=True):
    """Return the broken rules. `make screenshots` saves a picture of each viewport too."""
    found = []
    for size in VIEWPORTS:
        device.resize(*size)
        root = device.run("return getComputedStyle(document.documentElement).fontSize")
        assert root == f"{device.text_size}px"
        must_fit = is_table and device.text_size == 16 and size != SMALLEST
        faults = device.run(RULES, {"mustFit": must_fit, "isTable": is_table})
        found += [f"{name} at {size[0]}x{size[1]}: {fault}" for fault in faults]
        if folder := os.environ.get("SCREENSHOTS"):
            Path(folder, device.name).mkdir(parents=True, exist_ok=True)
            device.screenshot(f"{folder}/{device.name}/{name}-{size[0]}x{size[1]}.png")
    return found
