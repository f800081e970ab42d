from django.contrib import admin

from games.admin import accounts, daily, hands, players

__all__ = ["accounts", "daily", "hands", "players"]

admin.site.site_header = admin.site.site_title = "Pinochle"
admin.site.index_title = "Behind the table"
