"""Puzzles and reviews for tests."""

from games.coach.puzzles import shipped
from games.models import Review
from tests.factories import game_at
from tests.table_positions import blundered


def puzzles_of(kind, game=None):
    return [p for p in shipped().values() if p.kind == kind and game in (None, p.game)]


def one_of_each():
    """For each game and kind of decision."""
    return list({(each.game, each.kind): each for each in shipped().values()}.values())


def wrong_answer(puzzle):
    return max(puzzle.costs, key=puzzle.costs.get)


def reviewed(player, trump_cost=200, lead_cost=30):
    """Store a review of a hand in which the player named the wrong trump, and then led badly."""
    state = blundered()
    hand = game_at(state, player).hands.get()
    named = hand.actions.index("trump C")
    led, best = hand.actions[named + 1], "play 9H"
    leads = {str(move): 0 if str(move) == best else 40 for move in hand.replay(named + 1).legal}
    suits = {"trump H": 0, "trump C": trump_cost, "trump S": 5, "trump D": 90}
    verdicts = [
        {"index": index, "played": played, "best": best, "cost": costs[played], "costs": costs}
        | {"flagged": costs[played] >= 15, "gain": 0}
        for index, played, best, costs in (
            (named, "trump C", "trump H", suits),
            (named + 1, led, best, leads | {led: lead_cost}),
        )
    ]
    return Review.objects.create(hand=hand, seat=0, verdicts=verdicts, judged=2, decisions=2)
