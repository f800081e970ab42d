from django.db import migrations, models

RANKED = models.Q(("hidden", False), ("score__isnull", False))


def point_at_shared_deals(
    model: str, related_name: str
) -> list[migrations.operations.base.Operation]:
    deal: models.Field[object, object] = models.ForeignKey(
        "games.shareddeal", models.CASCADE, related_name=related_name, db_index=False
    )
    return [
        migrations.RemoveField(f"daily{model}", "deal"),
        migrations.RenameField(f"daily{model}", "shared_deal", "deal"),
        migrations.AlterField(f"daily{model}", "deal", deal),
        migrations.RenameModel(f"Daily{model.title()}", f"Shared{model.title()}"),
    ]


class Migration(migrations.Migration):
    dependencies = [("games", "0008_copy_daily_deals")]

    operations = [
        migrations.RemoveConstraint("dailyreply", "one_reply"),
        migrations.RemoveConstraint("dailycount", "one_count"),
        migrations.RemoveConstraint("dailyresult", "one_result_a_day"),
        migrations.RemoveIndex("dailyresult", "leaderboard"),
        migrations.RemoveIndex("dailyresult", "signed_in_leaderboard"),
        *point_at_shared_deals("reply", "replies"),
        *point_at_shared_deals("result", "results"),
        *point_at_shared_deals("count", "counts"),
        migrations.RemoveField("game", "daily"),
        migrations.DeleteModel("DailyDeal"),
        migrations.AddConstraint(
            "sharedreply", models.UniqueConstraint(fields=("deal", "after"), name="one_reply")
        ),
        migrations.AddConstraint(
            "sharedcount", models.UniqueConstraint(fields=("deal", "of", "value"), name="one_count")
        ),
        migrations.AddConstraint(
            "sharedresult",
            models.UniqueConstraint(
                fields=("player", "deal"),
                condition=models.Q(("superseded", False)),
                name="one_result_a_deal",
            ),
        ),
        migrations.AddIndex(
            "sharedresult",
            models.Index(fields=["deal", "-score", "id"], condition=RANKED, name="leaderboard"),
        ),
        migrations.AddIndex(
            "sharedresult",
            models.Index(
                fields=["deal", "-score", "id"],
                condition=RANKED & models.Q(("signed_in", True)),
                name="signed_in_leaderboard",
            ),
        ),
    ]
