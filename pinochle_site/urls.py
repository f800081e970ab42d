from django.contrib import admin
from django.urls import include, path

urlpatterns = [
    path("", include("games.urls")),
    path("", include("games.learning.urls")),
    path("", include("games.pad.urls")),
    path("", include("games.clubs.urls")),
    path("admin/", admin.site.urls),
]
