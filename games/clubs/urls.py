from django.urls import URLPattern, URLResolver, include, path

from games.clubs.views import (
    boards,
    duplicate,
    home,
    joining,
    night_organising,
    nights,
    people,
    play,
    settings,
    standings,
)

of_a_member = [
    path("", people.page, name="member"),
    path("name/", people.rename, name="rename-member"),
    path("promote/", people.set_organiser, {"is_organiser": True}, "promote-member"),
    path("demote/", people.set_organiser, {"is_organiser": False}, "demote-member"),
    path("remove/", people.remove, name="remove-member"),
    path("restore/", people.put_back, name="restore-member"),
    path("link/<slug:token>/", joining.personal, name="member-link"),
]

of_a_table = [
    path("sit/", play.sit_down, name="sit-down"),
    path("score/", play.keep_score, name="keep-score"),
    path("strike/", standings.strike, {"is_struck": True}, "strike-result"),
    path("restore/", standings.strike, {"is_struck": False}, "restore-result"),
]

of_a_night = [
    path("", nights.page, name="night"),
    path("screen/", nights.page, {"name": "screen"}, "night-screen"),
    path("print/", nights.printable, name="print-night"),
    path("results.csv", nights.download, name="night-csv"),
    path("pairs/", night_organising.pairs, name="night-pairs"),
    path("rounds/<int:number>/", night_organising.next_round, name="night-round"),
    path("rounds/<int:number>/undo/", night_organising.take_back, name="undo-round"),
    path("end/", night_organising.end, name="end-night"),
]

of_a_club: list[URLPattern | URLResolver] = [
    path("", home.club_page, name="club"),
    path("poster/", joining.poster, name="club-poster"),
    path("settings/", settings.change, name="club-settings"),
    path("new-link/", settings.replace_link, name="replace-link"),
    path("delete/", settings.delete, name="delete-club"),
    path("leave/", people.leave, name="leave-club"),
    path("members/", people.everyone, name="members"),
    path("members/add/", people.add, name="add-members"),
    path("members/<int:member_id>/", include(of_a_member)),
    path("claims/<int:claim_id>/yes/", joining.decide, {"approve": True}, "approve-member"),
    path("claims/<int:claim_id>/no/", joining.decide, {"approve": False}, "refuse-member"),
    path("tables/new/", play.open_table, name="new-club-table"),
    path("tables/new-pad/", play.open_pad, name="new-club-pad"),
    path("tables/<int:table_id>/", include(of_a_table)),
    path("standings/", standings.standings, name="club-standings"),
    path("results/", standings.every_result, name="club-results"),
    path("seasons/<int:number>/close/", standings.close_season, name="close-season"),
    path("duplicate/", duplicate.of_a_club, name="club-events"),
    path("nights/", nights.every_night, name="nights"),
    path("nights/new/", night_organising.new, name="new-night"),
    path("nights/<int:night_id>/", include(of_a_night)),
]

urlpatterns = [
    path("clubs/", home.own, name="clubs"),
    path("clubs/new/", home.new, name="new-club"),
    path("clubs/join/<slug:invitation>/", joining.join, name="join-club"),
    path("clubs/of-game/<slug:code>/", home.back, name="club-of-game"),
    path("clubs/of-pad/<slug:pad_code>/", home.back, name="club-of-pad"),
    path("clubs/<slug:club_code>/", include(of_a_club)),
    path("duplicate/", duplicate.event_page, name="duplicate"),
    path("duplicate/standings/", duplicate.standings, name="weekly-standings"),
    path("duplicate/archive/", duplicate.archive, name="weekly-archive"),
    path("duplicate/boards/<int:deal_id>/", boards.board_page, name="board"),
    path("duplicate/boards/<int:deal_id>/<slug:who>/", boards.replay, name="board-replay"),
    path("duplicate/<slug:event_code>/", duplicate.event_page, name="event"),
    path("duplicate/<slug:event_code>/standings/", duplicate.standings, name="event-standings"),
]
