import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import games.models.game


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "code",
                    models.CharField(
                        default=games.models.game.new_code, max_length=16, unique=True
                    ),
                ),
                ("stored_rules", models.JSONField()),
                ("preset", models.CharField(max_length=20, verbose_name="game")),
                ("level", models.CharField(max_length=10)),
                (
                    "status",
                    models.CharField(
                        choices=[("playing", "Playing"), ("over", "Over")],
                        default="playing",
                        max_length=10,
                    ),
                ),
                ("hand_number", models.PositiveIntegerField(default=0, verbose_name="hands dealt")),
                ("stored_standing", models.JSONField()),
                ("winners", models.JSONField(default=list)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                ("played_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Player",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=24)),
                ("token_hash", models.CharField(blank=True, max_length=64, null=True, unique=True)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
            ],
        ),
        migrations.CreateModel(
            name="Hand",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("dealer", models.PositiveSmallIntegerField()),
                ("cards", models.JSONField()),
                ("stored_standing", models.JSONField()),
                ("actions", models.JSONField(default=list)),
                ("moves", models.PositiveSmallIntegerField(default=0)),
                (
                    "finished_at",
                    models.DateTimeField(blank=True, null=True, verbose_name="finished"),
                ),
                ("bidder", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("bid", models.PositiveSmallIntegerField(default=0)),
                (
                    "trump",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("S", "spades"),
                            ("H", "hearts"),
                            ("C", "clubs"),
                            ("D", "diamonds"),
                        ],
                        max_length=1,
                    ),
                ),
                (
                    "outcome",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("made", "made"),
                            ("set", "set"),
                            ("passed-out", "passed out"),
                            ("made-on-meld", "made on meld"),
                            ("defenders-conceded", "defenders conceded"),
                            ("single-bete", "single bete"),
                            ("double-bete", "double bete"),
                        ],
                        max_length=20,
                    ),
                ),
                ("points", models.JSONField(default=list)),
                ("chips", models.JSONField(default=list)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="hands",
                        to="games.game",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("game", "number"), name="dealt_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("name", models.CharField(max_length=24)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="games.game",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="seats",
                        to="games.player",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("game", "number"), name="one_player_to_a_seat"),
                    models.UniqueConstraint(fields=("game", "player"), name="one_seat_to_a_player"),
                ],
            },
        ),
    ]
