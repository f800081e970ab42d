from django.urls import path

from games.learning.views import lessons, mistakes, puzzles

urlpatterns = [
    path("learn/", lessons.lessons, name="lessons"),
    path("learn/<slug:slug>/", lessons.lesson, name="lesson"),
    path("puzzles/", puzzles.front_page, name="puzzles"),
    path("puzzles/next/", puzzles.next_puzzle, name="next-puzzle"),
    path("puzzles/mistakes/", mistakes.next_mistake, name="next-mistake"),
    path("puzzles/mistakes/<int:review_id>/<int:index>/", mistakes.mistake, name="mistake"),
    path(
        "puzzles/mistakes/<int:review_id>/<int:index>/answer/",
        mistakes.answer,
        name="mistake-answer",
    ),
    path("puzzles/<slug:puzzle_code>/", puzzles.puzzle, name="puzzle"),
    path("puzzles/<slug:puzzle_code>/answer/", puzzles.answer, name="puzzle-answer"),
]
