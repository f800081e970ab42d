"""Each person has a browser context of their own, as on a phone of their own."""

from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone
from playwright.sync_api import expect

from games.models import Game, Hand, Seat
from games.services import dealing, lobby, presence
from tests.browser.playing import (
    NEXT_STEP,
    PHONE,
    axe_violations,
    held,
    layout_faults,
    look_over,
    phase,
    photograph,
    take,
)
from tests.factories import table_of
from tests.table_positions import positions


@pytest.fixture
def phone(new_page, no_waiting):
    return lambda **options: new_page(PHONE, reduced_motion="reduce", **options)


def gather(phone, game, *names):
    host = phone()
    host.goto("/")
    host.get_by_role("link", name="Start a table").click()
    host.get_by_label("Your name").fill(names[0])
    host.get_by_label(game).first.check()
    host.get_by_role("button", name="Get the link").click()
    pages = [host]
    for name in names[1:]:
        pages.append(page := phone())
        page.goto(host.locator("#invite").input_value())
        page.get_by_label("Your name").fill(name)
        if len(pages) == 2:
            look_over(page, "join")
        page.get_by_role("button", name="Sit down").click()
        expect(host.locator(".members")).to_contain_text(name)
    return pages


def play(pages, until=lambda: False):
    """Whoever is asked for something does it, until all have reached the score."""
    while not until() and not all(page.query_selector(".summary") for page in pages):
        for page in pages:
            step = page.query_selector(NEXT_STEP)
            if step and not page.query_selector(".summary"):
                take(page, step)
                break
        else:
            pages[0].wait_for_timeout(30)


def test_four_play_a_hand_and_one_drops_out_mid_trick(phone, complaints):
    pages = host, *others = gather(phone, "Two against two", "Ann", "Bob", "Cora", "Dev")
    host.get_by_text("Show a QR code").click()
    look_over(host, "lobby")
    host.get_by_role("button", name="Start").click()
    for page in pages:
        expect(page.locator("#hand [data-card]")).to_have_count(12)
    expect(host).to_have_title("Your turn · Pinochle")
    expect(others[0].locator("#prompt")).to_contain_text("Waiting for Ann")

    play(pages, until=lambda: len(Hand.objects.get().replay().trick) == 1)
    state = Hand.objects.get().replay()
    leader = Seat.objects.get(number=state.trick[0].seat).name
    dropped = pages[["Ann", "Bob", "Cora", "Dev"].index(leader)]
    dropped.context.set_offline(True)
    expect(dropped.locator("#connection")).to_have_text("Reconnecting…")
    online = [page for page in pages if page != dropped]
    play(online, until=lambda: Hand.objects.get().replay().tricks)
    dropped.context.set_offline(False)
    play(pages)
    complaints.clear()  # the browser logs each request that failed

    host.get_by_role("button", name="Next hand").click()
    expect(host.locator(".awaited")).to_contain_text("Waiting for")
    photograph(host, "friends-waiting")
    for page in others:
        page.get_by_role("button", name="Next hand").click()
    for page in pages:
        expect(page.locator("#hand [data-card]")).to_have_count(12)


def test_two_play_auction_with_a_computer_and_a_seat_is_reclaimed(phone):
    host, lost = gather(phone, "Three-hand auction", "Ann", "Bob")
    invite = host.locator("#invite").input_value()
    host.get_by_role("button", name="Start").click()
    host.get_by_role("button", name="Bid 300").click()
    expect(lost.locator("#hand [data-card]")).to_have_count(15)
    cards = held(lost)

    found = phone()
    found.goto(invite)
    found.get_by_role("button", name="I am Bob").click()
    look_over(found, "claim")
    expect(host.locator("#asides")).to_contain_text(found.locator(".big-figure").inner_text())
    photograph(host, "friends-knock")
    host.get_by_role("button", name="Let them in").click()
    expect(found.locator("#hand [data-card]")).to_have_count(15)
    assert held(found) == cards
    expect(lost.locator(".watching")).to_be_visible()
    photograph(lost, "friends-watching")
    assert not lost.locator("[data-card]").count()
    play([host, found])
    assert phase(found) == "over"


