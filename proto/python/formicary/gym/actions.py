"""An action, which is an order and a square of the map, as commands."""

import math
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike

from formicary.gym.observations import squares_of
from formicary.orders import Orders
from formicary.v1.command_pb2 import Command, Point
from formicary.v1.world_pb2 import Site
from formicary.world import World

ORDERS = ("wait", "add_route", "move_route", "drop_routes", "attack", "recall", "settle",
          "stop_queens", "stop_breeding", "breed_slowly", "breed_fast", "add_soldiers",
          "stop_soldiers", "buy_speed", "buy_health", "buy_damage", "buy_load")


class Commands(Orders[Command]):
    def command(self, command: Command) -> Command:
        return command


def action_space(grid: int) -> spaces.Space[Any]:
    return spaces.MultiDiscrete([len(ORDERS), grid * grid])


def _target(world: World, grid: int, square: int) -> Point:
    """A prize in the square, or else the largest food or nest that is seen, or else its middle."""
    sites = sorted(world.sites.values(), key=lambda site: (
        site.kind == Site.KIND_NEST, -site.energy, site.place.x, site.place.y))
    places: list[Point] = [prize.place for prize in world.statistics.game.prizes]
    places += [site.place for site in sites]
    row, column = divmod(square, grid)
    places.append(Point(x=(column + 0.5) * world.description.width / grid,
                        y=(row + 0.5) * world.description.height / grid))
    squares = squares_of(world, grid, [place.x for place in places], [place.y for place in places])
    return next(place for place, its_square in zip(places, squares) if its_square == square)


def commands_for(world: World, grid: int, action: ArrayLike) -> list[Command]:
    numbers = np.asarray(action)
    if (numbers.shape != (2,) or numbers.dtype.kind not in "iu"
            or not (0 <= numbers[0] < len(ORDERS) and 0 <= numbers[1] < grid * grid)):
        raise ValueError(f"an action is two whole numbers, an order below {len(ORDERS)} and a "
                         f"square below {grid * grid}, not {action!r}")
    target = _target(world, grid, int(numbers[1]))
    home = min((nest.place for nest in world.household.nests), default=target,
               key=lambda nest: math.hypot(nest.x - target.x, nest.y - target.y))
    give = Commands()
    route = give.paint("food", [home, target], standing=True)
    return {
        "wait": [],
        "add_route": [route],
        "move_route": [give.drop_route(), route] if world.household.routes else [route],
        "drop_routes": [give.drop_route()],
        "attack": [give.paint("attack", [home, target])],
        "recall": [give.recall()],
        "settle": [give.set_queen_site(target), give.breed(queens=60)],
        "stop_queens": [give.breed(queens=0)],
        "stop_breeding": [give.breed(ants=0)],
        "breed_slowly": [give.breed(ants=120)],
        "breed_fast": [give.breed(ants=600)],
        "add_soldiers": [give.breed(castes={"soldier": 15})],
        "stop_soldiers": [give.breed(castes={})],
        "buy_speed": [give.upgrade("speed")],
        "buy_health": [give.upgrade("health")],
        "buy_damage": [give.upgrade("damage")],
        "buy_load": [give.upgrade("load")],
    }[ORDERS[numbers[0]]]
