from django.urls import path

from games.learning.views import lessons, mistakes, puzzles

OF_A_REVIEW = "games/<slug:code>/hands/<int:number>/review/<int:index>/"

urlpatterns = [
    path("learn/", lessons.lessons, name="lessons"),
    path("learn/<slug:slug>/", lessons.lesson, name="lesson"),
    path("puzzles/", puzzles.front_page, name="puzzles"),
    path("puzzles/next/", puzzles.next_puzzle, name="next-puzzle"),
    path("puzzles/mistakes/", mistakes.next_mistake, name="next-mistake"),
    path("puzzles/<slug:puzzle_code>/", puzzles.puzzle, name="puzzle"),
    path("puzzles/<slug:puzzle_code>/answer/", puzzles.answer, name="puzzle-answer"),
    path(OF_A_REVIEW, mistakes.mistake, name="retry"),
    path(f"{OF_A_REVIEW}answer/", mistakes.answer, name="retry-answer"),
]