def test_phrases_and_a_stand_in_leave_a_lifted_card_alone(phone, family):
    game = table_of(*family, state=positions()["meld"], hints=True)
    ann, bob = phone(player=family[0], has_touch=True), phone(player=family[1])
    for page in (ann, bob):
        page.goto(game.get_absolute_url())
        page.get_by_role("button", name="Continue").click()
    ann.locator('[data-card="AH"]').tap(position={"x": 20, "y": 20})
    bob.get_by_role("link", name="People").click()
    bob.locator("#sheet[open]").wait_for()
    photograph(bob, "friends-people")
    assert not axe_violations(bob)
    bob.get_by_role("button", name="Nice one").click()
    expect(ann.locator(".says")).to_have_text("Nice one")
    expect(ann.locator(".lifted")).to_have_count(1)
    for size in ((844, 340), (1440, 900), PHONE):
        ann.set_viewport_size({"width": size[0], "height": size[1]})
        photograph(ann, "friends-phrase")
        assert not layout_faults(ann)

    ann.locator(".lifted").tap(position={"x": 20, "y": 20})
    bob.goto("/rules/")
    Seat.objects.filter(number=1).update(seen_at=timezone.now() - timedelta(minutes=5))
    Game.objects.update(version=F("version") + 1)
    expect(ann.locator("#asides")).to_contain_text("Bob is away")
    photograph(ann, "friends-away")
    assert not axe_violations(ann)
    ann.get_by_role("button", name="Let a computer stand in").click()
    expect(ann.locator("#prompt")).to_contain_text("Waiting for Cora")
    bob.go_back()
    bob.get_by_role("button", name="Take my seat back").click()
    expect(bob.locator("#asides .word")).to_have_count(0)
    assert not Seat.objects.filter(stand_in=True).exists()


def test_a_hidden_tab_asks_less_often(phone, family):
    page = phone(player=family[1])
    page.goto(table_of(*family, state=positions()["bidding"]).get_absolute_url())
    asked = []
    page.on("request", lambda request: "/news/" in request.url and asked.append(request))
    while len(asked) < 3:
        page.wait_for_timeout(100)
    page.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
    asked.clear()
    page.wait_for_timeout(2500)
    assert len(asked) <= 1


def test_next_hand_is_not_lost_behind_a_slow_poll(phone, family):
    game = table_of(*family, state=positions()["score"])
    page, kept_waiting = phone(player=family[1]), []
    page.route("**/news/**", lambda route: kept_waiting.append(route))
    page.goto(game.get_absolute_url())
    while not kept_waiting:
        page.wait_for_timeout(50)
    Game.objects.update(version=F("version") + 1)
    page.get_by_role("button", name="Next hand").click()
    kept_waiting[0].continue_()
    expect(page.locator(".awaited")).to_contain_text("Waiting for")


def test_a_quiet_table_gets_only_204s_and_keeps_its_buttons(phone, family):
    game = table_of(*family, state=positions()["score"])
    game.seats.update(seen_at=timezone.now() + timedelta(hours=1))  # however slow the test
    page, polls = phone(player=family[1]), []
    page.on("response", lambda reply: "/news/" in reply.url and polls.append(reply))
    page.goto(game.get_absolute_url())
    button = page.query_selector("#next")
    while not any("here" in poll.url for poll in polls[:-8]):  # which is after 16 seconds
        page.wait_for_timeout(200)
    assert {poll.status for poll in polls} == {204}
    assert sum("here" in poll.url for poll in polls) == 1

    presence.say(by=game.seating[2], phrase="Nice one")
    expect(page.locator(".said")).to_be_visible()
    assert button.evaluate("button => button.isConnected")
    button.click(delay=1500)
    expect(page.locator(".awaited")).to_be_visible()


def test_a_slow_press_in_the_lobby_outlasts_a_newcomer(phone, family):
    game, page = table_of(family[0]), phone(player=family[0])
    page.goto(game.get_absolute_url())
    page.get_by_role("button", name="Start").hover()
    page.mouse.down()
    lobby.join(game=game, player=family[1], name="Bob")
    with page.expect_response(lambda reply: "/news/" in reply.url and reply.status == 200):
        pass
    page.wait_for_timeout(200)
    page.mouse.up()
    expect(page.locator("#hand [data-card]")).to_have_count(12)


def test_someone_reading_their_review_hears_of_the_next_hand(phone, family):
    game, page = table_of(*family[:2], state=positions()["score"]), phone(player=family[1])
    page.goto(game.get_absolute_url() + "hands/1/review/")
    expect(page.locator(".lede")).to_contain_text("decision", timeout=30_000)
    expect(page.locator("progress")).to_have_count(0, timeout=30_000)
    dealing.mark_score_seen(seat=game.host, hand=1, move_on=True)
    expect(page.get_by_role("alert")).to_contain_text(
        "The next hand has been dealt", timeout=15_000
    )
    photograph(page, "friends-moved-on")
    page.get_by_role("alert").get_by_role("link").click()
    expect(page.locator("#hand [data-card]")).to_have_count(12)
