from django.contrib import admin

from games.admin import accounts, daily, history

__all__ = ["accounts", "daily", "history"]

admin.site.site_header = admin.site.site_title = "Pinochle"
admin.site.index_title = "Behind the table"
