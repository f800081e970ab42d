"""The two-handed game: drawing, melding, the last twelve tricks and the record."""

from collections import Counter
from dataclasses import replace

import pytest

from games.engine.actions import play
from games.engine.claims import provable_claim
from games.engine.errors import Illegal, Malformed
from games.engine.options import rules_for
from games.engine.record import from_record, report, to_record
from games.engine.result import Outcome, Result
from games.engine.rules import TWO_HAND
from games.engine.standing import Standing
from games.engine.two_hand import melding
from tests.hands import after, dealt_for_two, random_hand, random_rules

LOSERS = "9S 9S 9C 9C 9D 9D"  # for the second seat, to lose tricks with


def melded(cards, *melds, stock="9H 9H", **options):
    """Seat 0 wins a trick for each meld and one more, and is then to declare."""
    hand = dealt_for_two(f"{cards} AS AS AC", LOSERS, stock=stock, **options)
    tricks = ("play AS, play 9S", "play AS, play 9S", "play AC, play 9C")
    for trick, meld in zip(tricks, melds, strict=False):
        hand = after(hand, f"{trick}, meld {meld}, draw")
    return after(hand, tricks[len(melds)])


def legal(hand):
    return set(map(str, hand.legal))


@pytest.mark.parametrize(
    ("cards", "earlier", "meld", "points"),
    [
        ("KH QH AH TH JH", ["KH QH"], "AH TH KH QH JH", 40 + 150),
        ("KS QS JD", ["KS QS"], "QS JD", 20 + 40),
        ("KS QS JD", ["QS JD"], "KS QS", 40 + 20),
        ("QS QS JD JD", ["QS JD"], "JD QS", 40 + 40),
    ],
)
def test_a_card_on_the_table_joins_another_meld(cards, earlier, meld, points):
    assert after(melded(cards, *earlier), f"meld {meld}").melds[0].points == points


@pytest.mark.parametrize(
    ("cards", "earlier", "meld", "reason"),
    [
        ("AH TH KH KH QH JH", ["AH TH KH QH JH"], "KH QH", "can’t marry"),
        ("KS QS QS", ["KS QS"], "KS QS", "same kind"),
        ("KS KH KD KC QS QH QD QC JC", ["KS KH KD KC", "QS QH QD QC"], "KS QS", "from your hand"),
        ("QS QS JD JD", [], "QS QS JD JD", "not a meld"),
        ("KS QS KD JD", [], "KS JD", "not a meld"),
    ],
)
def test_melds_that_are_refused(cards, earlier, meld, reason):
    with pytest.raises(Illegal, match=reason):
        after(melded(cards, *earlier, stock="9H 9H JS JS"), f"meld {meld}")


def test_a_double_pinochle_is_a_house_rule():
    rules = rules_for("two-hand", {"double_bonuses": True})
    assert after(melded("QS QS JD JD", rules=rules), "meld QS QS JD JD").melds[0].points == 300
    assert "meld QS QS JD JD" not in legal(melded("QS QS JD JD", "QS JD", rules=rules))


def test_one_meld_a_trick_but_the_dix_is_extra_and_its_card_melds_at_once():
    hand = melded("9H 9H KH KS QS JS JS JC JC", turned="QH", stock="")
    assert legal(hand) == {"dix", "meld KS QS", "draw"}
    hand = after(hand, "dix, meld KH QH")
    assert (hand.turned, legal(hand)) == ("9H", {"dix", "draw"})
    hand = after(hand, "dix")
    assert [each.card for each in hand.tables[0]] == ["KH", "QH", "9H"]
    assert (hand.melds[0].points, legal(hand)) == (60, {"draw"})


def test_a_dealer_who_turns_a_nine_scores_it():
    assert [meld.points for meld in dealt_for_two(turned="9C").melds] == [0, 10]


def test_the_winner_draws_first_and_any_card_may_be_played():
    hand = after(dealt_for_two("KS", "AS 9H", stock="JC TD"), "play KS, play 9H, draw")
    assert (hand.turn, hand.drawn, hand.view(0).stock_left) == (1, ("TD", "JC"), 22)


def test_of_two_equal_cards_the_one_on_the_table_is_played():
    hand = after(melded("KS KS QS"), "meld KS QS, draw, play KS")
    assert [each.card for each in hand.tables[0]] == ["QS"]


