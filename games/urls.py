from django.urls import path

from games.views import hands, pages, table

urlpatterns = [
    path("games/new/", pages.new_game, name="new-game"),
    path("games/<slug:code>/follow/", table.follow, name="follow"),
    path("games/<slug:code>/move/", table.move, name="move"),
    path("games/<slug:code>/", table.table, name="table"),
    path("games/<slug:code>/again/", table.again, name="again"),
    path("games/<slug:code>/burying/", table.burying, name="burying"),
    path("games/<slug:code>/sheets/<slug:name>/", table.sheet, name="sheet"),
    path("games/<slug:code>/hands/<int:number>/", hands.hand, name="hand"),
    path("games/<slug:code>/hands/<int:number>/record.json", hands.record, name="record"),
    path("", pages.home, name="home"),
    path("settings/", pages.settings, name="settings"),
    path("rules/", pages.rules, name="rules"),
    path("rules/<slug:preset>/", pages.rules, name="rules"),
    path("manifest.webmanifest", pages.manifest, name="manifest"),
    path("healthz", pages.healthz, name="healthz"),
]
