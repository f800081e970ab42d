"""Junk to send, and a way to see that it changed nothing."""

from django.apps import apps
from django.contrib.auth.models import User
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

BOOKKEEPING = ("Allowance", "HealthCheck")
NOISE = st.text(st.characters(codec="utf-8"), max_size=12) | st.sampled_from(
    ["9" * 5000, "-1", "²", "1e9", "bid ", "move 0 ", "say ", "1.", "<script>", "{}", "%", "../"]
)
# Each value holds something that no field accepts, or some would be good input by chance.
JUNK = st.tuples(NOISE, st.sampled_from("\0\u202e\x07"), NOISE).map("".join)


def seeded(examples):
    return settings(
        derandomize=True,
        database=None,
        max_examples=examples,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def stored(models=None):
    """All that players would miss. Counting a request toward a limit, or presence, is no change."""
    configs = [app for app in apps.get_app_configs() if app.name.startswith("games")]
    ours = [model for app in configs for model in app.get_models(include_auto_created=True)]
    models = models or [User, *(model for model in ours if model.__name__ not in BOOKKEEPING)]
    rows = [row for model in models for row in model.objects.order_by("pk").values()]
    return [{k: v for k, v in row.items() if k not in ("seen_at", "version")} for row in rows]
