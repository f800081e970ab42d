"""Small templates that are drawn over and over with the same values, such as a card in hand."""

from collections.abc import Hashable
from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag
@lru_cache(maxsize=8000)
def cached_include(name: str, **values: Hashable) -> SafeString:
    """Like include, but the template sees only these values, and the result is remembered.

    Named tuples are much quicker to look up here than dataclasses.
    """
    return render_to_string(name, values)


@register.simple_tag
@lru_cache(maxsize=4000)
def cached_url(name: str, code: str) -> str:
    """Like url, for the addresses that every frame of a table carries."""
    return reverse(name, args=[code])
