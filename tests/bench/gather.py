"""gather.py PROGRAM DIR: exact gathering of 1,000 units, by SciPy and by the program."""

import subprocess
import sys
import time
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import linear_sum_assignment
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import breadth_first_order, maximum_bipartite_matching

COUNT = 1000
TARGET = 10
Numbers = NDArray[np.int64]


def read(stem: Path) -> tuple[csr_matrix, Numbers, Numbers]:
    """The graph of open cells, and the nodes of the starts and goals."""
    rows = stem.with_suffix(".map").read_text().split()[7:]
    is_open = np.isin(np.array([list(row) for row in rows]), list(".GSE"))
    node = (np.cumsum(is_open) - 1).reshape(is_open.shape)
    across = is_open[:, :-1] & is_open[:, 1:]
    down = is_open[:-1] & is_open[1:]
    one = np.concatenate([node[:, :-1][across], node[:-1][down]])
    other = np.concatenate([node[:, 1:][across], node[1:][down]])
    graph = csr_matrix((np.ones(2 * len(one)), (np.r_[one, other], np.r_[other, one])))
    ends = np.loadtxt(
        stem.with_suffix(".scen"), int, skiprows=1, usecols=(4, 5, 6, 7), max_rows=COUNT
    )
    return graph, node[ends[:, 1], ends[:, 0]], node[ends[:, 3], ends[:, 2]]


def distances(graph: csr_matrix, start: int, goals: Numbers) -> Numbers:
    """By breadth-first search, which SciPy does faster than Dijkstra's method."""
    order, parents = breadth_first_order(graph, start)
    place = np.empty(graph.shape[0], int)
    place[order] = np.arange(len(order))
    parent_places = place[parents[order[1:]]]
    ring_ends = [1]
    while ring_ends[-1] < len(order):
        ring_ends.append(1 + int(parent_places.searchsorted(ring_ends[-1])))
    return np.searchsorted(ring_ends, place[goals], side="right")


def gather(graph: csr_matrix, starts: Numbers, goals: Numbers) -> tuple[int, int]:
    """The last arrival and the total steps."""
    costs = np.array([distances(graph, start, goals) for start in starts])
    low, high = 0, int(costs.max())
    while low < high:
        middle = (low + high) // 2
        if (maximum_bipartite_matching(csr_matrix(costs <= middle)) >= 0).all():
            high = middle
        else:
            low = middle + 1
    pairs = linear_sum_assignment(np.where(costs <= low, costs, np.inf))
    return low, int(costs[pairs].sum())


def compare(program: str, stem: Path) -> float:
    """Prints a row and returns the speed-up."""
    problem = read(stem)
    start = time.process_time()
    answer = gather(*problem)
    theirs = 1000 * (time.process_time() - start)
    ours, last, total = subprocess.check_output([program, str(stem), str(COUNT)]).split()
    if (int(last), int(total)) != answer:
        sys.exit(f"{stem.name}: SciPy finds {answer}, the program {int(last), int(total)}")
    ratio = theirs / float(ours)
    print(
        f"{stem.name}: SciPy {theirs:.0f} ms, Troika {float(ours):.1f} ms, {ratio:.1f}x; "
        f"both: last arrival {answer[0]}, {answer[1]} steps"
    )
    return ratio


def main() -> None:
    program, maps = sys.argv[1:]
    is_met = compare(program, Path(maps, "den520d")) >= TARGET
    print(f"target {TARGET}x on den520d: {'met' if is_met else 'MISSED'}")


if __name__ == "__main__":
    main()
