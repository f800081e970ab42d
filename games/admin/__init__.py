from django.contrib import admin

from games.admin import accounts, hands, players, rule_sets, shared_deals

__all__ = ["accounts", "hands", "players", "rule_sets", "shared_deals"]

admin.site.site_header = admin.site.site_title = "Pinochle"
admin.site.index_title = "Behind the table"
