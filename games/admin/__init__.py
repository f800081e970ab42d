from django.contrib import admin

from games.admin import accounts, daily, hands, players, rule_sets

__all__ = ["accounts", "daily", "hands", "players", "rule_sets"]

admin.site.site_header = admin.site.site_title = "Pinochle"
admin.site.index_title = "Behind the table"
