"""The computer players' usual names."""

PARTNER, RIVALS = "Marge", ("Cliff", "Floyd")


def around_a_person(seats: int, person: int = 0) -> list[str]:
    """The name in each seat, where one person plays against computers."""
    others = {2: RIVALS[:1], 3: RIVALS, 4: (RIVALS[0], PARTNER, RIVALS[1])}[seats]
    return [("You", *others)[(seat - person) % seats] for seat in range(seats)]
