"""Named rules, and a family's own numbers in the settings."""

import pytest

from games.engine import meld_table
from games.engine.option_list import spelled
from games.engine.options import options_for, options_of, rules_for
from games.engine.rules import PRESETS
from games.models import Game, RuleSet
from games.services import rule_sets
from games.web import preferences
from tests.html_pages import form_of, soup, text

pytestmark = pytest.mark.django_db
NEW = "/rule-sets/new/"
GRANDPAS = {
    "title": "Grandpa’s rules",
    "rules": "double-deck",
    "double-deck.target.own": "370",
    "double-deck.cards_passed": "3",
    "double-deck.meld.run.1": "25",
}
HIS_OPTIONS = {"target": 370, "cards_passed": 3, "meld": {"run": [25, 150, 225, 300]}}


@pytest.fixture
def grandpas(player):
    rules = rules_for("double-deck", HIS_OPTIONS)
    return rule_sets.create(player=player, title="Grandpa’s rules", rules=rules)


def filled_in(response):
    """What a browser would send from the page's form as it stands."""
    fields = soup(response).select("form.settings input:is(:not([type=radio]), [checked])")
    return {field["name"]: field.get("value", "") for field in fields}


def test_a_visitor_names_rules_and_reads_their_numbers(client):
    page = client.post(NEW, filled_in(client.get(NEW)) | GRANDPAS, follow=True)
    assert options_of(RuleSet.objects.get().rules) == HIS_OPTIONS
    for said in ("Grandpa’s rules", "passes them 3 cards", "Run 25 150 225 300", "370"):
        assert said in text(page)
    assert "Grandpa’s rules" in text(client.get("/"))
    assert preferences.COOKIE not in client.cookies


def test_a_second_tap_saves_no_second_set_and_other_rules_need_another_name(owner):
    assert owner.post(NEW, GRANDPAS).url == owner.post(NEW, GRANDPAS).url
    refused = owner.post(NEW, GRANDPAS | {"title": "grandpa’s RULES", "rules": "auction"})
    assert "You already have rules called “Grandpa’s rules”" in text(refused)
    assert RuleSet.objects.count() == 1


def test_anyone_with_the_link_may_play_them(client, grandpas):
    page = soup(client.get(grandpas.get_absolute_url()))
    action, hidden = form_of(page, "form.actions")
    table = client.post(action, hidden | {"rules": page.select_one("[name=rules]")["value"]}).url
    assert Game.objects.get().rules == grandpas.rules
    assert "passes 3 cards across" in text(client.get(table + "rules/"))
    assert soup(client.get("/")).select(f"[name=rules][value='{grandpas.code}']")


def test_a_copy_and_a_game_outlive_changes_to_the_original(owner, stranger, grandpas):
    url = grandpas.get_absolute_url()
    stranger.post("/games/new/", {"rules": grandpas.code})
    copy = stranger.post(url + "keep/").url
    assert stranger.post(url + "keep/").url == copy != url
    form = filled_in(owner.get(url + "change/")) | {"double-deck.cards_passed": "2"}
    assert "passes them 2 cards" in text(owner.post(url + "change/", form, follow=True))
    owner.post(url + "delete/")
    assert stranger.get(url).status_code == 404
    assert RuleSet.objects.get().rules == Game.objects.get().rules == grandpas.rules
    assert stranger.get("/").status_code == 200


def test_only_their_owner_may_change_or_delete_them(stranger, grandpas):
    url = grandpas.get_absolute_url()
    assert stranger.post(url + "change/", {"title": "Mine"}).status_code == 403
    stranger.post(url + "delete/")
    assert RuleSet.objects.get().title == "Grandpa’s rules"


def test_a_copy_of_a_namesake_is_numbered(family, grandpas):
    rule_sets.create(player=family[0], title=grandpas.title, rules=PRESETS["auction"])
    assert rule_sets.keep_copy(player=family[0], original=grandpas).title == "Grandpa’s rules (2)"


def test_only_so_many_are_kept(owner, player):
    for number in range(rule_sets.MOST_KEPT):
        rule_sets.create(player=player, title=f"Set {number}", rules=PRESETS["auction"])
    refused = owner.post(NEW, GRANDPAS)
    assert "Delete one to make room" in text(refused)
    assert GRANDPAS.items() <= filled_in(refused).items()


