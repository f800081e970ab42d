"""The pad's own page, which a wrong entry is shown on too."""

from typing import Any

from django.http import HttpResponse, QueryDict
from django.shortcuts import render

from games.engine.cards import SUITS
from games.pad import access
from games.pad.forms import hand
from games.pad.models import Pad
from games.pad.presenters import sheet
from games.pad.presenters.scoreboard import Scoreboard
from games.web.identity import Request


def board_context(request: Request, pad: Pad) -> dict[str, Any]:
    return {
        "pad": pad,
        "board": Scoreboard.of(pad),
        "rows": sheet.rows(pad),
        "is_scorer": access.scorer_of(request, pad) is not None,
    }


def fields_context(pad: Pad, typed: QueryDict) -> dict[str, Any]:
    """For the fields of a hand or a penalty."""

    def for_side(name: str, side: int) -> str:
        return "".join(typed.getlist(name)[side : side + 1])

    sides = [
        {
            "number": str(side),
            "name": name,
            "meld": for_side("meld", side),
            "tricks": for_side("tricks", side),
            "has_worthless_trick": str(side) in typed.getlist("worthless_tricks"),
        }
        for side, name in enumerate(pad.names)
    ]
    rules = pad.rules
    return {
        "typed": typed,
        "sides": sides,
        "suits": SUITS,
        "endings": hand.endings(rules),
        "rules": rules,
        "lowest_bid": rules.shown(rules.lowest_bid),
        "trick_total": rules.shown(rules.trick_total),
    }


def render_pad(
    request: Request, pad: Pad, typed: QueryDict | None = None, status: int = 200, **more: Any
) -> HttpResponse:
    if typed is None:
        typed = hand.as_typed(pad.draft, pad.rules) if pad.draft else QueryDict()
    context = board_context(request, pad) | fields_context(pad, typed) | more
    return render(request, "pad/page.html", context, status=status)
