import os
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from granian.utils.proxies import wrap_wsgi_with_proxy_headers

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pinochle_site.settings")
# Only a trusted proxy may say who the visitor is, and that they came by HTTPS.
application: Callable[..., Any] = wrap_wsgi_with_proxy_headers(
    get_wsgi_application(), settings.TRUSTED_PROXIES
)
