from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery


def copy_days(apps: Any, schema_editor: Any) -> None:
    def rows(model: str) -> Any:
        return apps.get_model("games", model).objects.using(schema_editor.connection.alias)

    for old in list(rows("DailyDeal").order_by("day").values()):
        rows("SharedDeal").create(last_day=old["day"], **old)

    def deal_of(column: str) -> Subquery:
        return Subquery(rows("SharedDeal").filter(day=OuterRef(column)).values("pk"))

    rows("Game").exclude(daily=None).update(shared_deal=deal_of("daily_id"))
    for model in ("DailyReply", "DailyResult", "DailyCount"):
        rows(model).update(shared_deal=deal_of("deal_id"))


def keep_staff_permissions(apps: Any, schema_editor: Any) -> None:
    """Whoever could browse the days or hide a result in the admin still can."""
    alias = schema_editor.connection.alias
    types = apps.get_model("contenttypes", "ContentType").objects.using(alias)
    permissions = apps.get_model("auth", "Permission").objects.using(alias)
    for each in permissions.filter(content_type__app_label="games", codename__contains="_daily"):
        each.codename = each.codename.replace("daily", "shared")
        each.name = each.name.replace("daily", "shared")
        each.save()
    types.filter(app_label="games", model="dailydeal").update(model="shareddeal")


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0007_shared_deals"),
        ("auth", "0012_alter_user_first_name_max_length"),
        ("contenttypes", "0002_remove_content_type_name"),
    ]

    operations = [migrations.RunPython(copy_days), migrations.RunPython(keep_staff_permissions)]
