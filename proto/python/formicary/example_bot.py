"""A small player to start your own from.

    formicary match "run:python3 -m formicary.example_bot" idle
"""

import asyncio
import math
import os
import sys

import formicary
from formicary.v1.command_pb2 import Point
from formicary.v1.world_pb2 import Site

NEAR = 4  # cells
BARE = 10  # energy in a pile


def distance(first: Point, second: Point) -> float:
    return math.hypot(first.x - second.x, first.y - second.y)


async def take_turn(client: formicary.Client) -> None:
    """Breeds fast, and keeps routes to the prize and to the nearest other food."""
    world = client.world
    if not world.household.nests:
        return
    nest = world.household.nests[0]
    if nest.ants_per_minute < 600:
        await client.breed(ants=600)

    piles = [site.place for site in world.sites.values()
             if site.kind == Site.KIND_PILE and site.energy > BARE]
    wanted = sorted(piles, key=lambda pile: distance(nest.place, pile))[:1]
    if world.statistics.game.HasField("prize"):
        wanted = [pile for pile in wanted if distance(pile, world.statistics.game.prize) > NEAR]
        wanted.append(world.statistics.game.prize)

    for route in world.household.routes:
        served = [pile for pile in wanted if distance(pile, route.stroke.points[-1]) < NEAR]
        if served:
            wanted.remove(served[0])
        else:
            await client.drop_route(route.number)
    for pile in wanted:
        await client.paint("food", [nest.place, pile], standing=True)


async def main(link: str, name: str) -> None:
    async with formicary.connect(link, name=name) as client:
        await client.look()
        await client.join()
        async for _ in client.turns():
            try:
                await take_turn(client)
            except formicary.NotApplied:
                pass  # most often for want of energy; the next turn tries again


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit("usage: python3 -m formicary.example_bot [NAME] INVITATION")
    asyncio.run(main(sys.argv[-1], sys.argv[1] if sys.argv[2:] else f"Example {os.getpid()}"))
