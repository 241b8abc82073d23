"""A policy as a bot, for a league or a hosted match."""

import asyncio
from contextlib import suppress
from typing import Callable

from numpy.typing import ArrayLike

from formicary.client import NotApplied, connect
from formicary.gym.actions import commands_for
from formicary.gym.observations import LAYERS, Observation, observe


def play(link: str, policy: Callable[[Observation], ArrayLike], name: str = "Learner",
         grid: int = 16) -> None:
    """Plays one match, with the observations and actions of a ColonyEnv."""
    async def main() -> None:
        async with connect(link, name=name) as client:
            await client.look(layers=LAYERS)
            await client.join()
            async for world in client.turns():
                for command in commands_for(world, grid, policy(observe(world, grid))):
                    with suppress(NotApplied):
                        await client.command(command)

    asyncio.run(main())
