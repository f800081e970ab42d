"""A recorded hand, one step at a time."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from games.engine.actions import Action
from games.engine.cards import SUIT_NAMES, Cards, card_name
from games.engine.english import listed
from games.engine.playable_hand import PlayableHand, View, states
from games.engine.result import Result
from games.engine.rules import Rules
from games.engine.seat_view import SeatView
from games.engine.two_hand import melding
from games.engine.two_hand.seat_view import TwoHandView
from games.presenters import narration
from games.presenters.hand import summary, two_hand_summary
from games.presenters.hand.details import HandDetails, details_of
from games.presenters.players import Players
from games.presenters.table import seats
from games.presenters.table.card_rows import arranged


@dataclass(frozen=True)
class Place:
    name: str
    place: str
    call: str
    on_turn: bool
    cards: Cards  # empty if they are face down
    backs: range
    melded: Cards  # in two-hand; they are not among the others


@dataclass(frozen=True, kw_only=True)
class Step:
    """What a template gets: one seat's view, and the other hands only if they were asked for."""

    number: int
    last: int
    view: View
    players: Players
    face_up: bool
    places: list[Place]
    widow: Cards
    caption: str

    @property
    def earlier(self) -> int:
        return max(self.number - 1, 0)

    @property
    def later(self) -> int:
        return min(self.number + 1, self.last)

    @cached_property
    def details(self) -> HandDetails:
        return details_of(self.view, self.players)

    @property
    def trick(self) -> list[seats.PlayedCard]:
        if self.view.is_trick_just_taken:
            return seats.finished_trick(self.view, self.players)
        return seats.trick_on_table(self.view, self.players)

    @property
    def bid(self) -> int:
        return self.view.rules.shown(self.view.bid) if isinstance(self.view, SeatView) else 0

    @property
    def taken(self) -> list[tuple[str, int, int]]:
        """Each side's name, meld and tricks."""
        view, shown = self.view, self.view.rules.shown
        return [
            (self.players.side_name(side), shown(view.meld_of(side)), shown(view.taken_by(side)))
            for side in self.players.sides
        ]


def step(
    hand: PlayableHand, players: Players, number: int, *, face_up: bool = False, widow: Cards = ()
) -> Step:
    """With `face_up`, every hand is shown, and so is `widow` before it is turned."""
    number = max(0, min(number, len(hand.actions)))
    *earlier, state = states(hand.as_dealt(), hand.actions[:number])
    view = state.view(players.viewer)
    said = [narration.deal(view, players)]
    if number:
        move = hand.actions[number - 1]
        said = [narration.last_move(view, players, earlier[-1].turn, move.verb)]
        if face_up and move.verb in ("bury", "give"):
            said.append(f"They were {cards_in_words(move.cards)}.")
    if view.is_trick_just_taken:
        said.append(narration.trick_taken(view, players))
    if view.result:
        said.append(f"{_headline(view, view.result, players)}.")
    places = [
        _place(state.view(seat), players, is_shown=face_up or seat == players.viewer)
        for seat in players.seats
    ]
    in_middle: Cards = ()
    if isinstance(view, SeatView) and not view.trump:
        in_middle = widow if face_up else view.widow
    return Step(
        number=number,
        last=len(hand.actions),
        view=view,
        players=players,
        face_up=face_up,
        places=places,
        widow=in_middle,
        caption=" ".join(said),
    )


def _place(own: View, players: Players, *, is_shown: bool) -> Place:
    table = own.table if isinstance(own, TwoHandView) else ()
    in_hand = melding.hidden(own.cards, table)
    return Place(
        name=players.name(own.seat),
        place=players.place(own.seat),
        call=seats.call(own, own.seat),
        on_turn=own.on_turn,
        cards=arranged(in_hand) if is_shown else (),
        backs=range(0 if is_shown else len(in_hand)),
        melded=tuple(melded.card for melded in table),
    )


def _headline(view: View, result: Result, players: Players) -> str:
    if isinstance(view, TwoHandView):
        return two_hand_summary.headline(result, players)
    return summary.headline(view, result, players)


def cards_in_words(cards: Cards) -> str:
    how_many = ("the", "two", "three", "four")
    return listed(
        f"{how_many[copies - 1]} {card_name(card).replace(' of', 's of' if copies > 1 else ' of')}"
        for card, copies in Counter(cards).items()
    )


def in_words(move: Action, rules: Rules) -> str:
    """A move as an instruction: "Play the ace of spades"."""
    match move.verb:
        case "bid":
            return f"Bid {rules.shown(move.amount)}"
        case "trump":
            return f"Name {SUIT_NAMES[move.suit]} trump"
        case "play" | "bury" | "meld":
            return f"{move.verb.capitalize()} {cards_in_words(move.cards)}"
        case "give":
            return f"Pass {cards_in_words(move.cards)}"
    unusual = {
        "continue": "Play on",
        "moon": "Shoot the moon",
        "redeal": "Ask for a redeal",
        "dix": "Declare the dix",
    }
    return unusual.get(move.verb, move.verb.replace("-", " ").capitalize())
