"""What a frame adds in the games with bidding."""

from dataclasses import dataclass
from functools import cached_property

from games.engine.common_state import Phase
from games.engine.result import Result
from games.engine.seat_view import SeatView
from games.presenters.hand import summary
from games.presenters.table import confirmations, decision_panels, own_cards, scoreboard
from games.presenters.table.card_rows import CardOrder
from games.presenters.table.frame import Frame


@dataclass(frozen=True, kw_only=True)
class BiddingFrame(Frame):
    view: SeatView

    @property
    def is_opening(self) -> bool:
        return self.view.phase == Phase.BIDDING

    @property
    def is_decided(self) -> bool:
        return self.view.contract_made is not None

    @property
    def has_room_for_tips(self) -> bool:
        return super().has_room_for_tips and not (self.confirmations or self.view.dealer_stuck)

    @property
    def scoreboard(self) -> scoreboard.Scoreboard:
        return scoreboard.with_contract(super().scoreboard, self.view, self.players)

    def own_rows(self, order: CardOrder) -> list[own_cards.Row]:
        return own_cards.rows(self.view, live=self.live, chosen=self.chosen, order=order)

    def summary_of(self, result: Result) -> summary.Summary:
        return summary.summary(self.view, result, self.players, self.standing)

    @property
    def meld_unseen(self) -> bool:
        """Whether a page load has skipped the meld, which the player has not yet played on from."""
        view = self.view
        played = view.moon or self.is_onlooker or any(p.seat == view.seat for p in view.plays)
        is_news = self.resumed and not self.notice and self.asked is None
        return is_news and view.phase == Phase.PLAY and not played

    @property
    def widow_face_down(self) -> range:
        return range(self.view.rules.widow)

    @property
    def suits(self) -> list[decision_panels.SuitMeld]:
        return decision_panels.meld_by_suit(self.view)

    @property
    def bidding(self) -> decision_panels.Bidding:
        return decision_panels.bidding(self.view)

    @property
    def choose_to(self) -> str:
        """What the player is to do with some cards, if that is the move."""
        verbs = {Phase.BURY: "Bury", Phase.GIVE: "Pass"}
        return verbs.get(self.view.phase, "") if self.live else ""

    @property
    def choosing(self) -> decision_panels.ChosenCards:
        return decision_panels.choosing(self.view, self.chosen)

    @property
    def stakes(self) -> confirmations.Stakes:
        return confirmations.stakes(self.view)

    @cached_property
    def confirmations(self) -> list[confirmations.Confirmation]:
        return confirmations.confirmations(self.view) if self.live else []
