"""A chance in words."""


def percent(chance: float, places: int = 0) -> str:
    """It says 0% or 100% only of a certainty."""
    least = 10**-places / 100
    if 1e-12 < chance <= least / 2:
        return f"<{least:.{places}%}"
    return f">{1 - least:.{places}%}" if 1 - least / 2 <= chance < 1 - 1e-12 else f"{chance:.{places}%}"
