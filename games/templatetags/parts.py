"""Small templates that are drawn over and over with the same values, such as a card in hand."""

from collections.abc import Hashable
from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag
@lru_cache(maxsize=8000)
def part(name: str, **values: Hashable) -> SafeString:
    """Like include, but the template sees only these values, and the result is remembered."""
    return render_to_string(name, values)
