"""Each form as it would succeed, but for junk in one field: so the junk is really read."""

import json

import pytest
from django.contrib.auth.tokens import default_token_generator
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from django.test import Client
from django.utils.http import urlsafe_base64_encode
from hypothesis import given
from hypothesis import strategies as st

from games.engine.record import to_record
from games.services import players
from tests.factories import PlayerFactory, client_of, game_at, table_of
from tests.junk_input import JUNK, seeded, stored
from tests.pads import MADE, pad_of
from tests.table_positions import positions

OLD, NEW = "queen of spades", "jack of diamonds"
TWICE = {"new_password1": NEW, "new_password2": NEW}

# Who sends it, where, and what.
FORMS = {
    "new game": ("guest", "/games/new/", {"rules": "passing", "level": "easy", "target": "1000"}),
    "new table": ("guest", "/games/new/", {"friends": "on", "name": "Zoë"}),
    "bid": ("host", "{bidding}move/?at=1.{bids}", {"action": "pass"}),
    "bury": ("host", "{burying}move/?at=1.{calls}", {"action": "bury", "card": ["TC", "KC", "9C"]}),
    "join": ("guest", "/join/{lobby}/", {"name": "Zoë", "seat": "2"}),
    "claim": ("guest", "/join/{lobby}/", {"claim": "0"}),
    "lobby": ("host", "/games/{lobby}/people/", {"do": "rename", "name": "Zoë"}),
    "rename": ("guest", "/account/name/", {"name": "Zoë"}),
    "sign up": ("guest", "/account/sign-up/", {"name": "Zoë", "password": NEW, "email": "z@z.org"}),
    "sign in": ("guest", "/account/sign-in/", {"username": "Jo", "password": OLD}),
    "e-mail": ("member", "/account/email/", {"email": "new@example.org"}),
    "password": ("member", "/account/password/", {"old_password": OLD, **TWICE}),
    "forgotten": ("guest", "/account/forgotten/", {"email": "jo@example.org"}),
    "new password": ("guest", "{reset}", TWICE),
    "delete": ("member", "/account/delete/", {"sure": "yes"}),
    "new pad": ("guest", "/pad/new/", {"rules": "cutthroat", "trick_total": "490"}),
    "pad hand": ("host", "{pad}hands/", MADE | {"ending": "played"}),
    "pad correction": ("host", "{pad}lines/1/?versions=1", MADE | {"bid": "260"}),
    "penalty": ("host", "{pad}penalties/", {"side": "0", "points": "50", "note": "Reneged"}),
}
# Any text may be a password or a ticked box, and a name is tidied sooner than refused.
FREE = {("sign up", "password"), ("new table", "friends"), *((form, "name") for form in FORMS)}


@pytest.fixture
def site(player, settings):
    settings.MAIL_IS_SET_UP = True
    user = players.sign_up(guest=None, name="Jo", password=OLD, email="jo@example.org")
    clients = {"host": client_of(player), "guest": client_of(PlayerFactory()), "member": Client()}
    clients["member"].force_login(user, "django.contrib.auth.backends.ModelBackend")
    uid, token = urlsafe_base64_encode(b"%d" % user.pk), default_token_generator.make_token(user)
    bidding, burying = positions()["bidding"], positions()["auction-bury"]
    return clients, {
        "lobby": table_of(player).code,
        "pad": pad_of(player, hands=1).get_absolute_url(),
        "bidding": game_at(bidding, player).get_absolute_url(),
        "bids": len(bidding.actions),
        "burying": game_at(burying, player).get_absolute_url(),
        "calls": len(burying.actions),
        "reset": clients["guest"].get(f"/reset/{uid}/{token}/").url,
    }


def send(site, name, mailoutbox, changes):
    """Return the reply's status and whether anything came of it, which is then undone."""
    (clients, known), (who, path, form) = site, FORMS[name]
    client, before = Client(), stored()
    client.cookies.update(clients[who].cookies.copy())
    mailoutbox.clear()
    with transaction.atomic():
        status = client.post(path.format(**known), form | changes).status_code
        changed = stored() != before or bool(mailoutbox)
        transaction.set_rollback(True)
    return status, changed


@pytest.mark.parametrize("name", FORMS)
def test_junk_in_one_field_changes_nothing(site, name, mailoutbox):
    assert send(site, name, mailoutbox, {}) == (302, True)

    @seeded(8)
    @given(JUNK)
    def send_junk(junk):
        for field in FORMS[name][2]:
            status, changed = send(site, name, mailoutbox, {field: junk})
            assert status < 500, field
            assert not changed or (status == 302 and (name, field) in FREE), field

    send_junk()


@seeded(30)
@given(at=st.integers(0, 600), junk=st.binary(min_size=1, max_size=6), name=JUNK)
def test_a_damaged_upload_is_shown_or_refused(db, client, at, junk, name):
    good = json.dumps(to_record(positions()["score"]) | {"names": [name[:30]] * 4}).encode()
    before = stored()
    for data, statuses in ((good, [200]), (good[:at] + junk + good[at:], [200, 400])):
        reply = client.post("/replay/", {"file": SimpleUploadedFile("hand", data)}, follow=True)
        assert reply.status_code in statuses
    assert stored() == before


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (
            json.dumps(to_record(positions()["score"]) | {"actions": ["\ud800"]}).encode(),
            "not a move",
        ),
        (b"Dear Marge,", "isn’t a hand record"),
        (b"\x89PNG\r\n\x1a\n\0", "isn’t a hand record"),
        (b'{"name": "Jo"}', "isn’t a hand record"),
        ('{"names": ["José"]}'.encode("cp1252"), "must be saved as UTF-8"),
    ],
    ids=["half a character", "letter", "picture", "other JSON", "Windows-1252"],
)
def test_an_upload_is_refused_in_a_players_words(db, client, data, said):
    reply = client.post("/replay/", {"file": SimpleUploadedFile("hand", data)})
    assert (reply.status_code, said in reply.text) == (400, True)
