import secrets

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.web import identity

register = template.Library()


@register.simple_tag(takes_context=True)
def form_key(context: template.Context) -> SafeString:
    """For a form that may make a game or a guest, so that sending it twice makes only one."""
    identity.offer_cookie(context["request"])
    return format_html('<input type="hidden" name="form_key" value="{}">', secrets.token_hex(8))