def test_a_meld_that_is_all_on_the_table_takes_its_first_twin_from_the_hand():
    marriage = next(p for p in melding.every_pattern("H", TWO_HAND) if p.cards == ("KS", "QS"))
    table = tuple(melding.Melded(card, frozenset({"around"})) for card in marriage.cards)
    laid = melding.lay(marriage, ("KS", "QS", "QS"), table)
    assert [(each.card, sorted(each.kinds)) for each in laid] == [
        ("KS", ["around", "marriage"]),
        ("QS", ["around"]),
        ("QS", ["marriage"]),
    ]


@pytest.mark.parametrize("seed", range(12))
def test_a_random_hand_keeps_every_card_and_survives_its_record(seed):
    rules = random_rules(seed, ["two-hand"])
    hands = list(random_hand(rules, seed))
    for hand in hands:
        stock = (*hand.deal.stock[:-1], hand.turned)[24 - hand.stock_left :]
        played = [each.card for each in hand.plays]
        assert Counter([*hand.held[0], *hand.held[1], *stock, *played]) == Counter(rules.pack)
        view = hand.view(0)
        assert Counter(view.their_seen_cards + view.unseen) == Counter(hand.held[1] + stock[:-1])
        if hand.is_stock_just_gone:
            assert hand.last_draw[1 - hand.turn] == hand.turned
            assert hand.tables == ((), ())
    end = hands[-1]
    assert sum(end.result.points) == 250 + end.meld_of(0) + end.meld_of(1)
    assert from_record(to_record(end)) == end
    assert report(end)["result"]["outcome"] == "played"


def test_the_last_tricks_say_why_a_card_is_refused():
    reasons = set()
    for hand in (hand for seed in range(6) for hand in random_hand(TWO_HAND, seed)):
        cards = hand.held[hand.turn]
        for card in set(cards) - set(hand.playable(cards)):
            with pytest.raises(Illegal) as refused:
                hand.apply(play(card))
            assert not hand.stock_left
            reasons.add(" ".join(str(refused.value).split()[:3]))
            assert "beat" not in str(refused.value) or hand.trick[0].card[1] == hand.trump
    assert reasons == {"You must follow", "You have no", "You must beat"}


def takes_every_trick(hand, seat):
    if hand.result or (hand.is_trick_just_taken and hand.turn != seat):
        return hand.turn == seat
    choice = any if hand.turn == seat else all
    return choice(takes_every_trick(hand.apply(move), seat) for move in hand.legal)


def test_a_claim_is_offered_just_when_every_trick_can_be_taken():
    claims = 0
    for hand in (hand for seed in range(25) for hand in random_hand(TWO_HAND, seed)):
        claim = provable_claim(hand.view(hand.turn))
        if hand.stock_left:
            assert not claim
        elif not hand.trick and 0 < len(hand.held[0]) <= 4:
            assert bool(claim) == takes_every_trick(hand, hand.turn)
            claims += bool(claim)
    assert claims > 10


@pytest.mark.parametrize(
    ("scores", "winners"),
    [((990, 400), ()), ((1000, 990), (0,)), ((1010, 1100), (1,)), ((1050, 1050), ())],
)
def test_who_wins_the_game(scores, winners):
    end = replace(dealt_for_two(), result=Result(Outcome.PLAYED, scores))
    assert end.winners == winners


def test_a_void_hand_does_not_break_a_tie_at_the_target():
    rules = rules_for("cutthroat", {"dealer_is_stuck": False})
    assert Standing((200, 1010, 1010)).winners(rules, -1, Outcome.PASSED_OUT) == ()


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"turned": None}, 'no "turned"'),
        ({"turned": "JH JH"}, "one card"),
        ({"stock": "AS"}, "23 cards, not 1"),
        ({"turned": "AS"}, "dealt 3 times"),
        ({"options": {"meld": {"run": [250, 500]}}}, "not an option"),
        ({"options": {"lowest_bid": 250}}, "not an option"),
    ],
)
def test_a_bad_record_is_refused_with_the_reason(change, reason):
    with pytest.raises(Malformed, match=reason):
        from_record(to_record(dealt_for_two()) | change)
