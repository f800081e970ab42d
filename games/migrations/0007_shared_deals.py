"""The first of three steps from Daily Deals to shared deals: the new table, and columns for it.

PostgreSQL can't alter a table in the transaction that changed its rows, so the steps are apart.
"""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0006_active_away_from_tables")]

    operations = [
        migrations.CreateModel(
            name="SharedDeal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("dealer", models.PositiveSmallIntegerField()),
                ("cards", models.JSONField()),
                ("stock", models.CharField(blank=True, default="", max_length=71)),
                ("day", models.DateField(blank=True, null=True, unique=True)),
                ("last_day", models.DateField()),
                ("stored_rules", models.JSONField()),
                ("par", models.IntegerField()),
                ("version", models.PositiveIntegerField(default=0)),
            ],
            options={"abstract": False},
        ),
        migrations.AddField(
            "game",
            "shared_deal",
            models.ForeignKey("games.shareddeal", models.PROTECT, blank=True, null=True),
        ),
        *(
            migrations.AddField(
                model,
                "shared_deal",
                models.ForeignKey("games.shareddeal", models.CASCADE, null=True, db_index=False),
            )
            for model in ("dailyreply", "dailyresult", "dailycount")
        ),
        migrations.AddField(
            "game",
            "part_of",
            models.CharField(
                blank=True,
                choices=[("club", "the club"), ("card-night", "card night")],
                default="",
                max_length=10,
            ),
        ),
        migrations.AlterField(
            "game",
            "kind",
            models.CharField(
                choices=[
                    (kind, kind.title())
                    for kind in ("solo", "friends", "daily", "duplicate", "practice")
                ],
                default="solo",
                max_length=10,
            ),
        ),
    ]
