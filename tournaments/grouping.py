"""Sharing entrants among tables of given sizes, at the least cost."""

from collections.abc import Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

SWAPS = 600
TABU = range(2, 8)  # for how many swaps an entrant who was moved stays put
NEVER = 2**62


class Costs(NamedTuple):
    together: NDArray[np.int64]  # of each two at one table
    bye: NDArray[np.int64]  # of each at none


def group(costs: Costs, sizes: Sequence[int], random: Random) -> list[list[int]]:
    return _matching(costs) if sizes[0] == 2 else _search(costs, sizes, random)


def _matching(costs: Costs) -> list[list[int]]:
    """Tables of two are a matching, whose best is found exactly. A bye is one more to match."""
    import rustworkx  # only the worker that pairs needs it in memory

    count, together = len(costs.bye), costs.together.tolist()
    graph = rustworkx.PyGraph[int, int]()
    graph.add_nodes_from(range(count + count % 2))
    graph.add_edges_from([(a, b, together[a][b]) for a, b in combinations(range(count), 2)])
    if count % 2:
        graph.add_edges_from([(each, count, cost) for each, cost in enumerate(costs.bye.tolist())])
    pairs = rustworkx.max_weight_matching(graph, True, weight_fn=lambda cost: NEVER - cost)
    return sorted(sorted(pair) for pair in pairs if count not in pair)


def _search(costs: Costs, sizes: Sequence[int], random: Random) -> list[list[int]]:
    """No quick exact way is known for larger tables, so this is a tabu search over swaps."""
    count, no_table = len(costs.bye), len(sizes)
    together = costs.together * ~np.eye(count, dtype=bool)
    at = np.repeat(np.arange(no_table + 1), [*sizes, count - sum(sizes)])
    # What each entrant would cost at each table as it stands, and last with a bye.
    cost_at = np.column_stack(
        [together[:, at == t].sum(axis=1) for t in range(no_table)] + [costs.bye]
    )
    everyone, free_from = np.arange(count), np.zeros(count, np.int64)
    best, total, least = at.copy(), 0, 0
    for swap in range(SWAPS):
        moving = cost_at[:, at] - together * (at != no_table) - cost_at[everyone, at][:, None]
        change, stays = moving + moving.T, free_from > swap
        is_barred = (stays[:, None] | stays) & (total + change >= least)
        change[is_barred | (at[:, None] == at)] = NEVER
        if (step := int(change.min())) == NEVER:
            continue
        one, other = divmod(int(random.choice(np.flatnonzero(change == step))), count)
        for leaving, coming in ((one, other), (other, one)):
            if at[leaving] != no_table:
                cost_at[:, at[leaving]] += together[coming] - together[leaving]
            free_from[leaving] = swap + random.choice(TABU)
        at[[one, other]] = at[[other, one]]
        if (total := total + step) < least:
            best, least = at.copy(), total
    return [np.flatnonzero(best == table).tolist() for table in range(no_table)]
