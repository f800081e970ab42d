"""Django's own page for accounts, less what this site has no use for."""

from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import Group, User
from django.db.models import QuerySet
from django.forms import ModelForm
from django.http import HttpRequest, HttpResponse

from games.admin.players import delete_after_commit
from games.models import Player

admin.site.unregister([Group, User])


@admin.register(User)
class AccountAdmin(UserAdmin):  # type: ignore[type-arg]  # generic only in its stub
    list_display = ["username", "player", "email", "date_joined", "is_active", "is_staff"]
    list_select_related = ["player"]
    list_filter = ["is_active", "is_staff"]
    search_fields = ["username", "player__name", "email"]
    search_help_text = "The name they sign in with, their name on leaderboards, or their e-mail."
    fieldsets = [
        (
            None,
            {"fields": ["username", "password", "email", "is_active", "is_staff", "is_superuser"]},
        )
    ]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        """Players' names may hold spaces, which Django's form would refuse."""
        return ["username"] if obj else []

    def add_view(self, request: Any, *args: Any, **kwargs: Any) -> HttpResponse:
        """Hash the password first. Django would do it while it holds the database's lock."""
        is_usable = request.POST.get("usable_password") != "false"
        request.password_hash = make_password(request.POST.get("password1") if is_usable else None)
        return super().add_view(request, *args, **kwargs)

    def save_form(self, request: Any, form: Any, change: bool) -> Any:
        if change:
            return super().save_form(request, form, change)
        form.instance.password = request.password_hash
        return ModelForm.save(form, commit=False)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        listed, *rest = super().get_deleted_objects(objs, request)
        return [*listed, "Their games, statistics and leaderboard places"], *rest

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        self.delete_queryset(request, User.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        theirs = list(Player.objects.filter(user__in=queryset))
        queryset.delete()
        delete_after_commit(theirs)
