"""Graphs that punish a common shortcut.

Each spans its vertices with edges that lead away from vertex 1 and to a higher vertex, which is what most
problems promise without their format saying so. Random edges of the highest weight make up the count.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from banrye.formats.shapes import draws, graphs
from banrye.formats.shapes.graphs import Edge


class GraphSize(NamedTuple):
    rng: Random
    traits: set[str]
    vertices: int
    edges: int
    lightest: int
    heaviest: int

    @property
    def reach(self) -> int:
        """How many vertices the edges can join."""
        return min(self.vertices, self.edges + 1)


class TrapEdges(NamedTuple):
    edges: list[Edge]
    weights: list[int] = []  # noqa: RUF012 (a tuple's default, never changed)
    turned: Sequence[int] = ()  # the edges to write the other way round, if they have no direction


Trap = Callable[[GraphSize], TrapEdges]


def tree(shape: str) -> Trap:
    def trap(site: GraphSize) -> TrapEdges:
        parents = graphs.parents(site.rng, site.reach - 1, shape)
        return TrapEdges(list(zip(parents, range(2, site.reach + 1), strict=True)))

    return trap


def path(site: GraphSize) -> TrapEdges:
    """The other edges are as short as can be, so that the graph stays deep."""
    return TrapEdges(thickened(site, tree("path")(site).edges))


def heavy_path(site: GraphSize) -> TrapEdges:
    return path(site)._replace(weights=[site.heaviest])


def backward_path(site: GraphSize) -> TrapEdges:
    """Bellman-Ford gains one vertex a round on it."""
    edges = tree("path")(site).edges[::-1]
    return TrapEdges(edges, [site.lightest] * len(edges))


def diamonds(site: GraphSize) -> TrapEdges:
    """Layers of two vertices, fully joined: the shortest ways are exponentially many."""
    last = min(site.vertices, max(site.edges // 2, 2))
    if "connected" in site.traits:
        last = site.vertices
    spanning = [(max(head - 2, 1), head) for head in range(2, last + 1)]
    across = [(head - 1 - 2 * (head % 2), head) for head in range(4, last + 1)]
    edges = spanning + across * ("forest" not in site.traits)
    return TrapEdges(thickened(site, edges), [site.lightest] * site.edges)


def stale_queue(site: GraphSize) -> TrapEdges:
    """One vertex is improved by each of many others, and has many edges. Dijkstra's algorithm without the
    check for outdated entries goes through them all each time."""
    vertices = site.vertices if "connected" in site.traits else min(site.vertices, 2 * site.edges // 3 + 2)
    spare = site.edges - (vertices - 1)
    many = min(spare + 1, (vertices - 2) // 2, (site.heaviest - site.lightest) // 2)
    if many < 2:
        return path(site)
    hub, low = many + 2, site.lightest
    edges = [(1, 2 + at) for at in range(many)] + [(2 + at, hub) for at in range(many)]
    weights = [low + at for at in range(many)] + [low + 2 * (many - at) for at in range(many)]
    fan = [(hub, head) for head in range(hub + 1, vertices + 1)]
    return TrapEdges(edges + fan * (1 + site.edges // max(len(fan), 1) * ("multi" in site.traits)), weights)


def stale_hub(site: GraphSize) -> TrapEdges:
    """The same, where every vertex is a start with a cost of its own: a star whose edges get lighter faster
    than the leaves' costs rise."""
    edges = tree("star")(site).edges
    step = min((site.heaviest - site.lightest) // max(len(edges), 1), 2)
    return TrapEdges(edges, [site.lightest + step * at for at in reversed(range(len(edges)))])


def slow_relaxation(site: GraphSize) -> TrapEdges:
    """A light path, and a heavy shortcut from vertex 1 to each vertex on it. A queue without priorities
    (SPFA) improves the far vertices over and over."""
    edges = tree("path")(site).edges
    low = site.lightest
    far = min(site.reach, site.edges - len(edges) + 2, site.heaviest // (low + 1))
    heads = draws.shuffled(site.rng, range(3, far + 1))
    weights = [(low + 1) * head for head in heads] + [low] * len(edges)
    return TrapEdges([(1, head) for head in heads] + edges, weights)


def ladder(site: GraphSize) -> TrapEdges:
    """A long, narrow grid with light rungs and random rails: SPFA's other bad case."""
    width, last, rng = 8, site.reach, site.rng
    rungs = [(head - 1, head) for head in range(2, last + 1) if (head - 1) % width]
    rails = [(head - width, head) for head in range(width + 1, last + 1)]
    rails.sort(
        key=lambda edge: (edge[0] - 1) % width != 0
    )  # first those that the grid needs to hang together
    rails = rails[: site.edges - len(rungs)]
    weights = [site.lightest] * len(rungs) + draws.uniform_row(rng, len(rails), site.lightest, site.heaviest)
    both = draws.shuffled(rng, list(zip(rungs + rails, weights, strict=True)))
    return TrapEdges([edge for edge, _weight in both], [weight for _edge, weight in both])


def union_chain(site: GraphSize) -> TrapEdges:
    """A star in which each edge finds the centre's root again. Without path compression that root is ever
    further away, whichever end's root is hung below the other. The weights keep the order for Kruskal."""
    last = site.reach
    if "directed" in site.traits:
        edges = tree("star")(site).edges
    else:
        edges = [(tail, last) for tail in range(last - 1, 0, -1)]
    span = site.heaviest - site.lightest
    weights = [site.lightest + min(at, at * span // len(edges)) for at in range(len(edges))]
    return TrapEdges(edges, weights, range(len(edges) // 2))


def thickened(site: GraphSize, edges: list[Edge]) -> list[Edge]:
    """With the shortest edges that it lacks, until there are enough."""
    if len(edges) >= site.edges:
        return edges
    chosen = dict.fromkeys(edges)
    for gap in range(2, site.vertices):
        chosen |= dict.fromkeys(zip(range(1, site.vertices), range(1 + gap, site.vertices + 1), strict=False))
        if len(chosen) >= site.edges:
            break
    return list(chosen)
