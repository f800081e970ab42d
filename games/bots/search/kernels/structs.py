"""The records that kernels work on. A record is passed as one pointer, which keeps calls cheap.

A face is a number, eight times its suit plus its strength, and a set of faces is a bit mask.
A pile of cards is four masks: the faces it holds at least once, twice, three and four times.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Record: TypeAlias = Any  # one element of an array of one of the types below
Array: TypeAlias = NDArray[Any]
Pile: TypeAlias = NDArray[np.int64]
Masks: TypeAlias = tuple[int, int, int, int]  # a pile that is only read, kept in registers

MAX_SEATS = 4
MAX_COPIES = 4
MAX_CARDS = 80
MAX_BIDS = 512
ASIDE = MAX_SEATS  # the pile that is in nobody's hand: the widow, then the buried cards
NOBODY = -1

SUITS = 4
SPADES, NO_TRUMP = 0, SUITS
RANKS = 6
NINE, QUEEN, KING, TEN, ACE = 0, 2, 3, 4, 5
ONE_SUIT = 0x3F
EVERY_SUIT = 0x01010101  # the nines; shifted, any other rank
ALL_FACES = ONE_SUIT * EVERY_SUIT
NO_FACE = 1 << 7  # a set that no pile ever holds

# The teams. Where defenders are rivals, the one on the bidder's right is a team apart.
BIDDERS, DEFENDERS, RIGHT_DEFENDER = 0, 1, 2
TEAMS = 3
WON, CONCEDED, LOST = 0, 1, 2
CHIP = 10_000  # what a chip is worth in a payoff, where a point is 1
PLAYING_ON, SHOOTING, THROWING_IN = 0, 1, 2
REDEAL = -1  # as a call, where 0 is a pass
# How the game ends, if the chance of winning it is counted.
NOT_COUNTED, AT_A_TARGET, AFTER_MORE_HANDS, AFTER_THIS_HAND = 0, 1, 2, 3
CERTAIN = 60_000  # as a chance of winning
GRID = 64  # the rows, and the columns, of a table of such chances
GAME_TO_HAND_RATIO = 16  # how much more the game counts than the hand's own points or chips
BIT = 16  # log-likelihoods are whole numbers, in sixteenths of a bit
PRIORS = 4
PATTERNS = 12
RUN, ROYAL_MARRIAGE = 0, 1

# How many values each of the policy's features takes; features.py labels them.
HAND_FEATURE_SIZES = (16, 21, 64, 64, 108, 21, 21, 21, 84)
SUIT_FEATURE_SIZES = (64, 64, 64, 64, 96, 32, 48, 48, 48, 75, 75, 75)
CARD_FEATURE_SIZES = (144, 216, 144, 144, 144, 24, 96)
FEATURE_SIZES = HAND_FEATURE_SIZES + SUIT_FEATURE_SIZES + CARD_FEATURE_SIZES
FEATURES = len(FEATURE_SIZES)
FEATURE_ROWS = sum(FEATURE_SIZES)
FIRST_ROWS = tuple(sum(FEATURE_SIZES[:feature]) for feature in range(FEATURES))
WEIGHT_SETS = 4  # for following and for leading, each with a side suit and with trump
UNITS = 64
HIDDEN_HANDS, OPEN_HANDS, HABITS = 0, 1, 2  # the networks; see policy.py
POLICY_COUNT, NETWORK_COUNT = 2, 3  # the first two are the policies

# How a card came to be played, and what a seat has led so far.
LED, BEAT, FED_OWN_SIDE, LOST_TO_THEM = 0, 1, 2, 3
NO_LEADS, ONLY_ACES, LOWER_CARDS = 0, 1, 2

_PILES = (MAX_SEATS + 1, MAX_COPIES)


def record_type(numbers: str, **arrays: Any) -> np.dtype[np.void]:
    """Make a record type of some plain numbers, and arrays given as (type, shape)."""
    fields: list[Any] = [(name, "i8") for name in numbers.split()]
    return np.dtype(fields + [(name, *form) for name, form in arrays.items()], align=True)


# Attributes of the engine's Rules, copied by name.
RULE_NUMBERS = (
    "seats sides copies hand_size widow lowest_bid highest_bid bid_step big_steps_from big_step"
    " dealer_is_stuck marriage_needed cards_passed only_bidder_melds meld_needs_a_trick least_meld"
    " bid_must_be_in_reach concessions throwing_in moon_bonus moon_penalty must_always_beat"
    " last_trick least_tricks trick_total target bidder_out is_for_chips spades_pay_double"
    " lead_trump sets_score_for_opponents defenders_are_rivals"
)
RULES = record_type(
    RULE_NUMBERS + " base_tricks short_suit shortest_trump long_shot point_scale",
    pack=("i8", MAX_COPIES),
    card_points=("i8", RANKS),
    equal_ranks=("i8", RANKS),  # sets of faces that count the same, then empty ones
    patterns=("i8", (SUITS + 1, PATTERNS)),  # by trump
    meld_values=("i8", (SUITS + 1, PATTERNS, MAX_COPIES + 1)),  # and by times held
    always_melded=("i8", SUITS + 1),  # by trump: the dix and the marriages, if they count
    sent_first=("i8", (SUITS, SUITS * RANKS)),  # by trump: the faces in the usual passing order
    trump_takes=("i8", ONE_SUIT + 1),  # by the ranks held
    side_takes=("i8", ONE_SUIT + 1),
    chips=("i8", (MAX_BIDS, 3, 2)),  # by bid step and outcome: for the bidder, for a defender
    feature_weights=("i1", (NETWORK_COUNT, WEIGHT_SETS * FEATURE_ROWS, UNITS)),
    unit_weights=("i2", (NETWORK_COUNT, UNITS)),
)

# A hand from the first lead on. `place` counts the cards in the trick, `best` is winning it.
# `network` is the one that rates the cards.
POSITION = record_type(
    "trump bidder turn place led best winner points tricks_left network",
    held=("i8", _PILES),
    out=("i8", MAX_COPIES),  # every card not yet played
    lacks=("i8", MAX_SEATS),  # the faces that each seat has shown it can't hold
    shown=("i8", MAX_SEATS),  # the faces it melded and has not played
    unmarried=("i8", MAX_SEATS),  # if it holds one of these kings or queens, it lacks the mate
    team=("i8", MAX_SEATS),
    meld=("i8", TEAMS),  # by team, like the next two
    taken=("i8", TEAMS),
    tricks=("i8", TEAMS),
    played=("i1", (MAX_SEATS, SUITS)),  # how many cards of each suit
    last_play=("i1", (MAX_SEATS, SUITS)),  # 0, or the last one's rank and how it was played
    leads=("i1", MAX_SEATS),
    ratings=("i4", 8 * SUITS),  # scratch space for the policy, by face
)

# What a seat knows.
EVIDENCE = record_type(
    "seat bidder bid trump plays widow_seen dealt_meld passes_left declared"
    " ending grid_step game_worth if_passed_out if_redealt"  # see win_chance.py
    " passed has_bid",  # sets of seats
    standing=("i8", 3),  # the score or the chips of this seat's side, and of those to its left
    chances=("u2", (GRID, GRID)),  # of winning the game, from each standing after this hand
    known=("i8", _PILES),  # cards certain to have been in each pile at the first lead
    lacks=("i8", MAX_SEATS + 1),
    meld=("i8", MAX_SEATS),  # the points shown, or NOBODY
    widow=("i8", MAX_COPIES),
    taken_in=("i8", MAX_COPIES),  # the bidder kept or buried these: the widow and the dealt meld
    at_least=("i8", MAX_SEATS),  # bounds on each hand's value that the bidding suggests
    less_than=("i8", MAX_SEATS),
    meld_range=("i8", (MAX_SEATS, 2)),  # the plain meld that a bid suggests: least, most
    priors=("i8", (MAX_SEATS, PRIORS, 2)),  # after a pass: faces, and the cost of holding each
    allowance=("i8", (MAX_SEATS, MAX_SEATS + 1, 2)),  # by seat, bidder + 1, if partner bid
    history=("i8", MAX_CARDS),
)

# One sampled deal. Loose card i, whose place the seat doesn't know, is faces[i] in piles[i].
DEAL = record_type(
    "loose play_neg_log_likelihood",
    cards=("i8", _PILES),  # as at the first lead, or as dealt if it has not come to that
    faults=("i8", MAX_SEATS),
    neg_log_likelihood=("i8", MAX_SEATS),
    spare=("i8", MAX_COPIES),  # scratch space
    faces=("i1", MAX_CARDS),
    piles=("i1", MAX_CARDS),
)

# A hand that was played to the end, with its cards as at the first lead.
PLAYED_HAND = record_type("bidder trump", cards=("i8", _PILES), history=("i8", MAX_CARDS))
