"""The questions asked before conceding, throwing in, shooting the moon or a redeal."""

from dataclasses import dataclass

from games.engine import actions, scoring
from games.engine.common_state import Phase
from games.engine.english import listed
from games.engine.result import Outcome
from games.engine.seat_view import SeatView


@dataclass(frozen=True)
class Stakes:
    """In chips, for the seat that is asked."""

    conceding: int
    losing: int
    winning: int


@dataclass(frozen=True)
class Confirmation:
    action: str
    label: str
    question: str
    terms: list[str]
    is_plainly_best: bool = False


def stakes(view: SeatView) -> Stakes:
    if view.seat == view.bidder:
        payee, outcomes = 0, (Outcome.SINGLE_BETE, Outcome.DOUBLE_BETE, Outcome.MADE)
    else:
        payee, outcomes = 1, (Outcome.DEFENDERS_CONCEDED, Outcome.MADE, Outcome.DOUBLE_BETE)
    payments = (scoring.payment(view.bid, each, view.rules, view.trump) for each in outcomes)
    return Stakes(*(abs(payment[payee]) for payment in payments))


def confirmations(view: SeatView) -> list[Confirmation]:
    """A defender's concession is not among them: the table asks for that outright."""
    rules, legal, found = view.rules, view.legal, []
    bid = rules.shown(view.bid)
    if actions.CONCEDE in legal and view.phase != Phase.CONCESSION:
        at_stake = stakes(view)
        terms = [
            f"Conceding now costs you {at_stake.conceding} chips and no points.",
            f"Playing on and losing costs {at_stake.losing} chips and {bid} points. "
            f"Making it wins {at_stake.winning} chips.",
        ]
        if rules.spades_pay_double and not view.trump:
            terms.append("Naming spades would double the chips.")
        found.append(Confirmation("concede", "Concede", "Concede this hand?", terms))
    if actions.THROW_IN in legal:
        found.append(_throwing_in(view))
    if actions.MOON in legal:
        terms = [
            f"Take every trick, and you score {rules.shown(rules.moon_bonus)} extra.",
            f"Miss one, and you lose {rules.shown(rules.moon_penalty)} and the meld.",
        ]
        found.append(Confirmation("moon", "Shoot moon", "Shoot the moon?", terms))
    if actions.REDEAL in legal:
        terms = ["With five nines you may have the cards dealt again. Nothing is scored."]
        found.append(Confirmation("redeal", "Redeal", "Ask for a redeal?", terms))
    return found


def _throwing_in(view: SeatView) -> Confirmation:
    rules, bid = view.rules, view.rules.shown(view.bid)
    others = rules.other_sides(rules.side(view.seat))
    theirs = listed(str(rules.shown(view.meld_counted_by(side))) for side in others)
    who, whose = (
        ("The other side scores", "its") if len(others) == 1 else ("The others score", "their")
    )
    if rules.sets_score_for_opponents:
        cost = f"You go set. {who} your bid of {bid} and {whose} meld, {theirs}."
    else:
        cost = f"You go set and lose {bid}. {who} only {whose} meld, {theirs}."
    buried = rules.count(view.buried)
    short = rules.shown(max(0, view.bid - view.meld_of(rules.side(view.seat)) - buried))
    in_all = rules.shown(rules.trick_total - buried)
    outlook = (
        f"To make the bid you need {short} of the {in_all} in tricks."
        if view.in_reach
        else f"Even every trick would leave you {short - in_all} short of the bid."
    )
    question = "Throw in this hand?"
    return Confirmation("throw-in", "Throw in", question, [cost, outlook], not view.in_reach)
