from django.contrib import admin

from games.admin import accounts, daily, history, players

__all__ = ["accounts", "daily", "history", "players"]

admin.site.site_header = admin.site.site_title = "Pinochle"
admin.site.index_title = "Behind the table"
