"""What each player did with one board's cards."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.clubs.models import Board
from games.clubs.reports.duplicate import BoardScores, Try, names_of
from games.engine.actions import parse_action
from games.engine.cards import Suit
from games.engine.common_state import NOBODY
from games.engine.playable_hand import PlayableHand, begin_hand, states
from games.models import Hand, Player, SharedDeal
from games.pad.presenters.sheet import OUTCOMES


@dataclass(frozen=True)
class BoardRow:
    name: str
    is_computer: bool
    is_mine: bool
    score: int  # as shown
    points: float
    contract: str
    trump: Suit
    outcome: str
    replay: int | str | None  # whose to ask for


def replayed(board: Board, actions: Sequence[str]) -> PlayableHand:
    *_, hand = states(begin_hand(board.deal.rules, board.deal.deal), map(parse_action, actions))
    return hand


def rows(
    board: Board, scores: BoardScores, tries: Sequence[Try], reader: Player | None
) -> list[BoardRow]:
    names, rules = names_of(board.event, (each.who for each in tries)), board.deal.rules
    hands = Hand.objects.filter(game__in=[each.game for each in tries if each.game])
    actions = dict(hands.values_list("game", "actions"))
    found = []
    for who, score, game in tries:
        moves = actions[game] if game else board.computer_actions.get(who)
        contract, trump, outcome = _summary(replayed(board, moves)) if moves else ("", "", "")
        row = BoardRow(
            name=names[who],
            is_computer=who in board.computer_scores,
            is_mine=bool(reader and who == reader.pk),
            score=rules.shown_stake(score),
            points=scores.points[board.pk][score],
            contract=contract,
            trump=trump,
            outcome=outcome,
            replay=who if game or moves else None,
        )
        found.append(row)
    return found


def _summary(hand: PlayableHand) -> tuple[str, Suit, str]:
    view, rules = hand.view(NOBODY), hand.rules
    if not rules.has_bidding:
        return f"Melded {rules.shown(view.meld_of(SharedDeal.SEAT))}", "", ""
    if not (contract := view.final_contract) or not view.result:
        return "No one took the bid", "", ""
    is_ours = rules.side(contract.bidder) == rules.side(SharedDeal.SEAT)
    said = "Partner bid" if is_ours else "An opponent bid"
    if contract.bidder == SharedDeal.SEAT:
        said = "Bid"
    return f"{said} {rules.shown(contract.bid)}", view.trump, OUTCOMES[view.result.outcome]
