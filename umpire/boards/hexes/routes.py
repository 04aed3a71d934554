"""The cheapest ways across a map. A system says what a step is and what it costs."""

import heapq
from collections.abc import Callable, Hashable, Iterable
from itertools import count
from typing import Generic, TypeVar

N = TypeVar("N", bound=Hashable)


class Routes(Generic[N]):
    """`costs` holds everywhere that can be reached for at most `most`, cheapest first, as far as the first `goal`."""

    def __init__(
        self,
        start: N,
        steps: Callable[[N], Iterable[tuple[N, float]]],
        most: float = float("inf"),
        goal: Callable[[N], bool] = lambda node: False,
    ) -> None:
        self.costs: dict[N, float] = {}
        self._from: dict[N, N] = {}
        self._start = start
        tickets = count(1)
        queue = [(0.0, 0, start, start)]
        while queue:
            cost, _, node, last = heapq.heappop(queue)
            if node in self.costs:
                continue
            self.costs[node], self._from[node] = cost, last
            if goal(node):
                break
            for near, price in steps(node):
                if near not in self.costs and cost + price <= most:
                    heapq.heappush(queue, (cost + price, next(tickets), near, node))

    def to(self, end: N) -> list[N]:
        """The way to somewhere in `costs`, without its start."""
        way = []
        while end != self._start:
            way.append(end)
            end = self._from[end]
        return way[::-1]
