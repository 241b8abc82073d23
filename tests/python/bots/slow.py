"""Stops breeding, and then thinks for so many seconds on every turn."""

import asyncio
import sys

import formicary


async def main():
    async with formicary.connect(sys.argv[2], name="Bot") as client:
        await client.join()
        async for world in client.turns():
            if world.tick == 0:
                await client.breed(ants=0)
            await asyncio.sleep(float(sys.argv[1]))


asyncio.run(main())
