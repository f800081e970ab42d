"""Every phase at every size: it fits, everything can be tapped, and axe finds nothing."""

import pytest

from tests.browser.playing import PHONE, SIZES, axe_violations, layout_faults, look_over, photograph
from tests.factories import PlayerFactory, game_at, table_of
from tests.scenes import scenes

SCENES = scenes()


def open_scene(new_page, name, **options):
    player = PlayerFactory()
    page = new_page(player=player, reduced_motion="reduce", **options)
    page.goto(game_at(SCENES[name], player).get_absolute_url())
    return page


def faults_at_every_size(page, name):
    faults = {}
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        photograph(page, name)
        if found := layout_faults(page):
            faults[name, width] = found
    return faults


@pytest.mark.parametrize("name", SCENES)
def test_the_table_fits_and_is_accessible(new_page, name):
    page = open_scene(new_page, name)
    faults = faults_at_every_size(page, name)
    violations = axe_violations(page)
    if page.query_selector("dialog[open]"):
        page.get_by_role("button", name="Continue").click()
        faults |= faults_at_every_size(page, f"{name}-dismissed")
    assert not faults
    assert not violations


@pytest.mark.parametrize("name", ["play", "auction-play"])
def test_long_names_fit_for_a_player_and_a_watcher(new_page, name):
    names = ("Aunt Margaret", "Nana Rose", "Uncle Walter", "Cousin Lou")
    people = [PlayerFactory(name=each) for each in names[: SCENES[name].rules.seats]]
    game = table_of(*people, state=SCENES[name])
    cut_short = "all => all.filter(n => n.scrollWidth > n.clientWidth).map(n => n.textContent)"
    for who, player in (("player", people[0]), ("watcher", None)):
        page = new_page(PHONE, player, reduced_motion="reduce")
        page.goto(game.get_absolute_url())
        assert not page.locator(".felt .name, .watched .side bdi").evaluate_all(cut_short)
        assert not faults_at_every_size(page, f"long-names-{name}-{who}")


@pytest.mark.parametrize("name", ["bidding", "meld", "play", "score", "auction-bury"])
def test_doubled_text_gets_the_whole_width_and_no_more(new_page, name):
    page = open_scene(new_page, name, size=PHONE)
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    photograph(page, f"large-text-{name}", full_page=True)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
    assert page.locator(".middle").bounding_box()["width"] > 300


@pytest.mark.parametrize("name", ["score", "auction-score"])
def test_the_sheets(new_page, name):
    page = open_scene(new_page, name, size=PHONE)
    for link in ("Meld", "Bids", "Last trick", "Score", "Menu", "All the cards"):
        page.get_by_role("link", name=link, exact=True).click()
        page.locator("#sheet[open]").wait_for()
        photograph(page, f"sheet-{name}-{link}")
        assert not axe_violations(page)
        page.keyboard.press("Escape")


@pytest.mark.parametrize(
    "paths",
    [
        "/ /settings/ /friends/ /rules/ /rules/auction/ /rules/double-deck/ hands/ hands/1/",
        "/history/ /history/statistics/ /account/ /account/sign-up/ /account/delete/ /replay/",
    ],
    ids=["playing", "yours"],
)
def test_pages_away_from_the_table(new_page, player, paths):
    for scene in ("game-over", "auction-play", "double-play"):
        game_at(SCENES[scene], player)
    table = game_at(SCENES["score"], player).get_absolute_url()
    page = new_page(player=player)
    for path in paths.split():
        page.goto(path if path.startswith("/") else table + path)
        page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
        look_over(page, path.strip("/").replace("/", "-") or "home")
