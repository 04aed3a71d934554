"""A job and its floor take turns, so that whatever else the machine is doing weighs on both."""

from statistics import median
from time import perf_counter


def timed(job, *args):
    start = perf_counter()
    job(*args)
    return (perf_counter() - start) * 1000


def compared(ours, floor, times, *, warm_up=1, typical=median):
    """Each of `ours` and `floor` does its job once, and returns the milliseconds that count."""
    pairs = [(ours(), floor()) for _ in range(warm_up + times)][warm_up:]
    ours_ms, floor_ms = (typical(series) for series in zip(*pairs, strict=True))
    return {"ours_ms": round(ours_ms, 3), "floor_ms": round(floor_ms, 3), "ratio": round(ours_ms / floor_ms, 3)}
