"""Where three play each for themselves: the rival whom the other two should gang up on."""

from games.bots.heuristics.hand_value import scaled
from games.engine.seat_view import SeatView

A_FEW_TRICKS = 80  # in points of a 250-point hand


def common_rival(view: SeatView) -> int | None:
    """A rival who is about to go out; failing that, a bidder who may yet be set."""
    if not view.rules.defenders_are_rivals:
        return None
    others = view.rules.other_sides(view.seat)
    if near := [seat for seat in others if _is_about_to_go_out(view, seat)]:
        return view.bidder if view.bidder in near else max(near, key=lambda s: _total(view, s))
    return view.bidder if view.bidder in others and view.contract_made is None else None


def _total(view: SeatView, seat: int) -> int:
    return view.scores[seat] + view.meld_of(seat) + view.taken_by(seat)


def _is_about_to_go_out(view: SeatView, seat: int) -> bool:
    rules = view.rules
    if not rules.target:
        return False
    if seat == view.bidder:
        if view.contract_made is False:
            return False
        if view.scores[seat] + view.bid >= rules.target:
            return True
    elif rules.bidder_out:
        return False
    left = rules.trick_total - sum(trick.points for trick in view.tricks)
    return _total(view, seat) + min(left, scaled(A_FEW_TRICKS, rules)) >= rules.target
