"""All settings. What a host may change comes from the environment; docs/hosting.md lists it."""

import os
from datetime import timedelta
from pathlib import Path

from pinochle_site import data_folder, environment

PACKAGE = Path(__file__).resolve().parent
# A wheel carries the templates and static files inside this package; a checkout, beside it.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
DATA_DIR = data_folder.prepare()
os.environ.setdefault("NUMBA_CACHE_DIR", str(DATA_DIR / "kernels"))

SECRET_KEY = environment.secret_key() or data_folder.secret_key(DATA_DIR)
DEBUG = False
ALLOWED_HOSTS = [*environment.hosts(), "localhost", "127.0.0.1", "[::1]"]
HOME_NETWORK_ADDRESS = ""  # `pinochle serve --host 0.0.0.0` fills it in
TRUSTED_PROXIES = environment.trusted_proxies()

SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = HTTPS = environment.https()
SECURE_REDIRECT_EXEMPT = [r"^healthz$"]  # a monitor asks the server itself, not the proxy
_HSTS_SECONDS = environment.number("PINOCHLE_HSTS_SECONDS", 365 * 24 * 3600, 0)
SECURE_HSTS_SECONDS = _HSTS_SECONDS if HTTPS else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = environment.switch("PINOCHLE_HSTS_PRELOAD")
# Those two bind every other site under the host's domain, so leaving them off is no fault.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
# Browsers heed this header only over HTTPS, and complain of it on a home network.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if HTTPS else None

LARGEST_REQUEST = 256 * 1024  # room for the largest hand record, saved as UTF-16
DATA_UPLOAD_MAX_NUMBER_FIELDS = 400  # the settings page sends about 200
DATA_UPLOAD_MAX_NUMBER_FILES = 1
LIMIT_SCALE = environment.number("PINOCHLE_LIMIT_SCALE", 1, 1)

INSTALLED_APPS = [
    "games",
    "games.learning",
    "games.pad",
    "games.clubs",
    "axes",
    "django_htmx",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "pinochle_site.content_security.content_security",
    "django.middleware.gzip.GZipMiddleware",
    "games.web.middleware.ErrorPagesMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "games.web.identity.guest_cookie",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "pinochle_site.urls"
WSGI_APPLICATION = "pinochle_site.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.static",
                "games.templatetags.cards",
                "games.templatetags.form_key",
                "games.templatetags.cached",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "games.web.preferences.for_templates",
            ],
        },
    }
]

SQLITE_FILE = DATA_DIR / "pinochle.sqlite3"
DATABASES = {"default": environment.postgresql() or environment.sqlite(SQLITE_FILE)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword")
]
CSRF_FAILURE_VIEW = "games.views.accounts.csrf_failure"
LOGIN_URL = "sign-in"
SESSION_COOKIE_AGE = int(timedelta(days=400).total_seconds())
# By name and address together, so that one forgetful person doesn't lock the whole family out.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_CLIENT_IP_CALLABLE = "games.web.identity.address"
AXES_FAILURE_LIMIT = 8
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_ON_SUCCESS = AXES_DISABLE_ACCESS_LOG = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_ENABLE_ADMIN = False
AXES_LOCKOUT_TEMPLATE = "accounts/locked.html"

_MAIL = environment.mail()
MAIL_IS_SET_UP = bool(_MAIL)
globals().update(_MAIL)

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [ASSETS / "static"]
STORAGES = {"staticfiles": {"BACKEND": "pinochle_site.static_files.Storage"}}
WHITENOISE_USE_FINDERS = True

USE_I18N = False
USE_TZ = True
TIME_ZONE = environment.time_zone()

# With debug off, Django would otherwise only try to e-mail its errors.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"()": "pinochle_site.log_format.WithoutLinks"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "axes": {"level": "ERROR"},
        "waitress.queue": {"level": "ERROR"},  # it warns whenever a request waits for a thread
    },
}
