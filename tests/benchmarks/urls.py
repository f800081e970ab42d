"""The site, plus the bare views that its costs are measured against."""

from django.http import HttpResponse
from django.urls import path
from django.utils import timezone

from games.models import Game
from pinochle_site import urls


def one_write(request, pk):
    Game.objects.filter(pk=pk).update(played_at=timezone.now())
    return HttpResponse("ok")


def one_query(request, pk):
    return HttpResponse(Game.objects.get(pk=pk).code)


urlpatterns = [
    path("write/<int:pk>/", one_write),
    path("read/<int:pk>/", one_query),
    *urls.urlpatterns,
]
