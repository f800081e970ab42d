from django.urls import include, path

from games.pad.views import corrections, sharing, start, watching, writing

of_a_pad = [
    path("", watching.page, name="pad"),
    path("news/", watching.poll, name="pad-news"),
    path("print/", watching.printable, name="print-pad"),
    path("score.csv", watching.download, name="pad-csv"),
    path("hands/", writing.add_line, name="pad-hand"),
    path("penalties/", writing.add_line, {"is_penalty": True}, name="pad-penalty"),
    path("draft/", writing.draft, name="pad-draft"),
    path("meld/<int:side>/<int:so_far>/", writing.count_meld, name="pad-meld"),
    path("lines/<int:number>/", corrections.correct, name="pad-line"),
    path("lines/<int:number>/remove/", corrections.remove, {"is_removed": True}, "remove-line"),
    path("lines/<int:number>/restore/", corrections.remove, {"is_removed": False}, "restore-line"),
    path("names/", corrections.names, name="pad-names"),
    path("share/", sharing.share, name="share-pad"),
    path("take/<slug:token>/", sharing.take_over, name="take-pad"),
    path("again/", start.again, name="pad-again"),
    path("delete/", start.delete, name="delete-pad"),
]

urlpatterns = [
    path("pad/", start.front_page, name="score-pad"),
    path("pad/new/", start.new, name="new-pad"),
    path("pad/<slug:pad_code>/", include(of_a_pad)),
    path("history/pads/", start.own, name="pads"),
]
