"""A frame: all that the table shows to one viewer after one move."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from games.engine.cards import Card
from games.engine.common_state import NOBODY, Phase
from games.engine.playable_hand import View
from games.engine.result import Result
from games.engine.standing import Standing
from games.presenters import narration
from games.presenters.game_kind import GameKind
from games.presenters.hand import summary
from games.presenters.hand.details import HandDetails, details_of
from games.presenters.players import Players
from games.presenters.table import (
    own_cards,
    scoreboard,
    seats,
    shortcuts,
    tips,
)
from games.presenters.table.browser_position import Pause, Position, pause_at
from games.presenters.table.card_rows import CardOrder
from games.presenters.table.friends import Friends
from games.presenters.table.table_settings import PACE, TableSettings

# Among friends, milliseconds between polls: while a move is awaited, and otherwise.
POLL_DURING_A_MOVE, POLL_OTHERWISE = 450, 1500
TIME_TO_SEE_CARDS = 2000  # a claim's, or the last two of the stock
TIME_TO_READ = 6000  # the meld or the score, for someone who is behind the others


@dataclass(frozen=True, kw_only=True)
class Frame(ABC):
    """Each kind of hand has a subclass, which `playback.frame_class` picks."""

    view: View
    players: Players
    game_kind: GameKind
    position: Position
    before: Standing  # as the hand began
    last_move: tuple[int, str] | None  # the seat and the verb
    caught_up: bool  # no move has been made since
    winners: Sequence[int] | None  # None unless this hand ended the game
    friends: Friends | None = None
    claimed: shortcuts.Claimed | None = None  # once this frame has reached the claim
    handed_over: bool = False  # the viewer's remaining cards are played for them
    settings: TableSettings = field(default_factory=TableSettings)
    is_first_game: bool = False
    suggests_passing: bool = False
    notice: str = ""
    chosen: Sequence[Card] = ()
    asked: str | None = None  # without script: the declaration to ask about; "" after "Play on"
    resumed: bool = False  # reached by a page load, not move by move
    newly_played: int = 1  # how many cards of the trick slide in

    @property
    @abstractmethod
    def is_opening(self) -> bool:
        """Whether the hand has only just begun."""

    @abstractmethod
    def own_rows(self, order: CardOrder) -> list[own_cards.Row]: ...

    @abstractmethod
    def summary_of(self, result: Result) -> summary.Summary: ...

    @property
    def is_decided(self) -> bool:
        """Whether the cards that are left matter little."""
        return False

    @property
    def at(self) -> str:
        return str(self.position)

    @cached_property
    def pause(self) -> Pause | None:
        if not self.position.paused:
            return None
        return Pause.CLAIM if self.claimed else pause_at(self.view)

    @cached_property
    def live(self) -> bool:
        """Whether moves are offered. None is ever offered that would then be refused."""
        return self.caught_up and self.view.on_turn and not self.pause

    @cached_property
    def forced_card(self) -> Card:
        is_wanted = self.settings.plays_forced_cards(self.friends is not None)
        return shortcuts.forced_card(self.view, is_wanted=is_wanted) if self.live else ""

    @property
    def is_asked(self) -> bool:
        """Whether the table is waiting for the viewer to choose."""
        return self.live and not self.forced_card

    @property
    def may_hand_over(self) -> bool:
        is_playing = self.view.has_only_cards_to_play and self.view.cards and not self.claimed
        return bool(is_playing) and not (self.handed_over or self.game_kind.is_ranked)

    @cached_property
    def shortcut(self) -> str:
        """The one that has a button now, if any: "claim" or "finish"."""
        if not self.is_asked:
            return ""
        if shortcuts.offers_claim(self.view):
            return "claim"
        return "finish" if self.may_hand_over and self.is_decided else ""

    @property
    def may_have_tips(self) -> bool:
        is_first_move = self.position.hand == 1 and self.is_opening
        return self.live and is_first_move and self.settings.tips == "on"

    @property
    def has_room_for_tips(self) -> bool:
        return not (self.notice or self.has_banner)

    @cached_property
    def tips(self) -> list[str]:
        is_due = self.is_first_game and self.has_room_for_tips
        return tips.first_game_tips(self.view, self.players) if is_due else []

    @cached_property
    def phase(self) -> str:
        if self.pause == Pause.TRICK:
            return Phase.PLAY
        return "game-over" if self.view.result and self.winners is not None else self.view.phase

    @property
    def is_watching(self) -> bool:
        return self.view.seat == NOBODY

    @property
    def is_onlooker(self) -> bool:
        """Whether the viewer is watching, or has a stand-in, so that no pause waits for them."""
        return self.friends is not None and (self.friends.me is None or self.friends.me.stand_in)

    @cached_property
    def delay(self) -> int:
        """How long until the browser asks what follows; 0 if only this player can bring it."""
        move, trick = PACE[self.settings.speed]
        if self.pause in (Pause.TRICK, Pause.DECLARED):
            return trick
        if self.pause == Pause.STOCK_GONE:
            return trick + TIME_TO_SEE_CARDS
        if self.claimed and self.pause:
            return trick if self.claimed.seat == self.view.seat else trick + TIME_TO_SEE_CARDS
        if self.pause and self.is_onlooker:
            return TIME_TO_READ
        if self.pause or self.live or self.phase == "game-over":
            return POLL_OTHERWISE if self.friends else 0
        if self.view.result:
            return (TIME_TO_READ if self.is_behind else POLL_DURING_A_MOVE) if self.friends else 0
        return POLL_DURING_A_MOVE if self.friends and self.caught_up else move

    @property
    def forced_card_delay(self) -> int:
        return PACE[self.settings.speed][0]

    @property
    def is_behind(self) -> bool:
        """Whether there is a later frame already, whatever anyone does."""
        dealt_since = self.friends is not None and self.friends.hand_number > self.position.hand
        return dealt_since or not self.caught_up or self.position.paused

    @cached_property
    def standing(self) -> Standing:
        result = self.view.result
        return self.before.after(result) if result and not self.pause else self.before

    @property
    def scoreboard(self) -> scoreboard.Scoreboard:
        return scoreboard.scoreboard(self.view, self.players, self.standing, self.before.hands + 1)

    @cached_property
    def seat_labels(self) -> list[seats.SeatLabel]:
        resting = self.pause == Pause.TRICK
        return seats.seat_labels(self.view, self.players, self.standing, resting=resting)

    @property
    def trick(self) -> list[seats.PlayedCard]:
        if self.pause == Pause.TRICK:
            cards = seats.finished_trick(self.view, self.players)
        else:
            cards = seats.trick_on_table(self.view, self.players)
        first_new = len(cards) - (0 if self.resumed else self.newly_played)
        return [card._replace(arrives=n >= first_new) for n, card in enumerate(cards)]

    @property
    def claimer(self) -> str:
        return self.players.name(self.claimed.seat) if self.claimed else ""

    @property
    def taker(self) -> str:
        """The place toward which a full trick slides."""
        return self.players.place(self.view.tricks[-1].winner) if self.pause == Pause.TRICK else ""

    @cached_property
    def rows(self) -> list[own_cards.Row]:
        if self.claimed and self.claimed.seat == self.view.seat:
            return []
        first_suit = self.view.trump if self.settings.suits == "trump-first" else ""
        return self.own_rows(CardOrder(first_suit, self.settings.ranks == "low-first"))

    def why_not(self, card: Card) -> str:
        """The reason that one of the viewer's cards is dimmed; "" for anything else."""
        return next((held.why_not for row in self.rows for held in row if held.card == card), "")

    @property
    def room_for_rows(self) -> int:
        return len(self.rows)

    @property
    def room_for(self) -> int:
        """How many cards a wide screen spaces it for. It seldom changes, so cards stay put."""
        return next(most for most in (12, 16, 20, 24) if len(self.view.cards) <= most)

    @cached_property
    def details(self) -> HandDetails:
        return details_of(self.view, self.players)

    @property
    def offers_stand_in(self) -> bool:
        absentee = self.friends and self.friends.absentee
        return bool(absentee and absentee.may_stand_in and not self.is_behind)

    @property
    def has_banner(self) -> bool:
        friends = self.friends
        if not friends:
            return False
        is_stood_in_for = friends.me and friends.me.stand_in
        return bool(
            friends.seat_requests or friends.replacements or is_stood_in_for or self.offers_stand_in
        )

    @property
    def awaited(self) -> str:
        """Who has yet to see the score, once the viewer has."""
        waiting = self.friends.yet_to_see_score if self.friends and not self.is_behind else []
        return self.players.names(waiting) if waiting and self.view.seat not in waiting else ""

    @cached_property
    def summary(self) -> summary.Summary | None:
        if self.pause or not self.view.result:
            return None
        return self.summary_of(self.view.result)

    @property
    def victory(self) -> str:
        if self.game_kind.label and self.view.result:
            return summary.one_hand_margin(self.view.result, self.players)
        return summary.victory(self.players, self.winners) if self.winners else ""

    @property
    def viewer_won(self) -> bool:
        return any(map(self.players.is_mine, self.winners or ()))

    @cached_property
    def last_move_in_words(self) -> str:
        if self.claimed:
            return narration.claim(self.players, *self.claimed)
        if not self.last_move:
            return narration.deal(self.view, self.players)
        return narration.last_move(self.view, self.players, *self.last_move)

    @cached_property
    def prompt(self) -> str:
        if self.pause == Pause.TRICK:
            return narration.trick_taken(self.view, self.players)
        if self.live:
            return narration.request(self.view)
        if self.handed_over and not self.pause and not self.view.result:
            return f"{self.last_move_in_words} Your cards are being played for you."
        if self.caught_up and not self.pause and not self.view.result:
            return f"{self.last_move_in_words} Waiting for {self.players.name(self.view.turn)}."
        return self.last_move_in_words

    @property
    def announcement(self) -> str:
        """For screen readers, which can't glance at the table."""
        parts = [
            self.notice,
            self.last_move_in_words,
            self.prompt.removeprefix(self.last_move_in_words).strip(),
        ]
        if self.summary:
            parts += [f"{self.summary.headline}.", self.summary.working, self.victory]
        return " ".join(dict.fromkeys(filter(None, parts)))

    @property
    def sound(self) -> str:
        played = self.last_move and self.last_move[1] == "play" and not self.summary
        return "turn" if self.is_asked else "card" if played else ""
