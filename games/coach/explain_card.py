"""Why a card is a good one. Each sentence claims only what the seat can prove."""

from collections.abc import Sequence

from games.bots.heuristics.common_rival import common_rival
from games.engine.card_tracking import SUIT_FACES, known_cards
from games.engine.cards import RANK_NAMES, STRENGTH, SUIT_NAMES, Card, Suit, card_name
from games.engine.seat_view import SeatView
from games.engine.tricks import beats, winning

BY_SIMULATION = "The coach chose it after trying many ways that the unseen cards could lie."


class Known:
    """What is certain about the other hands."""

    def __init__(self, view: SeatView) -> None:
        self.view, self.tracked, rules = view, known_cards(view), view.rules
        behind = [rules.left_of(view.seat, n) for n in range(1, rules.seats - len(view.trick))]
        self.rivals = [seat for seat in behind if not view.allied(view.seat, seat)]
        self.allies = [seat for seat in behind if view.allied(view.seat, seat)]

    def holds(self, seat: int, card: Card) -> bool:
        return self.tracked.placed[seat][card] > 0

    def may_hold(self, seat: int, card: Card) -> bool:
        tracked = self.tracked
        is_loose = tracked.unplaced[card] > 0 and card not in tracked.lacks[seat]
        return self.holds(seat, card) or (is_loose and tracked.room[seat] > 0)

    def may_have(self, seat: int, suit: Suit) -> bool:
        return any(self.may_hold(seat, card) for card in SUIT_FACES[suit])

    def may_beat(self, seats: Sequence[int], best: Card, led: Suit) -> list[int]:
        return [seat for seat in seats if self._may_beat(seat, best, led)]

    def _may_beat(self, seat: int, best: Card, led: Suit) -> bool:
        trump, must_follow = self.view.trump, any(self.holds(seat, c) for c in SUIT_FACES[led])
        cards = SUIT_FACES[led] + (() if must_follow else SUIT_FACES[trump])
        return any(self.may_hold(seat, card) and beats(card, best, trump) for card in cards)


def why_card(view: SeatView, card: Card, names: Sequence[str]) -> str:
    reason = _following if view.trick else _leading
    return reason(view, Known(view), card, names) or BY_SIMULATION


def _leading(view: SeatView, known: Known, card: Card, names: Sequence[str]) -> str:
    suit, yours, others = card[1], f"your {card_name(card)}", known.rivals + known.allies
    with_trump = [seat for seat in known.rivals if known.may_have(seat, view.trump)]
    if not known.may_beat(others, card, suit):
        draws = ", and it draws out trump" if suit == view.trump and with_trump else ""
        return f"No one can beat {yours}{draws}."
    if suit == view.trump:
        return "Leading trump makes anyone who has one spend it." if with_trump else ""
    for seat in with_trump:
        if not known.may_have(seat, suit):
            return f"{names[seat]} has no {SUIT_NAMES[suit]}, so must spend a trump if able."
    higher = [each for each in SUIT_FACES[suit] if STRENGTH[each] > STRENGTH[card]]
    if not any(known.may_hold(seat, each) for seat in others for each in higher):
        return f"Only a trump can beat {yours}: cash it before the suit runs out."
    for seat in known.allies:
        if known.holds(seat, "A" + suit):
            return f"{names[seat]} holds the {card_name('A' + suit)}: lead toward it."
        if not known.may_have(seat, suit) and known.may_have(seat, view.trump):
            return f"{names[seat]} has no {SUIT_NAMES[suit]}, and may be able to trump."
    if not view.rules.worth[card]:
        return f"Leading {yours} risks no points of your own, and spends no trump."
    return ""


def _following(view: SeatView, known: Known, card: Card, names: Sequence[str]) -> str:
    rules, led, best = view.rules, view.trick[0].card[1], winning(view.trick, view.trump)
    allowed = view.playable(view.cards)
    worths = {rules.worth[each] for each in allowed}
    yours, who = f"your {RANK_NAMES[card[0]]}", names[best.seat]
    if beats(card, best.card, view.trump):
        return _taking(view, known, card, names)
    is_cheapest = rules.worth[card] == min(worths)
    strengths = {STRENGTH[each] for each in allowed}
    is_weakest = len(strengths) > 1 and STRENGTH[card] == min(strengths)
    if rules.defenders_are_rivals:
        if len(worths) > 1 and is_cheapest:
            return f"This card can’t win, so give away only {yours}."
        rival = common_rival(view)
        if len(worths) > 1 and rival is not None and rival != best.seat:
            return f"{names[rival]} is the one to hold back, so feed {who} {yours}."
    elif view.allied(view.seat, best.seat):
        threats = known.may_beat(known.rivals, best.card, led)
        if not threats:
            if len(worths) > 1 and not is_cheapest:
                return f"{who} has this trick won for your side: give it {yours}."
            saving = ", so save your stronger cards" if is_weakest else ""
            return f"{who} has this trick won for your side{saving}."
        if len(worths) > 1 and is_cheapest:
            return f"{names[threats[0]]} may yet beat {who}, so risk only {yours}."
        if len(worths) > 1:
            return f"{who} is winning so far, and {yours} adds to the trick if that holds."
    elif not known.may_beat(known.allies, best.card, led):
        if len(worths) > 1 and is_cheapest:
            return f"This trick is going to the other side: give it only {yours}."
    elif len(worths) > 1 and is_cheapest:
        return f"{who} is winning so far, so risk only {yours}."
    elif len(worths) > 1:
        return f"If {names[known.allies[0]]} takes this trick, {yours} counts for your side."
    if is_weakest:
        return f"This card can’t win, so spend {yours} and keep your stronger ones."
    return ""


def _taking(view: SeatView, known: Known, card: Card, names: Sequence[str]) -> str:
    led, yours = view.trick[0].card[1], f"your {RANK_NAMES[card[0]]}"
    higher = [each for each in view.cards if each[1] == card[1] and beats(each, card, view.trump)]
    keeps = f", and you keep your {RANK_NAMES[higher[0][0]]}" if higher else ""
    if threats := known.may_beat(known.rivals, card, led):
        needs = f"{names[threats[0]]} must {'trump' if card[0] == 'A' else 'beat'} it"
        return f"{yours.capitalize()} goes ahead, so {needs} to win{keeps}."
    for_whom = "" if view.rules.defenders_are_rivals else " for your side"
    return f"{yours.capitalize()} makes sure of this trick{for_whom}{keeps}."
