"""Plays well from the first seat. In the second it crashes on its third turn."""

import asyncio
import sys

import formicary
from formicary.example_bot import take_turn


async def main():
    async with formicary.connect(sys.argv[1], name="Bot") as client:
        await client.look()
        seat = await client.join(seat=1)
        async for world in client.turns():
            if seat == 2 and world.tick == 120:
                raise RuntimeError("a slip in my bot")
            await take_turn(client)


asyncio.run(main())
