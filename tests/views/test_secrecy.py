"""No reply holds a card that its reader may not see."""

import random
import re
from itertools import count, pairwise

import pytest

from games.engine.actions import DRAW
from games.engine.cards import FACES, card_name
from games.engine.common_state import NOBODY
from games.engine.rules import AUCTION, PARTNERSHIP, PASSING, PRESETS, TWO_HAND
from games.services import seat_recovery
from games.views.sheets import SHEETS
from tests.factories import client_of, game_at, stand_at, table_of
from tests.hands import random_hand, redealt
from tests.html_pages import HTMX, without_tokens
from tests.table_positions import positions


def everything_sent(client, game, moves):
    """The table, each sheet, and the frames at earlier, present and future positions."""
    url = game.get_absolute_url()
    positions = [f"1.{n}" for n in {0, moves // 2, max(moves - 1, 0), moves + 5}] + [f"1.{moves}p"]
    paths = ["", "choosing/", "hands/1/", "hands/1/record.json", "follow/?at=2.0"]
    paths += [f"follow/?at={at}" for at in positions]
    paths += [f"sheets/{name}/?at=1.999" for name in SHEETS]
    return {path: without_tokens(client.get(url + path)) for path in paths}


@pytest.mark.long
@pytest.mark.parametrize("rules", PRESETS.values(), ids=list(PRESETS))
def test_the_html_does_not_change_when_unseen_cards_move(owner, player, rules):
    rng, moved = random.Random(0), 0
    for seed in range(4):
        turns = [hand for hand in random_hand(rules, seed) if hand.turn == 0 and not hand.result]
        turns = [hand for hand in turns if hand.legal != [DRAW]]  # or the next card would be drawn
        for hand in turns[::4]:
            twin = redealt(hand, 0, rng)
            moved += twin.deal != hand.deal
            game = game_at(hand, player)
            sent = everything_sent(owner, game, len(hand.actions))
            stand_at(game, twin)
            assert everything_sent(owner, game, len(hand.actions)) == sent
    assert moved >= 4


def test_an_unfinished_hand_has_no_page_and_no_record(owner, player):
    url = game_at(positions()["play"], player).get_absolute_url()
    assert owner.get(url + "hands/1/").status_code == 404
    assert owner.get(url + "hands/1/record.json").status_code == 404


def test_only_the_owner_sees_the_table_or_moves(client, stranger, player):
    game = game_at(positions()["bidding"], player)
    url = game.get_absolute_url()
    for outsider in (client, stranger):
        assert outsider.get(url).status_code == 403
        assert outsider.post(url + "move/?at=1.3", {"action": "pass"}).status_code == 403
    assert game.hands.get().moves == 3


@pytest.mark.parametrize(
    "rules", [PARTNERSHIP, AUCTION, PASSING, TWO_HAND], ids=lambda rules: rules.preset
)
@pytest.mark.long
def test_nothing_sent_to_any_seat_or_a_watcher_holds_a_hidden_card(family, client, rules):
    people = family[: rules.seats]
    readers = {seat: client_of(player) for seat, player in enumerate(people)} | {NOBODY: client}
    hands = next(h for n in count() if len(h := list(random_hand(rules, n))) > len(rules.pack))
    game = table_of(*people, state=hands[0])
    url, links = game.get_absolute_url(), [seat_recovery.token(seat) for seat in game.seating]
    stops = [hand for hand in hands if hand.legal != [DRAW]]  # a forced draw makes itself
    for hand, later in pairwise(stops):
        moves = len(hand.actions)
        for seat, reader in readers.items():
            role = "w" if seat == NOBODY else seat
            paths = [f"news/?at=1.{max(moves - 1, 0)}&role={role}"]
            if moves % 9 == 0 or hand.phase != "play":
                paths += ["", "hands/1/replay/", "hands/1/record.json", "choosing/"]
                paths += [f"follow/?at=1.{n}" for n in (0, moves // 2, moves + 3)]
                paths += [f"sheets/{name}/?at=1.999" for name in SHEETS]
            sent = "".join(without_art(reader.get(url + path, headers=HTMX)) for path in paths)
            assert faces_in(sent) <= known_to(hand, seat), (moves, seat)
            assert faces_in(sent) >= set(hand.held[seat] if role != "w" and moves else ())
            assert not any(link in sent for n, link in enumerate(links) if n != seat)
        action = str(later.actions[moves])
        reply = readers[hand.turn].post(
            f"{url}move/?at=1.{moves}", {"action": action}, headers=HTMX
        )
        if not later.result:
            assert faces_in(without_art(reply)) <= known_to(later, hand.turn)
    assert game.hands.get().finished_at


def without_art(response):
    """The sprite draws the whole pack, and a page that refuses shows two nines."""
    body = without_tokens(response) if response.status_code == 200 else ""
    return re.sub(r'<svg class="sprite".*?</svg>', "", body, flags=re.DOTALL)


def faces_in(sent):
    spoken = {card for card in FACES if card_name(card) in sent}
    return spoken | set(re.findall(r"\b[ATKQJ9][SHCD]\b", sent))


def known_to(hand, seat):
    """Worked out from the whole truth, not from the view that is being tested."""
    if not hand.rules.has_bidding:
        known = {hand.deal.stock[-1], *hand.last_draw, *(play.card for play in hand.plays)}
        return known.union(
            *(m.cards for m in hand.melds), () if seat == NOBODY else hand.held[seat]
        )
    known = {*hand.widow, *(play.card for play in hand.plays)}
    known.update(*(meld.cards for meld in (*hand.melds, hand.dealt_meld) if meld))
    if seat != NOBODY:
        known.update(hand.deal.hands[seat])
        if hand.allied(seat, hand.bidder):
            known.update(hand.given, hand.returned)
    return known
