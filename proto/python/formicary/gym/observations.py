"""A player's world as arrays: a coarse map, and some figures."""

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike, NDArray

from formicary.v1.command_pb2 import GROUND_ROCK, Point
from formicary.v1.world_pb2 import Site
from formicary.world import World

LAYERS = ("terrain", "sight")
PLANES = ("walls", "seen", "explored", "own_ants", "rival_ants", "own_nests", "rival_nests",
          "food", "prizes", "coming_prizes", "routes")
FIGURES = ("time", "score", "rival_score", "spare_energy", "ants", "soldiers", "nests", "queens",
           "routes", "ant_rate", "speed", "health", "damage", "load")
SAMPLES_ACROSS_A_SQUARE = 4
POINTS_ALONG_A_ROUTE = 64

Observation = dict[str, NDArray[np.float32]]


def observation_space(grid: int) -> spaces.Dict:
    return spaces.Dict(map=spaces.Box(0, 1, (len(PLANES), grid, grid), np.float32),
                       figures=spaces.Box(0, 1, (len(FIGURES),), np.float32))


def squares_of(world: World, grid: int, x: ArrayLike, y: ArrayLike) -> NDArray[np.int64]:
    """They are numbered row by row."""
    column = np.asarray(x) * grid // world.description.width % grid
    row = np.asarray(y) * grid // world.description.height % grid
    squares: NDArray[np.int64] = (row * grid + column).astype(np.int64)
    return squares


def scores(world: World) -> tuple[int, int]:
    """The player's own, and the best of those who are not in its team."""
    if not (own := world.colony):
        return 0, 0
    rivals = (one.score.total for one in world.statistics.colonies if one.number != own.number and
              (not own.player.team or one.player.team != own.player.team))
    return own.score.total, max(rivals, default=0)


def _saturated(amount: ArrayLike, half: float) -> NDArray[np.float64]:
    """0 for none, a half for that much, and toward 1 for more."""
    share: NDArray[np.float64] = 1 - half / (np.asarray(amount) + half)
    return share


def _map(world: World, grid: int) -> NDArray[np.float32]:
    def total(x: ArrayLike, y: ArrayLike, weights: ArrayLike = 1) -> NDArray[np.float64]:
        squares = squares_of(world, grid, x, y)
        sums = np.bincount(squares, np.broadcast_to(weights, squares.shape), grid * grid)
        return sums.astype(np.float64)

    def at(places: list[Point], weights: ArrayLike = 1) -> NDArray[np.float64]:
        return total([place.x for place in places], [place.y for place in places], weights)

    size = world.description
    every = max(1, min(size.width, size.height) // (grid * SAMPLES_ACROSS_A_SQUARE))
    sampled = squares_of(world, grid, np.arange(0, size.width, every),
                         np.arange(0, size.height, every)[:, None]).ravel()
    samples = np.maximum(1, np.bincount(sampled, minlength=grid * grid))
    shares = [np.bincount(sampled, holds.ravel(), grid * grid) / samples for holds in (
        world.layer("terrain", "ground", every) >= GROUND_ROCK,
        *(world.layer("sight", every=every) > 0))]

    colony, creatures = world.household.colony, world.creature_array
    own = creatures[creatures["colony"] == colony]
    rivals = creatures[(creatures["colony"] != colony) & (creatures["colony"] != 0)]
    food = [site for site in world.sites.values() if site.kind != Site.KIND_NEST]
    rival_nests = [site.place for site in world.sites.values()
                   if site.kind == Site.KIND_NEST and site.colony != colony]
    rival_nests += [one.player.start for one in world.statistics.colonies
                    if one.number != colony and not one.finished and one.player.HasField("start")]
    prizes = world.statistics.game.prizes
    routes = np.zeros(grid * grid)
    for route in world.household.routes:
        first, last = route.stroke.points[0], route.stroke.points[-1]
        routes += total(np.linspace(first.x, last.x, POINTS_ALONG_A_ROUTE),
                        np.linspace(first.y, last.y, POINTS_ALONG_A_ROUTE))
    return np.array([
        *shares,
        _saturated(total(own["x"], own["y"]), 10),
        _saturated(total(rivals["x"], rivals["y"]), 10),
        at([nest.place for nest in world.household.nests]) > 0,
        at(rival_nests) > 0,
        _saturated(at([site.place for site in food], [site.energy for site in food]), 50),
        at([prize.place for prize in prizes if prize.first_tick <= world.tick]) > 0,
        at([prize.place for prize in prizes if prize.first_tick > world.tick]) > 0,
        routes > 0,
    ], np.float32).reshape(len(PLANES), grid, grid)


def _figures(world: World) -> NDArray[np.float32]:
    game, household = world.statistics.game, world.household
    if not (own := world.colony):
        return np.zeros(len(FIGURES), np.float32)
    soldiers = sum(caste.value for caste in own.castes if caste.name == "soldier")
    levels = [*own.trait_levels, 0, 0, 0, 0][:4]
    return np.array([
        (world.tick - game.first_tick) / max(1, game.last_tick - game.first_tick),
        *_saturated(scores(world), 1000),
        _saturated(max(0, household.spare), 150),
        _saturated(own.ants, 200),
        soldiers / max(1, own.ants),
        *_saturated([own.nests, own.queens, len(household.routes)], 2),
        _saturated(max((nest.ants_per_minute for nest in household.nests), default=0), 200),
        *_saturated(levels, 2),
    ], np.float32).clip(0, 1)


def observe(world: World, grid: int) -> Observation:
    return {"map": _map(world, grid), "figures": _figures(world)}
