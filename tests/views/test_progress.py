from games.coach import losses
from games.learning import progress
from games.models import HandPlayed
from tests.html_pages import soup, text
from tests.puzzles import reviewed

URL = "/history/statistics/"


def test_statistics_chart_bidding_and_play_apart_beside_the_levels(owner, player):
    reviewed(player, trump_cost=100, lead_cost=30), reviewed(player, trump_cost=0, lead_cost=50)
    said, page = text(owner.get(URL)), soup(owner.get(URL))
    assert "Partnership, 2 hands reviewed That is too few to trust" in said
    assert "Bidding: you lose 50 points a hand" in said
    assert "Play: you lose 40 points a hand" in said
    normal = losses.of_the_levels("partnership")[1]["normal"]
    assert f"Normal {normal.play:.0f}, Sharp" in " ".join(said.split())
    bidding, play = (chart["aria-label"] for chart in page.select(".loss-charts svg"))
    assert "oldest hands: 100, 0." in bidding
    assert f"Normal {normal.play:.0f}." in play
    assert "mistake: leading , 2 of 3" in said
    links = {link.text: link["href"] for link in page.select(".inset .actions a")}
    assert "Find the best lead" in text(owner.get(links["Puzzles on leading"], follow=True))
    assert owner.get(links["The lesson"]).status_code == 200


def test_hands_with_hints_and_unfinished_reviews_are_left_out(owner, player):
    HandPlayed.objects.filter(hand=reviewed(player).hand).update(hinted=True)
    reviewed(player).hand.reviews.update(decisions=9)
    assert progress.by_game(player) == []
    assert "are charted here" in text(owner.get(URL))


def test_many_hands_share_ten_bars_and_the_newest_is_full():
    chart = progress.chart("Play", [90, *[10] * 27], {"easy": 45})
    assert [bar.value for bar in chart.own] == [90, *[10] * 9]
    assert chart.own[0].height == 2 * chart.levels[0].height
    assert chart.own[-1].x + chart.own[-1].width < chart.levels[0].x


def test_more_reviews_take_no_more_queries(player, django_assert_num_queries):
    for _ in range(3):
        reviewed(player)
    with django_assert_num_queries(1):
        assert progress.by_game(player)[0].hands == 3
