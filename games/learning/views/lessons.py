"""The list of lessons, and each lesson at the table."""

from dataclasses import replace

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.engine.errors import PinochleError
from games.learning import services
from games.learning.lessons import files, playing
from games.learning.lessons.lesson import Place
from games.learning.presenters.lesson_screen import LessonScreen
from games.web import identity
from games.web.identity import Request
from games.web.preferences import Preferences
from games.web.view_helpers import get_or_post


@require_safe
@never_cache
def lessons(request: Request) -> HttpResponse:
    player = identity.current_player(request)
    progress = {each.lesson: each for each in player.lessons.all()} if player else {}
    rows = [(lesson, progress.get(slug)) for slug, lesson in files.lessons().items()]
    basics = [row for row in rows if row[0].is_basic]
    context = {
        "basics": basics,
        "others": [row for row in rows if not row[0].is_basic],
        "due": next((each for each, done in basics if not (done and done.is_finished)), None),
        "has_begun": bool(progress),
    }
    return render(request, "learning/lessons.html", context)


@get_or_post
@never_cache
def lesson(request: Request, slug: str) -> HttpResponse:
    """`at` names the step that a form was drawn for, so sending one twice moves on only once."""
    if not (found := files.lessons().get(slug)):
        raise Http404
    player = identity.current_player(request)
    kept = player.lessons.filter(lesson=slug).first() if player else None
    place = playing.place_at(found, request.GET.get("at", kept.path if kept else ""))
    if request.method != "POST":
        identity.offer_cookie(request)
        screen = LessonScreen(place, Preferences.of(request))
        correction = screen.frame.why_not(request.GET.get("why", ""))
        return _render(request, replace(screen, correction=correction))
    if "back" in request.POST:
        return _move_to(request, playing.place_at(found, place.path[:-1]))
    chosen = request.POST.getlist("card")
    try:
        onward = playing.answer(place, " ".join([request.POST.get("action", ""), *chosen]).strip())
    except PinochleError as error:
        return _render(request, LessonScreen(place, Preferences.of(request), str(error), chosen))
    return _move_to(request, onward)


def _move_to(request: Request, place: Place) -> HttpResponse:
    services.keep_place(player=identity.player_or_new_guest(request), place=place)
    if request.htmx:
        return _render(request, LessonScreen(place, Preferences.of(request)))
    return redirect(f"{request.path}?at={place.path}")


def _render(request: Request, screen: LessonScreen) -> HttpResponse:
    template = "learning/lesson_update.html" if request.htmx else "learning/lesson.html"
    return render(request, template, {"screen": screen, "frame": screen.frame})
