"""Cards and suits as SVG. The shapes are in templates/art/, once in each page."""

from collections.abc import Iterable
from functools import cache

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from games.engine import cards
from games.engine.cards import Card, Suit

register = template.Library()
register.filter("card_name", cards.card_name)
register.filter("rank_name", lambda card: cards.RANK_NAMES[card[0]])
register.filter("absolute", lambda value: abs(value))

FAN_LIMIT = 9


@register.simple_tag
@cache
def card(face: Card, spoken: bool = True) -> SafeString:
    label = format_html('role="img" aria-label="{}"', cards.card_name(face))
    return format_html(
        '<svg class="card suit-{}" viewBox="0 0 100 140" {}><use href="#card-{}"/></svg>',
        face[1],
        label if spoken else SafeString('aria-hidden="true"'),
        face,
    )


@register.simple_tag
def spread(faces: Iterable[Card] | str) -> SafeString:
    """Lay cards out in an overlapping line. A string is split at its spaces."""
    faces = faces.split() if isinstance(faces, str) else faces
    slots = format_html_join("", "<span>{}</span>", ((card(face),) for face in faces))
    return format_html('<span class="spread">{}</span>', slots)


@register.simple_tag
@cache
def pip(suit: Suit, spoken: bool = True) -> SafeString:
    label = format_html('role="img" aria-label="{}"', cards.SUIT_NAMES[suit])
    return format_html(
        '<svg class="pip suit-{}" viewBox="0 0 100 100" {}><use href="#pip-{}"/></svg>',
        suit,
        label if spoken else SafeString('aria-hidden="true"'),
        suit,
    )


@register.simple_tag
@cache
def fan(count: int) -> SafeString:
    """The backs of the cards that another player holds."""
    count = min(count, FAN_LIMIT)
    backs = format_html_join(
        "",
        '<use href="#card-back" transform="rotate({}) translate(-50 -215)"/>',
        ((5 * (2 * n - count + 1),) for n in range(count)),
    )
    return format_html(
        '<svg class="fan" viewBox="-190 -225 380 225" aria-hidden="true">{}</svg>', backs
    )


@register.simple_tag
@cache
def chip_stack(chips: int) -> SafeString:
    """A stack that grows with the chips: one drawn for every ten."""
    drawn = max(0, min(-(-chips // 10), 10))
    discs = format_html_join("", '<use href="#chip" y="{}"/>', ((-5 * n,) for n in range(drawn)))
    return format_html(
        '<svg class="stack" viewBox="0 -45 40 66" aria-hidden="true">{}</svg>', discs
    )


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    return format_html(
        '<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href="#icon-{}"/></svg>',
        name,
    )


@register.filter
def suit_name(suit: Suit) -> str:
    return cards.SUIT_NAMES[suit]


@register.filter
def number(value: int) -> str:
    """With a true minus sign, which a hyphen is too small to stand in for."""
    return str(value).replace("-", "−")


@register.filter
def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)
