"""What the rollout policy is told, and what it is not."""

import numpy as np
import pytest

from games.bots.search import networks
from games.bots.search.encoding import FACE, mask
from games.bots.search.kernels import card_counting, gradients, policy, structs, tricks
from games.engine.common_state import Phase
from games.engine.rules import PARTNERSHIP
from tests.bots.kernel_positions import VARIANTS, played_out, position_of
from tests.hands import after, dealt


@pytest.fixture(params=VARIANTS)
def rules(request):
    return VARIANTS[request.param]


def in_play(rules):
    return (hand for game in played_out(rules, 4) for hand in game if hand.phase == Phase.PLAY)


@pytest.mark.long
@pytest.mark.parametrize("network", [structs.HIDDEN_HANDS, structs.OPEN_HANDS])
def test_no_feature_reads_another_features_weights(rules, network):
    rows = np.zeros(structs.FEATURES, np.uint16)
    for hand in in_play(rules):
        position = position_of(hand)
        position["network"] = network
        for card in (move.cards[0] for move in hand.legal if move.verb == "play"):
            gradients.find_rows(networks.trained(rules), position, FACE[card], rows)
            values = (
                rows - np.array(structs.FIRST_ROWS) - policy.first_row(position, FACE[card] >> 3)
            )
            assert ((values >= 0) & (values < structs.FEATURE_SIZES)).all()


def test_with_hidden_hands_the_other_cards_make_no_difference(rules):
    def ratings(position):
        policy.rate_cards(
            networks.trained(rules), position, tricks.playable(networks.trained(rules), position)
        )
        return position["ratings"].tolist()

    for hand in in_play(rules):
        position, alone = position_of(hand), position_of(hand)
        alone["held"][np.arange(structs.MAX_SEATS + 1) != hand.turn] = 0
        assert ratings(alone) == ratings(position)


def test_what_is_worked_out_about_the_other_hands_is_true_but_for_buried_cards(rules):
    for hand in in_play(rules):
        known = card_counting.knowledge_of(networks.trained(rules), position_of(hand))
        for other in known.others[: rules.seats - 1]:
            held = mask(hand.held[other.seat])
            assert held & ~other.may_hold == 0
            assert other.must_hold & ~held & ~mask(hand.buried) == 0


def test_only_the_meld_on_the_table_is_taken_as_shown(rules):
    for hand in (hand for hand in in_play(rules) if not hand.plays):
        shown = position_of(hand)["shown"][: rules.seats].tolist()
        assert shown == [mask(meld.cards) for meld in hand.view(hand.turn).melds]


def test_meld_that_is_not_shown_denies_cards():
    hand = dealt(
        "AS KS 9S AH TH JH AC TC JC AD TD 9D",
        "AS KS TS AH TH JH AC TC JC TD JD 9D",
        "QS QS TS JS KH KH KC KC QD QD 9C 9C",
    )
    hand = after(hand, "bid 250, pass, pass, pass, trump C")

    def bidder_may_hold(card, hand):
        position = position_of(hand)
        position["turn"] = 1
        bidder = card_counting.knowledge_of(networks.trained(PARTNERSHIP), position).others[-1]
        return bool(bidder.may_hold & mask([card]))

    assert not bidder_may_hold("9C", hand), "one dix is not yet placed, but it would be melded"
    assert bidder_may_hold("QS", after(hand, "play AS"))
    assert not bidder_may_hold("QS", after(hand, "play KS"))