def test_a_title_stays_text(owner):
    url = owner.post(NEW, GRANDPAS | {"title": '<blink>"ours"'}).url
    for path in (url, url + "change/", "/", "/rule-sets/", "/settings/", "/friends/"):
        assert b"&lt;blink&gt;" in owner.get(path).content
        assert b"<blink>" not in owner.get(path).content


@pytest.mark.parametrize("path", [NEW, "/settings/"])
@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ({"partnership.target.own": "1234"}, "a multiple of 50 from 100 to 10,000"),
        ({"partnership.meld.aces.2": "90"}, "aces"),
        ({"partnership.meld.run.1": "lots"}, "lots"),
        ({"partnership.widow": "4", "partnership.cards_passed": "3"}, "widow"),
    ],
)
def test_a_refusal_gives_the_reason_and_keeps_what_was_typed(client, path, typed, reason):
    refused = client.post(path, filled_in(client.get(path)) | {"title": "Ours"} | typed)
    assert refused.status_code == 400
    assert reason in soup(refused).select_one(".alert").text.lower()
    assert typed.items() <= filled_in(refused).items()
    assert not RuleSet.objects.exists()


@pytest.mark.parametrize("typed", ["2500", " 2,500 ", "2 500", "２５００"])  # noqa: RUF001
def test_a_number_reads_the_same_however_it_is_typed(client, typed):
    client.post("/settings/", {"rules": "cutthroat", "cutthroat.target.own": typed, "play": ""})
    assert Game.objects.get().rules == rules_for("cutthroat", {"target": 2500})


def test_saving_the_settings_untouched_changes_no_rule(client):
    client.post("/settings/", GRANDPAS)
    before = client.cookies[preferences.COOKIE].value
    client.post("/settings/", filled_in(client.get("/settings/")))
    after = client.cookies[preferences.COOKIE].value
    assert preferences._from_cookie(after).house == preferences._from_cookie(before).house != ()


def test_every_number_changed_in_every_game_still_fits_in_a_cookie(client):
    form = {}
    for preset, usual in PRESETS.items():
        for name in options_for(preset).keys() - {"marriage_needed", "drop_last_zero"}:
            if isinstance(getattr(usual, name, None), bool):
                form[f"{preset}.{name}"] = spelled(not getattr(usual, name))
        rows = {row: [4990] * usual.copies for row in meld_table.rows_of(usual)}
        form[f"{preset}.meld"] = meld_table.as_text(rows)
    assert not soup(client.post("/settings/", form)).select(".alert")
    assert 1500 < len(client.cookies[preferences.COOKIE].OutputString()) < 3700


@pytest.mark.parametrize("preset", PRESETS)
def test_every_games_saved_house_rules_are_played(client, preset):
    always = not PRESETS[preset].must_always_beat
    client.post("/settings/", {"rules": preset, f"{preset}.must_always_beat": spelled(always)})
    client.post("/games/new/")
    assert options_of(Game.objects.get().rules) == {"must_always_beat": always}


def test_rules_that_are_corrected_after_a_game_stay_chosen(owner, grandpas):
    owner.post("/settings/", {"rules": grandpas.code, "play": ""})
    owner.post(
        grandpas.get_absolute_url() + "change/", GRANDPAS | {"double-deck.target.own": "400"}
    )
    assert (
        soup(owner.get("/settings/")).select_one("[name=rules][checked]")["value"] == grandpas.code
    )


def test_a_new_game_says_when_named_rules_cannot_be_played(owner, grandpas):
    assert "as they are" in text(owner.post("/games/new/", {"rules": grandpas.code, "target": 500}))
    RuleSet.objects.all().delete()
    assert "have been deleted" in text(owner.post("/games/new/", {"rules": grandpas.code}))
    assert not Game.objects.exists()


def test_a_guests_rules_are_numbered_if_the_account_has_their_title(grandpas, family):
    rule_sets.create(player=family[0], title=grandpas.title, rules=PRESETS["auction"])
    rule_sets.move_all(guest=grandpas.player, player=family[0])
    assert list(map(str, RuleSet.of(family[0]))) == ["Grandpa’s rules (2)", "Grandpa’s rules"]
