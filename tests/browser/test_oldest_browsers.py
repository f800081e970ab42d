"""Nothing in the site's CSS, scripts or markup is newer than the oldest browsers that it supports.

Each name used is looked up in MDN's compatibility data. CSS inside @supports is exempt.
"""

import json
import re
from collections import defaultdict
from functools import cache

import pytest
import tinycss2

from tests.browser import install
from tests.browser.conftest import require
from tests.real_server import ROOT

FLOOR = {"safari": (15, 4), "safari_ios": (15, 4), "firefox": (115,), "chrome": (109,)}
# Where these are missing, nothing is lost.
POLISH = (
    "css.at-rules.page",  # the printer's own margins are used
    "css.properties.-webkit-tap-highlight-color",
    "css.properties.cursor",  # phones have no pointer
    "css.properties.user-select",  # given with its prefix too
    "css.properties.text-size-adjust",
    "html.global_attributes.autofocus",
    "html.global_attributes.autocapitalize",
    "api.Navigator.share",  # its button stays hidden
)
UNITS = {"cq": "container_query_length_units", "lh": "lh", "rlh": "rlh"}


@cache
def data():
    require(install.SUPPORT_DATA.exists(), "COMPATIBILITY DATA")
    return json.loads(install.SUPPORT_DATA.read_text())


def is_too_new(key):
    """False for a name that the data doesn't know, such as a class or a variable of our own."""
    node = data()
    for part in key.split("."):
        node = node.get(part, {})
    if key.startswith(POLISH) or "__compat" not in node:
        return False
    return not all(has(node["__compat"]["support"][name], FLOOR[name]) for name in FLOOR)


def has(support, floor):
    for each in support if isinstance(support, list) else [support]:
        added = str(each["version_added"]).lstrip("≤")
        is_plain = not each.keys() & {"prefix", "flags", "alternative_name"}
        if is_plain and added[0].isdigit() and tuple(map(int, added.split("."))) <= floor:
            return True
    return False


def tokens(values):
    for token in values:
        yield token
        yield from tokens(
            getattr(token, "arguments", None) or getattr(token, "content", None) or []
        )


def css_features(rules):
    for rule in rules:
        if rule.type == "at-rule" and rule.lower_at_keyword != "supports":
            yield f"css.at-rules.{rule.lower_at_keyword}"
            if re.search("[<>]", tinycss2.serialize(rule.prelude)):
                yield "css.at-rules.media.range_syntax"
            yield from css_features(tinycss2.parse_blocks_contents(rule.content or []))
        elif rule.type == "qualified-rule":
            for name in re.findall(r":([\w-]+)", tinycss2.serialize(rule.prelude)):
                yield f"css.selectors.{name}"
            inside = tinycss2.parse_blocks_contents(rule.content)
            if any(each.type == "qualified-rule" for each in inside):
                yield "css.selectors.nesting"
            yield from css_features(inside)
        elif rule.type == "declaration":
            yield from declaration_features(rule)


def declaration_features(declaration):
    name = f"css.properties.{declaration.lower_name}"
    yield name
    for token in tokens(declaration.value):
        if token.type == "ident":
            yield f"{name}.{token.lower_value}"
            if token.lower_value in ("safe", "unsafe"):
                yield "css.properties.justify-content.flex_context.safe_unsafe"
        elif token.type == "function":
            yield from (f"css.types.{kind}{token.lower_name}" for kind in ("", "color."))
        elif token.type == "dimension":
            unit = token.lower_unit
            yield f"css.types.length.{UNITS.get(unit) or UNITS.get(unit[:2], unit)}"


@cache
def members():
    """For each name of a method, property or global, everything that has one of that name."""
    found = defaultdict(list)
    for root, owners in (
        ("api", data()["api"]),
        ("javascript.builtins", data()["javascript"]["builtins"]),
    ):
        for owner, its in owners.items():
            found[owner].append(f"{root}.{owner}")
            for member in its:
                found[member.removesuffix("_static")].append(f"{root}.{owner}.{member}")
    return found


def too_new_in(kind, source):
    if kind == ".css":
        return {key for key in css_features(tinycss2.parse_stylesheet(source)) if is_too_new(key)}
    if kind == ".html":
        keys = (
            key
            for tag, attributes in re.findall(
                r"<([a-z]+)([^>]*)>", re.sub(r'"[^"]*"|{[%{#].*?[%}#]}', " ", source)
            )
            for name in re.findall(r"[a-z-]+", attributes)
            for key in (
                f"html.global_attributes.{name}",
                f"html.elements.{tag}.{name}",
                f"html.elements.{tag}",
            )
        )
        return {key for key in keys if is_too_new(key)}
    # A script doesn't say what owns a member, so one is too new only if it is on every owner.
    names = set(re.findall(r"\.(\w+)\(|new (\w+)", source))
    owned = (members()[method or made] for method, made in names)
    found = {keys[0] for keys in owned if keys and all(map(is_too_new, keys))}
    return found | {
        f"css.selectors.{name}"
        for name in re.findall(r":(\w+)\(", source)
        if is_too_new(f"css.selectors.{name}")
    }


def test_the_site_uses_nothing_above_the_floor():
    files = [
        *ROOT.glob("static/css/*"),
        *ROOT.glob("static/js/*"),
        *ROOT.glob("templates/**/*.html"),
    ]
    found = {file.name: too_new_in(file.suffix, file.read_text()) for file in files}
    assert len(files) > 100
    assert not {name: keys for name, keys in found.items() if keys}


@pytest.mark.parametrize(
    ("kind", "source"),
    [
        (".css", "a:has(b) { color: red }"),
        (".css", "a { width: min(3cqw, 1px) }"),
        (".css", "@container (width > 1px) { a { color: red } }"),
        (".css", "@media (1px <= height) { a { color: red } }"),
        (".css", "@media print { a { overflow: clip } }"),
        (".css", "a { justify-content: safe center }"),
        (".css", "a { grid-template-rows: subgrid }"),
        (".css", "a { color: color-mix(in srgb, red, blue) }"),
        (".css", "a { b { color: red } }"),
        (".html", '<form class="a" popover>'),
        (".js", "form.requestSubmit()"),
        (".js", "cards.toSorted()"),
        (".js", 'find("a:has(b)")'),
    ],
)
def test_what_is_above_it_is_noticed(kind, source):
    assert too_new_in(kind, source)
