"""The form for a player's name, which the account page and the leaderboard both have."""

from django.contrib import messages

from games.services import players
from games.services.errors import Refused
from games.web import identity
from games.web.identity import Request


def rename(request: Request) -> str:
    """Return what is wrong with the name that was posted, or "" once it is saved."""
    if player := identity.current_player(request):
        try:
            players.rename(player=player, name=request.POST.get("name", ""))
        except Refused as error:
            return str(error)
        messages.success(request, "Your name is changed.")
    return ""
