"""A small bar chart, as coordinates for templates/pages/_chart.html."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import count

WIDTH, BASELINE, TALLEST = 320, 84, 60
MARGIN = 20  # room for half a label
MOST_BARS, MOST_LABELS = 20, 5


@dataclass(frozen=True)
class Bar:
    x: int
    y: int
    width: int
    height: int
    lit: bool


@dataclass(frozen=True)
class Chart:
    bars: list[Bar]
    labels: list[tuple[int, int]]  # where, and what value
    mark: int  # where the marked value falls


def histogram(counts: Mapping[int, int], *, mark: int, span: Iterable[int] = ()) -> Chart:
    """Chart how often each value occurs. A bar begins at the mark, and from there up they are lit.

    `span` is more values to leave room for, so that charts side by side share a scale.
    """
    values = [*counts, *span, mark]
    step = _round_step((max(values) - min(values)) / (MOST_BARS - 2))
    first, last = ((value - mark) // step for value in (min(values), max(values)))
    spare = max(0, MOST_BARS // 2 - (last - first))  # or a lone bar would fill the chart
    first, last = first - spare // 2, last + spare // 2
    low, high = mark + first * step, mark + (last + 1) * step

    def x(value: int) -> int:
        return MARGIN + (value - low) * (WIDTH - 2 * MARGIN) // (high - low)

    heaps: Counter[int] = Counter()
    for value, times in counts.items():
        heaps[value - (value - mark) % step] += times
    bars = []
    for start, times in sorted((+heaps).items()):
        height = max(2, times * TALLEST // max(heaps.values()))
        width = x(start + step) - x(start) - 2
        bars.append(Bar(x(start) + 1, BASELINE - height, width, height, lit=start >= mark))
    every = _round_step((high - low) / MOST_LABELS)
    labelled = range(-(-low // every) * every, high + 1, every)
    return Chart(bars, [(x(value), value) for value in labelled], x(mark))


def _round_step(at_least: float) -> int:
    steps = (lead * 10**zeros for zeros in count() for lead in (1, 2, 5))
    return int(next(step for step in steps if step >= at_least))
