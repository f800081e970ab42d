from games.models.game import Claim, Game, Seat
from games.models.hand import Hand, HandPlayed, Review
from games.models.health_check import HealthCheck
from games.models.player import Player
from games.models.rate_limit import Allowance
from games.models.rule_set import RuleSet
from games.models.shared_deal import SharedCount, SharedDeal, SharedReply, SharedResult

__all__ = [
    "Allowance",
    "Claim",
    "Game",
    "Hand",
    "HandPlayed",
    "HealthCheck",
    "Player",
    "Review",
    "RuleSet",
    "Seat",
    "SharedCount",
    "SharedDeal",
    "SharedReply",
    "SharedResult",
]
