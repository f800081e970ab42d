import pytest

from games.engine import options
from games.engine.errors import Malformed
from games.engine.options import option_values, options_for, options_of, rules_for, rules_from_text
from games.engine.rules import AUCTION, PARTNERSHIP, PASSING, PRESETS, Rules

# The fields that a game stored before there were house rules.
FIRST_FIELDS = """preset seats sides ranks copies widow lowest_bid bid_step highest_bid
    dealer_is_stuck run royal_marriage marriage aces kings queens jacks pinochle dix
    only_bidder_melds meld_alone_can_win meld_needs_a_trick concessions must_always_beat
    card_points last_trick target match_hands starting_chips"""


@pytest.mark.parametrize("preset", PRESETS)
def test_each_option_has_a_usual_choice_and_every_other_changes_the_rules(preset):
    usual = option_values(PRESETS[preset])
    for name, option in options_for(preset).items():
        base = {"card_values": "10-10-10"} if name == "drop_last_zero" else {}
        games = {rules_for(preset, base | {name: value}) for value in option.choices}
        assert len(games) == len(option.choices)
        assert rules_for(preset, {name: usual[name]}) == PRESETS[preset]


def test_the_passing_game_is_partnership_with_three_options():
    chosen = rules_for("partnership", {"cards_passed": 4, "double_run": 1500, "throwing_in": True})
    assert chosen.as_stored() | {"preset": "passing"} == PASSING.as_stored()


@pytest.mark.parametrize(
    ("preset", "chosen", "reason"),
    [
        ("auction", {"drop_last_zero": True}, "only when aces, tens and kings count 10"),
        ("passing", {"drop_last_zero": True, "card_values": "10-10-5-5"}, "last zero"),
        ("partnership", {"bidder_out": True, "target": 0}, "needs a score to reach"),
        ("double-deck", {"five_nines": True}, "not an option of this game"),
        ("auction", {"lowest_bid": 200}, "one of 300, 250"),
        ("partnership", {"cards_passed": False}, "one of 0, 3, 4"),
        ("partnership", {"throwing_in": 1}, "one of false, true"),
        ("partnership", {"target": [500]}, "must be one of"),
    ],
)
def test_what_makes_no_sense_is_refused_with_the_reason(preset, chosen, reason):
    with pytest.raises(Malformed, match=reason):
        rules_for(preset, chosen)


def test_choices_are_read_from_text_and_put_into_words():
    rules = rules_from_text("passing", {"cards_passed": "3", "throwing_in": "False"})
    assert options_of(rules) == {"cards_passed": 3, "throwing_in": False}
    assert options_of(PASSING) == {}
    with pytest.raises(Malformed, match="one of 0, 3, 4"):
        rules_from_text("passing", {"cards_passed": "five"})


def test_no_target_is_a_fixed_number_of_hands():
    assert rules_for("partnership", {"target": 0}).match_hands == options.FIXED_HANDS == 4


@pytest.mark.parametrize("rules", [PARTNERSHIP, AUCTION])
def test_rules_stored_without_the_house_rule_fields_still_open(rules):
    stored = {name: rules.as_stored()[name] for name in FIRST_FIELDS.split()}
    assert Rules.from_stored(stored) == rules
