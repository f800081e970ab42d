"""What each kind of decision is called, and the lesson that teaches it."""

from typing import NamedTuple

from games.coach.decision_kinds import Kind


class KindDescription(NamedTuple):
    title: str
    question: str
    lesson: str


KINDS = {
    Kind.LEAD: KindDescription("Leading", "Find the best lead.", "leading"),
    Kind.FOLLOWING: KindDescription("Following", "Find the best card to play.", "counters"),
    Kind.ENDING: KindDescription(
        "Endings", "Few tricks are left. Find the best card.", "a-whole-hand"
    ),
    Kind.BID: KindDescription("Bidding", "Bid or pass?", "bidding"),
    Kind.PASSING: KindDescription("Passing", "Which cards do you pass?", "passing"),
    Kind.BURYING: KindDescription("Burying", "Which cards do you bury?", "cutthroat"),
    Kind.TRUMP: KindDescription("Naming trump", "Which suit do you name?", "bidding"),
    Kind.GIVING_UP: KindDescription("Whether to play on", "What do you do?", "auction"),
    Kind.DECLARING: KindDescription("Melding", "What do you declare?", "two-hand"),
}
