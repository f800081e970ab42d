import os

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from pinochle_site import proxies

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pinochle_site.settings")
application = proxies.behind(settings.TRUSTED_PROXIES, get_wsgi_application())
