"""What the views of puzzles and of a player's own mistakes share."""

from dataclasses import replace
from urllib.parse import urlencode

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django_htmx.http import HttpResponseClientRedirect

from games.learning.presenters.puzzle_screen import PuzzleScreen
from games.web.identity import Request

SHEETS = {
    "meld": ("Meld", "sheets/meld.html"),
    "bids": ("The bidding", "sheets/bids.html"),
    "tricks": ("Tricks so far", "hands/_tricks_so_far.html"),
}


def render_question(request: Request, screen: PuzzleScreen, notice: str = "") -> HttpResponse:
    """Or one of its sheets. Neither holds anything that the seat couldn't know."""
    frame = screen.frame
    if name := request.GET.get("sheet"):
        if name not in SHEETS or (name == "bids" and not frame.view.rules.has_bidding):
            raise Http404
        context = dict(zip(("title", "body"), SHEETS[name], strict=True))
        template = "sheets/_sheet.html" if request.htmx else "sheets/page.html"
        return render(request, template, {**context, "frame": frame, "table": request.path})
    frame = replace(frame, notice=notice or frame.why_not(request.GET.get("why", "")))
    template = "learning/_puzzle_table.html" if request.htmx else "learning/puzzle.html"
    return render(request, template, {"screen": screen, "frame": frame})


def render_refusal(request: Request, screen: PuzzleScreen) -> HttpResponse:
    return render_question(request, screen, "Choose one of the moves on offer.")


def go_to_the_answer(request: Request, chosen: str) -> HttpResponse:
    return go_to(request, f"{request.path}answer/?{urlencode({'chose': chosen})}")


def go_to(request: Request, address: str) -> HttpResponse:
    return HttpResponseClientRedirect(address) if request.htmx else redirect(address)
