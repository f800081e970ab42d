import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.models.game


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Allowance",
            fields=[
                ("key", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("used", models.PositiveIntegerField(default=0)),
                ("ends_at", models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.CreateModel(
            name="DailyDeal",
            fields=[
                ("dealer", models.PositiveSmallIntegerField()),
                ("cards", models.JSONField()),
                ("day", models.DateField(primary_key=True, serialize=False)),
                ("stored_rules", models.JSONField()),
                ("par", models.IntegerField()),
            ],
            options={
                "abstract": False,
            },
        ),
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
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("solo", "Solo"),
                            ("friends", "Friends"),
                            ("daily", "Daily"),
                            ("practice", "Practice"),
                        ],
                        default="solo",
                        max_length=10,
                    ),
                ),
                ("level", models.CharField(max_length=10)),
                (
                    "status",
                    models.CharField(
                        choices=[("lobby", "Lobby"), ("playing", "Playing"), ("over", "Over")],
                        default="playing",
                        max_length=10,
                    ),
                ),
                ("hand_number", models.PositiveIntegerField(default=0, verbose_name="hands dealt")),
                ("stored_standing", models.JSONField()),
                ("winners", models.JSONField(default=list)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("played_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("version", models.PositiveIntegerField(default=0)),
                ("hints_allowed", models.BooleanField(default=True)),
                (
                    "daily",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        to="games.dailydeal",
                    ),
                ),
                (
                    "rematch",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        to="games.game",
                    ),
                ),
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
                ("dealer", models.PositiveSmallIntegerField()),
                ("cards", models.JSONField()),
                ("number", models.PositiveIntegerField()),
                ("hinted", models.PositiveSmallIntegerField(default=0)),
                ("stood_in", models.PositiveSmallIntegerField(default=0)),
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
                            ("thrown-in", "thrown in"),
                            ("set-unplayed", "set unplayed"),
                            ("redealt", "redealt"),
                            ("moon-made", "moon made"),
                            ("moon-missed", "moon missed"),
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
                (
                    "name_hidden",
                    models.BooleanField(
                        default=False, verbose_name="hide the name on leaderboards"
                    ),
                ),
                ("token_hash", models.CharField(blank=True, max_length=64, null=True, unique=True)),
                ("preferences", models.TextField(blank=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "user",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="DailyResult",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("started_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("score", models.IntegerField(blank=True, null=True)),
                ("bid", models.PositiveSmallIntegerField(default=0)),
                ("signed_in", models.BooleanField(default=False)),
                ("hidden", models.BooleanField(default=False, verbose_name="hide the result")),
                (
                    "deal",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="results",
                        to="games.dailydeal",
                    ),
                ),
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="result",
                        to="games.game",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="results",
                        to="games.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Review",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField()),
                ("verdicts", models.JSONField(default=list)),
                ("judged", models.PositiveSmallIntegerField(default=0)),
                ("decisions", models.PositiveSmallIntegerField()),
                (
                    "hand",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reviews",
                        to="games.hand",
                    ),
                ),
            ],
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
                ("is_host", models.BooleanField(default=False)),
                ("stand_in", models.BooleanField(default=False)),
                ("seen_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("score_seen", models.PositiveIntegerField(default=0)),
                ("key", models.CharField(blank=True, max_length=16)),
                ("phrase", models.CharField(blank=True, max_length=20)),
                ("said_at", models.DateTimeField(blank=True, null=True)),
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
        ),
        migrations.CreateModel(
            name="HandPlayed",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("aces", models.PositiveSmallIntegerField()),
                ("dealt_meld", models.PositiveSmallIntegerField()),
                ("meld", models.PositiveSmallIntegerField(null=True)),
                ("made", models.BooleanField(null=True)),
                ("points", models.IntegerField()),
                ("hinted", models.BooleanField()),
                (
                    "hand",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.hand",
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="hands_played",
                        to="games.seat",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Claim",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("made_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="claims",
                        to="games.player",
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="claims",
                        to="games.seat",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="DailyCount",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "of",
                    models.CharField(
                        choices=[
                            ("score", "Score"),
                            ("signed-in", "Signed In Score"),
                            ("bid", "Bid"),
                        ],
                        max_length=10,
                    ),
                ),
                ("value", models.IntegerField()),
                ("players", models.PositiveIntegerField(default=0)),
                (
                    "deal",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="counts",
                        to="games.dailydeal",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("deal", "of", "value"), name="one_count")
                ],
            },
        ),
        migrations.CreateModel(
            name="DailyReply",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("after", models.CharField(max_length=64)),
                ("actions", models.JSONField()),
                (
                    "deal",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="replies",
                        to="games.dailydeal",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("deal", "after"), name="one_reply")
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="hand",
            constraint=models.UniqueConstraint(fields=("game", "number"), name="dealt_once"),
        ),
        migrations.AddIndex(
            model_name="dailyresult",
            index=models.Index(
                condition=models.Q(("hidden", False), ("score__isnull", False)),
                fields=["deal", "-score", "id"],
                name="leaderboard",
            ),
        ),
        migrations.AddIndex(
            model_name="dailyresult",
            index=models.Index(
                condition=models.Q(
                    ("hidden", False), ("score__isnull", False), ("signed_in", True)
                ),
                fields=["deal", "-score", "id"],
                name="signed_in_leaderboard",
            ),
        ),
        migrations.AddConstraint(
            model_name="dailyresult",
            constraint=models.UniqueConstraint(fields=("player", "deal"), name="one_result_a_day"),
        ),
        migrations.AddConstraint(
            model_name="review",
            constraint=models.UniqueConstraint(fields=("hand", "seat"), name="reviewed_once"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                fields=("game", "number"), name="one_player_to_a_seat"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                fields=("game", "player"), name="one_seat_to_a_player"
            ),
        ),
        migrations.AddConstraint(
            model_name="claim",
            constraint=models.UniqueConstraint(fields=("seat", "player"), name="claimed_once"),
        ),
    ]
