"""The records of the two-handed kernels.

A pile is one number here, since the pack has only two of each card: the set of faces held at
least once and, 32 bits higher, the set held twice.
"""

from games.bots.search.kernels.structs import RANKS, record_type

FACES = 0xFFFFFFFF
TWICE = 32
HAND_SIZE = 12
MARRIAGE, RUN = 0, 1  # the first two kinds of meld, in the engine's order
KINDS = 4
MOST_PATTERNS = 11
NO_CARD = -1
DRAW, DIX = -1, -2  # as a move after a trick, where a meld is the number of its pattern

# The rules under one trump, and the numbers that Normal plays by.
RULES = record_type(
    "trump must_always_beat last_trick dix patterns royal_marriage"
    " share_of_a_meld_kept doubt lead_burden twelfth_trick tricks_to_grow_a_run",
    pattern_cards=("i8", MOST_PATTERNS),  # piles, the most valuable first
    pattern_kind=("i8", MOST_PATTERNS),
    pattern_points=("i8", MOST_PATTERNS),
    worth=("i8", TWICE),  # by face, like the next three
    kept_with_a_stock=("i8", TWICE),
    kept_at_the_end=("i8", TWICE),
    lead_wins=("i8", TWICE),
)

# Seat 0 is the one that is searching, and `margin` is its score less the other's from here on.
POSITION = record_type(
    "turn led turned stock_left in_stock margin",  # `in_stock` is a pile of the hidden cards there
    held=("i8", 2),  # melded or not
    in_hand=("i8", 2),
    free=("i8", (2, KINDS)),  # the cards that may join each kind of meld
    hoped=("i8", TWICE),  # scratch space, by face: the meld that it may make, in hundredths
    ready=("i8", TWICE),  # and the points of whole melds that it is in
    stock=("i1", 6 * RANKS),  # drawn from the end; the other hand is dealt from beyond that
)

# One card's turn in the search of an ending. Values are for the player on turn.
NODE = record_type("mine theirs led untried floor first_floor ceiling best best_card card")
# What is known of the value of a lead, from an earlier visit.
KNOWN = record_type("mine theirs at_least at_most best_card")
