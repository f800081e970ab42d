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
NEEDED_FOR = {
    ("auction", "drop_last_zero"): {"card_values": "10-10-10"},
    ("cutthroat", "marriage_needed"): {"widow": 0},
}


@pytest.mark.parametrize("preset", PRESETS)
def test_each_option_has_a_usual_choice_and_every_other_changes_the_rules(preset):
    usual = option_values(PRESETS[preset])
    for name, option in options_for(preset).items():
        base = NEEDED_FOR.get((preset, name), {})
        games = {rules_for(preset, base | {name: value}) for value in option.choices}
        assert len(games) == len(option.choices)
        if name != "match_hands" or not PRESETS[preset].target:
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
        ("partnership", {"cards_passed": False}, "one of 0, 2, 3, 4"),
        ("partnership", {"throwing_in": 1}, "one of false, true"),
        ("partnership", {"target": [500]}, "a multiple of 50 from 100 to 10,000"),
        ("cutthroat", {"target": 1025}, "a multiple of 50"),
        ("passing", {"target": 10_050}, "to 10,000"),
        ("double-deck", {"target": 2010}, "from 50 to 2,000"),
        ("auction", {"match_hands": 37}, "from 1 to 36"),
        ("auction", {"match_hands": True}, "from 1 to 36"),
        ("cutthroat", {"match_hands": 6, "target": 500}, "not both"),
        ("partnership", {"lowest_bid": 90}, "from 100 to 500"),
        ("double-deck", {"lowest_bid": 62}, "a multiple of 5"),
        ("cutthroat", {"cards_passed": 3}, "not an option of this game"),
        ("auction", {"set_scores": "opponents"}, "not an option of this game"),
        ("partnership", {"widow": 4, "cards_passed": 2}, "can't go with passing"),
        ("cutthroat", {"marriage_needed": True}, "can't go with needing a marriage"),
        ("partnership", {"meld": [150]}, "must be an object"),
        ("partnership", {"meld": {"roundhouse": [240, 480]}}, "not a row of meld"),
        ("partnership", {"meld": {"run": [150]}}, "Run: give 2 values"),
        ("double-deck", {"meld": {"run": [15, 150]}}, "Run: give 4 values"),
        ("double-deck", {"meld": {"dix": [1, 2, 3, 4]}}, "no nines"),
        ("partnership", {"meld": {"aces": [100, 5001]}}, "from 0 to 5,000"),
        ("partnership", {"meld": {"aces": [-10, 0]}}, "from 0 to 5,000"),
        ("partnership", {"meld": {"aces": [100.0, 200]}}, "whole number"),
        ("partnership", {"meld": {"kings": [80, 70]}}, "Kings around: holding more"),
        ("partnership", {"meld": {"run": [30, 300]}}, "at least the royal marriage"),
        ("partnership", {"meld": {"dix": [5, 10]}, "drop_last_zero": True}, "every meld value"),
    ],
)
def test_what_makes_no_sense_is_refused_with_the_reason(preset, chosen, reason):
    with pytest.raises(Malformed, match=reason):
        rules_for(preset, chosen)


def test_choices_are_read_from_text_and_put_into_words():
    rules = rules_from_text("passing", {"cards_passed": "3", "throwing_in": "False"})
    assert options_of(rules) == {"cards_passed": 3, "throwing_in": False}
    assert options_of(PASSING) == {}
    with pytest.raises(Malformed, match="one of 0, 2, 3, 4"):
        rules_from_text("passing", {"cards_passed": "five"})


def test_no_target_is_a_fixed_number_of_hands():
    assert rules_for("partnership", {"target": 0}).match_hands == options.FIXED_HANDS == 4
    assert rules_for("cutthroat", {"match_hands": 7}).target == 0


@pytest.mark.parametrize("typed", ["2500", " 2,500 ", "2 500", "2.500"])
def test_a_number_reads_the_same_however_it_is_typed(typed):
    assert rules_from_text("partnership", {"target": typed}).target == 2500


@pytest.mark.parametrize("typed", ["run 250 1500 dix 0 0", '{"run": [250, 1500], "dix": [0, 0]}'])
def test_meld_values_are_read_from_text(typed):
    rules = rules_from_text("partnership", {"meld": typed})
    assert (rules.run, rules.dix, rules.aces) == ((250, 1500), (0, 0), PARTNERSHIP.aces)


def test_a_row_of_meld_wins_over_the_options_that_change_it():
    own = {"meld": {"run": [200, 400], "aces": [100, 500]}}
    rules = rules_for("partnership", own | {"double_run": 1500, "double_bonuses": False})
    assert (rules.run, rules.aces, rules.kings) == ((200, 400), (100, 500), (80, 160))


@pytest.mark.parametrize("rules", [PARTNERSHIP, AUCTION])
def test_rules_stored_without_the_house_rule_fields_still_open(rules):
    stored = {name: rules.as_stored()[name] for name in FIRST_FIELDS.split()}
    assert Rules.from_stored(stored) == rules
