"""A position for each thing that the table can show, with seat 0 to move or the hand over."""

from functools import cache

from games.engine.options import rules_for
from games.engine.rules import AUCTION, CUTTHROAT, DOUBLE_DECK, PASSING
from tests.hands import after, dealt, dealt_for_two, played_until

GOOD = "AH TH KH QH JH 9H AS QS JD AD TC 9C"
CROWDED = (GOOD, "KS KH KD KC QS QH QD QC JD 9H", "AS AH AD AC JS JH", "KS KC QC")
SURE = "AH AH TH TH KH KH QH QH JH JH AS AS"
LONG = "AH TH KH QH JH 9H AS KS QS JD AD TC 9C JC 9D"
DOUBLE = "AH AH TH TH KH QH JH JH AS KS QS QS JD JD AD KD AC TC QC JC"
LONG_SUIT = "AS AS AS TS TS KS KS QS QS JS AH TH KH AC TC KC AD TD KD JD"


def _late(hand, tricks, cards):
    return played_until(
        hand, lambda h: len(h.tricks) >= tricks and h.turn == 0 and len(h.trick) >= cards
    )


@cache
def positions():
    won = after(dealt(*CROWDED), "bid 250, bid 260, pass, pass, bid 300, pass")
    melded = after(won, "trump H")
    theirs = after(dealt(*CROWDED, scores=(1240, -260)), "pass, bid 250, pass, pass, trump S")
    ending = after(dealt(*CROWDED, scores=(1400, 990)), "bid 250, pass, pass, pass, trump H")
    widow = after(dealt(LONG, rules=AUCTION, widow="TS TD KC"), "bid 350, pass, pass")
    buried = after(widow, "bury TC TD KC")
    defending = after(
        dealt("", "", LONG, rules=AUCTION, widow="TS TD KC"),
        "pass, pass, bid 320, bury TC TD KC, trump H",
    )
    return {
        "bidding": after(dealt(GOOD, dealer=0), "bid 250, pass, bid 260"),
        "stuck": after(dealt(dealer=0), "pass, pass, pass"),
        "trump": won,
        "meld": melded,
        "play": _late(theirs, 1, 2),
        "score": played_until(melded),
        "game-over": played_until(ending),
        "auction-bidding": after(dealt(LONG, rules=AUCTION, dealer=0), "bid 300, pass"),
        "auction-bury": widow,
        "auction-trump": buried,
        "auction-lead": after(buried, "trump H, continue"),
        "auction-concession": defending,
        "auction-play": _late(after(defending, "continue"), 1, 1),
        "auction-bete": after(buried, "concede"),
        "auction-score": played_until(after(buried, "trump H, continue, play AH")),
        "claim": after(dealt(SURE), "bid 250, pass, pass, pass, trump H"),
        "decided": played_until(melded, lambda h: h.turn == 0 and h.view(0).contract_made),
    } | (_house_scenes() | _family_scenes() | _two_hand_scenes())


def _house_scenes():
    named = "bid 250, pass, pass, pass, trump H"
    given = after(dealt(GOOD, "", "AH TH QS AC", rules=PASSING), f"{named}, give AH TH QS AC")
    daring = rules_for("passing", {"shooting_the_moon": True, "drop_last_zero": True})
    passed = f"{named}, give AH TH QS AC, give 9C TC 9H JD"
    lead = after(dealt(GOOD, "", "AH TH QS AC", rules=daring), passed)
    nines = dealt("9S 9S 9H 9C 9D", rules=rules_for("partnership", {"five_nines": True}))
    double = dealt(DOUBLE, "KS QS KD QD", rules=DOUBLE_DECK, dealer=0)
    won = after(double, "bid 50, bid 53, pass, bid 60, pass, pass")
    return {
        "passing-give": after(dealt(GOOD, rules=PASSING), "pass, pass, bid 250, pass, trump H"),
        "passing-return": given,
        "passing-lead": lead,
        "passing-moon": played_until(after(lead, "moon")),
        "passing-thrown-in": after(lead, "throw-in"),
        "five-nines": nines,
        "double-bidding": after(double, "bid 50, bid 53, bid 55"),
        "double-trump": won,
        "double-meld": after(won, "trump H"),
        "double-play": _late(after(won, "trump H, play JC"), 1, 1),
        "double-long-suit": after(
            dealt(LONG_SUIT, rules=DOUBLE_DECK, dealer=0), "bid 50, pass, pass"
        ),
        "double-score": played_until(after(won, "trump H")),
    }


def _family_scenes():
    three = dealt(LONG, rules=CUTTHROAT, widow="TS TD KC", dealer=0, scores=(880, -240, 910))
    widow = after(three, "bid 200, pass, bid 250, pass")
    melded = after(widow, "bury TC TD KC, trump H")
    kitty = dealt(GOOD[:-3], rules=rules_for("partnership", {"widow": 4}))
    long_pass = dealt(DOUBLE, rules=rules_for("double-deck", {"cards_passed": 4}))
    passed = after(long_pass, "bid 50, pass, pass, pass, trump H")
    return {
        "cutthroat-bidding": after(three, "bid 200, bid 210"),
        "cutthroat-bury": widow,
        "cutthroat-meld": melded,
        "cutthroat-play": _late(melded, 2, 1),
        "cutthroat-score": played_until(melded),
        "kitty-bury": after(kitty, "bid 250, pass, pass, pass"),
        "double-return": played_until(passed, lambda hand: hand.turn == 0),
    }


def _two_hand_scenes():
    first = dealt_for_two("AH KH QH 9H KS QS KC QC KD QD JD 9C", "9S 9S 9D 9D", scores=(820, 640))
    melds = ("KS KH KD KC", "QS QH QD QC")
    rich = dealt_for_two(
        "AH AH KH QH KS QS KC QC KD QD AS 9C", "9S 9S 9D 9D AC TH JH KH QH 9H JC", stock="JD JS TS"
    )
    rich = after(rich, f"play AH, play 9S, meld {melds[0]}, draw, play AH, play 9S")
    rich = after(rich, f"meld {melds[1]}, draw, play 9C, play AC, dix, meld KH QH, draw, play 9D")
    return {
        "two-hand-lead": first,
        "two-hand-offers": after(first, "play AH, play 9S"),
        "two-hand-melded": rich,
        "two-hand-ending": _late(first, 13, 1),
        "two-hand-score": played_until(first),
    }


@cache
def forced():
    """Seat 0 has one card that it may play, and many more in its hand."""
    named = after(dealt("AS AH TH KH QH JH 9H AD TD AC TC 9C", "", "", "9S"), "pass, pass, pass")
    return after(named, "bid 250, trump D, play 9S")


@cache
def before_a_claim():
    """Once seat 0 has passed, seat 1 bids, and can claim at the first lead."""
    return dealt("", SURE)


@cache
def blundered():
    """A finished hand in which seat 0, holding a run in hearts, named clubs."""
    return played_until(after(positions()["trump"], "trump C"))
