from django.urls import URLPattern, URLResolver, include, path
from django.views.generic import TemplateView

from games.views import (
    accounts,
    coach,
    daily,
    friends,
    hands,
    history,
    invites,
    leave_or_repeat,
    meld_counter,
    new_game,
    pages,
    poll,
    replays,
    rule_sets,
    sheets,
    table,
)

of_a_hand = [
    path("", hands.hand, name="hand"),
    path("record.json", hands.record, name="record"),
    path("replay/", replays.own, name="replay"),
    path("review/", coach.review, name="review"),
    path("practise/", coach.practise, name="practise"),
]

of_a_game: list[URLPattern | URLResolver] = [
    path("news/", poll.poll, name="news"),
    path("moved-on/", poll.moved_on, name="moved-on"),
    path("follow/", table.next_frame, name="follow"),
    path("move/", table.move, name="move"),
    path("claim/", table.claim, name="claim"),
    path("finish/", table.finish, name="finish"),
    path("redraw/", table.redraw, name="redraw"),
    path("", table.table, name="table"),
    path("again/", leave_or_repeat.again, name="again"),
    path("abandon/", leave_or_repeat.abandon, name="abandon"),
    path("choosing/", table.preview_chosen_cards, name="choosing"),
    path("hint/", coach.hint, name="hint"),
    path("people/", friends.people, name="people"),
    path("rules/", pages.rules_of_a_table, name="table-rules"),
    path("sheets/<slug:name>/", sheets.sheet, name="sheet"),
    path("hands/", hands.hands, name="hands"),
    path("hands/<int:number>/", include(of_a_hand)),
]

of_a_rule_set = [
    path("", rule_sets.page, name="rule-set"),
    path("change/", rule_sets.change, name="change-rule-set"),
    path("keep/", rule_sets.keep, name="keep-rule-set"),
    path("delete/", rule_sets.delete, name="delete-rule-set"),
]

password_changed = TemplateView.as_view(template_name="accounts/password_changed.html")
reset_sent = TemplateView.as_view(template_name="accounts/reset.html")

urlpatterns = [
    path("games/new/", new_game.new_game, name="new-game"),
    path("games/<slug:code>/", include(of_a_game)),
    path("", pages.home, name="home"),
    path("friends/", new_game.settings, {"with_friends": True}, name="friends"),
    path("join/<slug:code>/", invites.join, name="join"),
    path("seat/<slug:code>/<slug:token>/", invites.personal, name="seat"),
    path("daily/", daily.day, name="daily"),
    path("daily/leaderboard/", daily.leaderboard, name="leaderboard"),
    path("daily/archive/", daily.archive, name="archive"),
    path("daily/<when>/", daily.day, name="day"),
    path("history/", history.games, name="history"),
    path("history/statistics/", history.statistics, name="statistics"),
    path("account/", accounts.account, name="account"),
    path("account/name/", accounts.rename, name="rename"),
    path("account/email/", accounts.change_email, name="email"),
    path("account/sign-up/", accounts.sign_up, name="sign-up"),
    path("account/sign-in/", accounts.sign_in, name="sign-in"),
    path("admin/login/", accounts.admin_sign_in, name="admin-sign-in"),
    path("account/sign-out/", accounts.sign_out, name="sign-out"),
    path("account/download/", history.download, name="download"),
    path("account/delete/", accounts.delete, name="delete"),
    path("account/password/", accounts.change_password, name="password"),
    path("account/password/changed/", password_changed, name="password-changed"),
    path("account/forgotten/", accounts.Reset.as_view(), name="reset"),
    path("account/forgotten/sent/", reset_sent, name="reset-sent"),
    path("reset/<uidb64>/<token>/", accounts.new_password, name="new-password"),
    path("meld/", meld_counter.counter, name="meld"),
    path("replay/", replays.from_file, name="open-record"),
    path("shared/<int:pk>/<slug:token>/", replays.shared, name="shared"),
    path("settings/", new_game.settings, name="settings"),
    path("rules/", pages.rules, name="rules"),
    path("rules/<slug:preset>/", pages.rules, name="game-rules"),
    path("rule-sets/", rule_sets.own, name="rule-sets"),
    path("rule-sets/new/", rule_sets.new, name="new-rule-set"),
    path("rule-sets/<slug:set_code>/", include(of_a_rule_set)),
    path("manifest.webmanifest", pages.manifest, name="manifest"),
    path("healthz", pages.healthz, name="healthz"),
]
