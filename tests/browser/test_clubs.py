"""A club on several phones, and its pages in every engine, viewport and text size."""

import pytest
from playwright.sync_api import expect

from games.clubs.services import card_nights, members, tables
from tests.browser.geometry import DESKTOP, PHONE, TEXT_SIZES, faults_in_every_viewport
from tests.browser.playing import axe_violations, layout_faults, photograph, play_until
from tests.club_factories import board_score, club_of, club_pad, event_of, night_of, score_round
from tests.factories import PlayerFactory

NAMES = ["Grandma Rose", "Uncle Christopher", "Bob", "Cora", "Dev", "Margaret", "Al", "Jo", "Lou"]


def busy_club(player):
    people = [PlayerFactory(name=name) for name in NAMES]
    return club_of(player, *people, name="St. Brendan’s Tuesday Night"), people


def pages(player):
    """The name and address of each page, with something on it."""
    club, people = busy_club(player)
    home = club.get_absolute_url()
    club_pad(club, "Bob Cora", "Dev Margaret")
    club_pad(club, "Bob Dev", "Al Jo", hands=2)
    tables.open_online(member=club.members.get(player=people[0]), player=people[0])
    event, night = event_of(club), night_of(club, has_fixed_pairs=True)
    for score, each in enumerate([player, *people]):
        board = board_score(event, each, 130 * score - 400)
    score_round(night, people[0])
    card_nights.draw_round(night=night, number=2)
    for path in "members settings standings results duplicate nights poster".split():
        yield path, f"{home}{path}/"
    for path in ("screen/", "print/", "pairs/", "rounds/3/"):
        yield f"night-{path.split('/')[0]}", night.get_absolute_url() + path
    yield from {
        "list": "/clubs/",
        "home": home,
        "member": f"{home}members/{club.members.get(name='Bob').pk}/",
        "new-pad": f"{home}tables/new-pad/",
        "night": night.get_absolute_url(),
        "new-night": club_of(player, *people).get_absolute_url() + "nights/new/",
        "join": f"/clubs/join/{club_of(people[0]).invitation}/",
        "event": event.get_absolute_url(),
        "event-standings": event.get_absolute_url() + "standings/",
        "board": board.get_absolute_url(),
        "weekly": "/duplicate/",
    }.items()


@pytest.mark.parametrize("text_size", TEXT_SIZES)
def test_every_page_in_every_browser(new_device, live_server, player, text_size):
    device, faults = new_device(text_size), []
    device.sit_down(player, live_server.url)
    for name, path in pages(player):
        device.open(live_server.url + path)
        assert device.has("link[href*='clubs.']"), f"{name} is an error page"
        faults += faults_in_every_viewport(device, f"club-{name}", is_table=False)
    assert not faults, "\n".join(faults)


def test_axe_finds_nothing(new_page, player):
    page = new_page(PHONE, player)
    for name, path in pages(player):
        page.goto(path)
        page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
        assert not axe_violations(page), name


@pytest.mark.parametrize(("size", "screen"), [(16, DESKTOP), (36, DESKTOP), (150, (1920, 1080))])
def test_the_big_screen_shows_everyone_without_scrolling(new_page, player, size, screen):
    club = club_of(player)
    members.add(club=club, added=[f"Marge {n:03}" for n in range(size - 1)])
    night = night_of(club)
    score_round(night, player)
    page = new_page(screen, player)
    page.goto(night.get_absolute_url() + "screen/")
    photograph(page, f"big-screen-{size}", full_page=True)
    expect(page.locator(".screen-standings li")).to_have_count(size)
    assert not layout_faults(page, must_fit=False, is_table=False)
    expect(page.locator(".screen-parts")).to_be_in_viewport(ratio=1)


def test_two_people_start_a_club_and_sit_down_together(new_page):
    rose, bob = new_page(PHONE), new_page(PHONE)
    rose.goto("/")
    rose.get_by_role("link", name="Clubs").click()
    rose.get_by_label("The club’s name").fill("The Kowalskis")
    rose.get_by_label("Your name").fill("Rose")
    rose.get_by_role("button", name="Start the club").click()
    bob.goto(rose.locator("#invite").input_value())
    bob.get_by_label("Your name").fill("Bob")
    bob.get_by_role("button", name="Join").click()
    rose.get_by_role("button", name="Start a table").click()
    bob.get_by_role("button", name="Sit down").click()  # which arrives by itself
    expect(rose.locator("main")).to_contain_text("Bob", timeout=30_000)
    rose.get_by_role("button", name="Start").click()
    for page in (rose, bob):
        expect(page.locator("#hand [data-card]")).to_have_count(12, timeout=30_000)


def test_the_second_half_of_a_double_tap_presses_nothing_on_the_next_page(new_page, family):
    club = club_of(*family)
    club_pad(club, "Ann Cora", "Bob Dev")
    page = new_page(PHONE, family[0])
    page.goto(club.get_absolute_url() + "results/")
    page.clock.set_fixed_time(0)  # however slowly the next page loads
    # With both buttons in one place, the second tap would undo the first.
    pin = "e => e.style.cssText = 'position: fixed; top: 0; left: 0; width: 200px'"
    for name in ("Strike out", "Count it again"):
        page.get_by_role("button", name=name).evaluate(pin)
        page.mouse.click(50, 20)
        page.get_by_role("button", name="Count it again").wait_for()
        page.wait_for_load_state("networkidle")
    assert club.tables.get().is_struck


def test_a_board_is_played_and_compared_with_the_computer_players(new_page, player, no_waiting):
    page = new_page(PHONE, player, reduced_motion="reduce")
    page.goto(event_of(club_of(player)).get_absolute_url())
    page.get_by_role("button", name="Play board 1").click()
    expect(page.get_by_role("button", name="Hint")).to_have_count(0)
    play_until(page, ["game-over"])
    photograph(page, "board-over")
    assert not layout_faults(page)
    page.locator("#table a.primary").click()
    expect(page.locator(".tries tbody tr")).to_have_count(4)
    photograph(page, "board-compared", full_page=True)
    page.get_by_role("link", name="Sharp (computer)").click()
    expect(page.locator("body")).to_contain_text("as Sharp played it")
