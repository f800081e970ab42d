"""The hand-written SQL agrees with the ORM, on whichever database the tests use."""

import pytest
from django.utils import timezone

from games.models import Game, Hand, Player, Seat, quick
from games.services import daily
from tests.factories import daily_deal, game_at
from tests.table_positions import positions

pytestmark = pytest.mark.django_db


def columns(row):
    values = (getattr(row, field.attname) for field in row._meta.concrete_fields)
    return [(type(value), value) for value in values]


@pytest.mark.parametrize("model", [Game, Hand, Player, Seat])
def test_every_column_reads_as_through_the_orm(player, model):
    game_at(positions()["score"], player)
    daily._start_first_try(player, daily_deal())
    rows = list(model.objects.all())
    assert rows
    for row in rows:
        assert [columns(found) for found in quick.where(model, id=row.pk)] == [columns(row)]


def test_a_value_is_never_taken_for_sql(player):
    game_at(positions()["score"], player)
    assert quick.where(Game, code="' OR ''='") == []


def test_an_update_reaches_one_row_and_only_if_it_is_unchanged(player):
    game, other = (game_at(positions()["play"], player) for _ in range(2))
    now, version, untouched = timezone.now(), game.version, columns(other)
    values = {"winners": [1], "played_at": now, "level": "it's %s", "version": quick.Plus(2)}
    assert quick.update(game, values, version=version)
    assert not quick.update(game, {"winners": [0]}, version=version)
    game.refresh_from_db()
    assert (game.winners, game.played_at, game.level) == ([1], now, "it's %s")
    assert game.version == version + 2
    assert columns(Game.objects.get(pk=other.pk)) == untouched
