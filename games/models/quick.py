"""For the four look-ups and two writes that every move makes.

Most of a small query's cost is in writing its SQL and in working out how to read its rows, even
with `raw`. Here both are done once.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple, TypeVar, cast

from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.models.expressions import Col

M = TypeVar("M", bound=models.Model)


class Plus(int):
    """So much more than whatever is stored."""


class _LookUp(NamedTuple):
    sql: str
    names: list[str]
    converters: list[tuple[int, Col, Callable[..., Any]]]  # as the ORM would apply them


def where(model: type[M], **columns: int | str) -> list[M]:
    """Like `filter`, for columns that equal these values."""
    look_up, connection = _prepared(model, tuple(columns)), connections[DEFAULT_DB_ALIAS]
    with connection.cursor() as cursor:
        cursor.execute(look_up.sql, list(columns.values()))
        rows = [list(row) for row in cursor.fetchall()]
    for row in rows:
        for index, column, convert in look_up.converters:
            row[index] = convert(row[index], column, connection)
    return [model.from_db(DEFAULT_DB_ALIAS, look_up.names, row) for row in rows]


def update(row: models.Model, values: Mapping[str, Any], **still: int) -> bool:
    """Write to a stored row, if these columns still hold these numbers, and say if it did."""
    connection, meta = connections[DEFAULT_DB_ALIAS], row._meta
    settings, parameters = [], []
    for name, value in values.items():
        field = cast("models.Field[Any, Any]", meta.get_field(name))
        old = f'"{field.column}" + ' if isinstance(value, Plus) else ""
        settings.append(f'"{field.column}" = {old}%s')
        parameters.append(field.get_db_prep_save(value, connection))
    tests = {"id": row.pk, **still}
    with connection.cursor() as cursor:
        cursor.execute(
            f'UPDATE "{meta.db_table}" SET {", ".join(settings)} WHERE {_all_equal(tests)}',
            [*parameters, *tests.values()],
        )
        return bool(cursor.rowcount)


def _all_equal(columns: Iterable[str]) -> str:
    return " AND ".join(f'"{column}" = %s' for column in columns)


@cache
def _prepared(model: type[models.Model], columns: tuple[str, ...]) -> _LookUp:
    connection, table = connections[DEFAULT_DB_ALIAS], model._meta.db_table
    fields = model._meta.concrete_fields
    converters = [
        (index, column, convert)
        for index, column in enumerate(field.get_col(table) for field in fields)
        for convert in connection.ops.get_db_converters(column)
        + column.get_db_converters(connection)
    ]
    selected = ", ".join(f'"{field.column}"' for field in fields)
    sql = f'SELECT {selected} FROM "{table}" WHERE {_all_equal(columns)}'
    return _LookUp(sql, [field.attname for field in fields], converters)
