from django.contrib import admin

from games.admin import daily, history

__all__ = ["daily", "history"]

admin.site.site_header = admin.site.site_title = "Pinochle"
admin.site.index_title = "Behind the table"
