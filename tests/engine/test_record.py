import io
import json
import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine.errors import Illegal, Malformed
from games.engine.record import from_record, to_record
from games.engine.record_file import SIZE_LIMIT, read_records
from games.engine.rules import AUCTION
from games.engine.standing import Standing
from tests.hands import after, dealt
from tests.table_positions import positions

RECORD = to_record(after(dealt(), "bid 250, pass"))
LINE = json.dumps(RECORD)


def read(data):
    return list(read_records(io.BufferedReader(io.BytesIO(data))))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "Unknown format"),
        ({"format": True}, "Unknown format"),
        ({"rules": "bridge"}, "Unknown rules"),
        ({"options": {"seats": 9}}, "not an option"),
        ({"options": {"target": 7}}, "must be a multiple of 50"),
        ({"dealer": 4}, "dealer must be"),
        ({"dealer": "3"}, "whole number"),
        ({"hands": RECORD["hands"][:3]}, "4 hands, not 3"),
        ({"hands": ["AS " * 12, *RECORD["hands"][1:]]}, "ace of spades is dealt"),
        ({"hands": ["XX", "", "", ""]}, "not a Pinochle card"),
        ({"widow": "AS"}, "widow must have 0"),
        ({"scores": [1]}, "2 numbers"),
        ({"actions": None}, 'no "actions"'),
        ({"actions": ["pass", 5]}, "Item 2"),
        ({"actions": ["pass", "fold"]}, "Action 2"),
    ],
)
def test_a_bad_record_names_its_cause(change, cause):
    with pytest.raises(Malformed, match=cause):
        from_record(RECORD | change)


def test_an_illegal_action_is_a_different_error():
    with pytest.raises(Illegal, match=r"Action 2 .*at least 260"):
        from_record(RECORD | {"actions": ["bid 250", "bid 250"]})


@pytest.mark.parametrize(
    "retype",
    [
        str.lower,
        lambda text: text.replace("T", "10"),
        lambda text: re.sub(r"(?<=[SHDC]) ", ", ", text),
        lambda text: text.translate(str.maketrans("SHDC", "♠♥♦♣")),
    ],
)
def test_cards_in_a_record_read_as_they_do_in_the_meld_counter(retype):
    hand = positions()["auction-score"]
    record = to_record(hand)
    typed = {key: [retype(text) for text in record[key]] for key in ("hands", "actions")}
    assert from_record(record | typed | {"widow": retype(record["widow"])}) == hand


def test_a_file_in_another_encoding_is_refused_not_misread():
    named = json.dumps(RECORD | {"names": ["José"] * 4}, ensure_ascii=False)
    refused, after_it = read(f"{named}\n{LINE}".encode("cp1252"))
    assert ("UTF-8" in str(refused), after_it) == (True, RECORD)


def test_many_short_lines_are_not_parsed_again_at_each(monkeypatch):
    parsed, loads = [], json.loads
    monkeypatch.setattr(json, "loads", lambda text: parsed.append(text) or loads(text))
    assert read(b'{"a": ["}"\n' + b",{}\n" * 15_000 + b"]}") == [{"a": ["}"] + [{}] * 15_000}]
    assert len(parsed) == 2


def test_unknown_keys_are_ignored():
    assert from_record(RECORD | {"mood": "good"}) == from_record(RECORD)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_files_read_the_same_however_they_were_saved(encoding, indent, newline):
    text = (json.dumps(RECORD, indent=indent) + "\n\n") * 2
    assert read(text.replace("\n", newline).encode(encoding)) == [RECORD, RECORD]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (LINE[:50], "not valid JSON"),
        ("hello", "not valid JSON"),
        ('{"a": "' + "x" * SIZE_LIMIT * 3 + '"}', "larger than 64 KB"),
        ("[" * 20_000, "nested too deeply"),
    ],
    ids=["cut short", "junk", "huge", "deep"],
)
def test_a_broken_record_does_not_take_the_next_with_it(bad, cause):
    first, second = read(f"{bad}\n{LINE}\n".encode())
    assert cause in str(first)
    assert second == RECORD


WORDS = st.sampled_from(
    ["auction", "passing", "target", "bid 250", "pass", "bid ", "play AS", "AS"]
)
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | WORDS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=6,
)


def check_read_or_refused(data):
    with suppress(Malformed, Illegal):
        hand = from_record(data)
        assert from_record(to_record(hand)) == hand


@settings(derandomize=True, max_examples=300, database=None, deadline=None)
@given(st.sampled_from([*RECORD, "options", "widow"]), ANY_JSON)
def test_junk_in_any_key_is_read_or_refused(key, junk):
    check_read_or_refused(RECORD | {key: junk})


@settings(derandomize=True, max_examples=300, database=None, deadline=None)
@given(st.integers(0, len(LINE)), st.integers(0, 9), st.binary(max_size=8))
def test_a_damaged_file_is_read_or_refused(at, lost, junk):
    found = read(LINE[:at].encode() + junk + LINE[at + lost :].encode())
    assert found
    for data in found:
        check_read_or_refused(data)


def test_a_record_holds_the_chips_and_the_hands_played():
    record = to_record(dealt(rules=AUCTION, chips=(40, 55, 61), hands=7))
    assert (record["chips"], record["hands_played"]) == ([40, 55, 61], 7)
    view = from_record(record).view(1)
    assert (view.chips, view.hands_left) == ((40, 55, 61), 2)
    del record["chips"], record["hands_played"]
    assert from_record(record).standing == Standing((0, 0, 0), (50, 50, 50))
    for key, value in (("chips", [1, 2]), ("chips", "many"), ("hands_played", -1)):
        with pytest.raises(Malformed, match=key):
            from_record(record | {key: value})
