#!/usr/bin/python3
"""Plays blind openings against a computer, to see whether it can be beaten without looking.

    scripts/openings.py table MATCHES    the named openings, on fresh seeds
    scripts/openings.py search MINUTES   evolves an opening, then tries the best on fresh seeds

A blind player reads its own household and what a match announces, but no creature, site or score.
It needs `formicary` on the PATH, and the Python package installed.
"""

import argparse
import asyncio
import json
import math
import os
import random
import shlex
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import asdict, dataclass, replace

import formicary
from formicary.orders import Scent
from formicary.v1.command_pb2 import Command, Point, SetQueenSite, Trait, Upgrade
from formicary.v1.game_pb2 import Nest

FRESH_SEED = 20001
SAME_PLACE = 4  # cells


@dataclass(frozen=True)
class Opening:
    routes: int = 1  # from each nest, to the nearest prizes
    width: int = 4
    soldiers: int = 0  # percent of births
    soldiers_from: int = 0  # seconds
    nests: int = 1
    queens_from: int = 0
    nest_offset: int = 13  # cells short of the middle
    upgrades: str = ""  # the initials of Speed, Health, Damage and Load
    attack_from: int = 9999  # on the rival's start


OPENINGS = {
    "one route, top rate": Opening(upgrades="SL"),
    "all soldiers": Opening(soldiers=100, soldiers_from=60, upgrades="SD", attack_from=90),
    "many nests": Opening(routes=2, nests=3, queens_from=50, upgrades="SL"),
    "escorted workers": Opening(routes=2, soldiers=15, soldiers_from=30, upgrades="SL"),
    "nest in the middle": Opening(routes=2, nests=2, soldiers=15, soldiers_from=40, upgrades="SL"),
}

CHOICES: dict[str, list[object]] = {
    "routes": [0, 1, 2, 3],
    "width": [1, 2, 4, 7, 10],
    "soldiers": [0, 5, 10, 20, 35, 60, 100],
    "soldiers_from": [0, 30, 60, 120],
    "nests": [1, 2, 3],
    "queens_from": [0, 20, 50, 90],
    "nest_offset": [0, 13, 25, 40],
    "upgrades": ["", "L", "S", "SL", "SD", "SLL", "SLS", "HD", "LH"],
    "attack_from": [30, 90, 180, 9999],
}
TRAITS = {"S": Trait.TRAIT_SPEED, "H": Trait.TRAIT_HEALTH, "D": Trait.TRAIT_DAMAGE,
          "L": Trait.TRAIT_LOAD}


def distance(first: Point, second: Point) -> float:
    return math.hypot(first.x - second.x, first.y - second.y)


class BlindPlayer:
    def __init__(self, client: formicary.Client, opening: Opening) -> None:
        self.client = client
        self.world = client.world
        self.opening = opening
        self.orders: object = None

    def seconds(self) -> float:
        ticks = self.world.tick - self.world.statistics.game.first_tick
        return float(ticks / self.world.description.ticks_per_second)

    def prizes_for(self, nest: Nest) -> list[Point]:
        """The latest to ripen, and then the nearest."""
        soon = self.world.tick + 5 * self.world.description.ticks_per_second
        ripe = [prize for prize in self.world.statistics.game.prizes if prize.first_tick <= soon]
        ripe.sort(key=lambda prize: distance(nest.place, prize.place)
                  - int(prize.first_tick) / 30)
        return [prize.place for prize in ripe[:self.opening.routes]]

    async def keep_routes(self) -> None:
        home = self.world.household
        wanted: list[tuple[Scent, Point, Point]] = [
            ("food", nest.place, prize) for nest in home.nests for prize in self.prizes_for(nest)]
        if self.seconds() >= self.opening.attack_from:
            wanted += [("attack", home.nests[0].place, colony.player.start)
                       for colony in self.world.statistics.colonies if colony.number != home.colony]
        for route in list(home.routes):
            ends = route.stroke.points[0], route.stroke.points[-1]
            served = [one for one in wanted if one[0] == route.layer
                      and distance(one[1], ends[0]) + distance(one[2], ends[1]) < SAME_PLACE]
            if served:
                wanted.remove(served[0])
            else:
                await self.client.drop_route(route.number)
        for layer, start, end in wanted:
            await self.client.paint(layer, [start, end], width=self.opening.width, standing=True)

    async def flag_a_site(self) -> None:
        """Short of the middle of the island, and then to either side."""
        home = self.world.household
        start = home.nests[0].place
        x, y = self.world.description.width / 2, self.world.description.height / 2
        angle = math.atan2(start.y - y, start.x - x) + [0, 1.3, -1.3][(len(home.nests) - 1) % 3]
        away = self.opening.nest_offset if len(home.nests) == 1 else 40
        site = Point(x=x + math.cos(angle) * away, y=y + math.sin(angle) * away)
        await self.client.command(Command(set_queen_site=SetQueenSite(site=site)))

    async def breed(self) -> None:
        home, opening = self.world.household, self.opening
        own = next(one for one in self.world.statistics.colonies if one.number == home.colony)
        lacks_a_nest = own.nests + own.queens < opening.nests
        wants_queen = lacks_a_nest and self.seconds() >= opening.queens_from
        upgrades = opening.upgrades[sum(own.trait_levels):]
        soldiers = opening.soldiers if self.seconds() >= opening.soldiers_from else 0
        orders = (wants_queen, bool(upgrades), soldiers, own.nests)
        if orders != self.orders:
            self.orders = orders
            await self.client.breed(ants=0 if wants_queen or upgrades else 1200, queens=0,
                                    castes={"soldier": soldiers})
            if wants_queen:
                await self.client.breed(queens=60, nest=home.nests[0])
                await self.flag_a_site()
        if upgrades and not wants_queen:
            trait = TRAITS[upgrades[0]]
            if home.spare >= home.prices.upgrades[trait - Trait.TRAIT_SPEED]:
                await self.client.command(Command(upgrade=Upgrade(trait=trait)))


async def play(link: str, opening: Opening) -> None:
    async with formicary.connect(link, name=f"Blind {os.getpid()}") as client:
        await client.join()
        player = BlindPlayer(client, opening)
        async for world in client.turns():
            for part in (player.keep_routes, player.breed) if world.household.nests else ():
                with suppress(formicary.NotApplied):
                    await part()


def trial(
    opening: Opening, options: argparse.Namespace, seed: int, matches: int
) -> tuple[int, float]:
    """The opening's wins, and its share of all the points."""
    player = shlex.join([sys.executable, __file__, "play", json.dumps(asdict(opening))])
    command = ["formicary", "match", f"run:{player}", options.against, "--json", "--scenario",
               options.scenario, "--seed", str(seed), "--matches", str(matches)]
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
    blind, computer = json.loads(output)["players"]
    return blind["wins"], blind["mean_score"] / (blind["mean_score"] + computer["mean_score"])


def mutated(opening: Opening, chance: random.Random) -> Opening:
    keys = chance.sample(sorted(CHOICES), chance.randint(1, 3))
    return replace(opening, **{key: chance.choice(CHOICES[key]) for key in keys})


def search(options: argparse.Namespace) -> Opening:
    """Each round tries a mutant of a leader, and tries a leader again, so that luck evens out."""
    chance = random.Random(1)
    shares: dict[Opening, list[float]] = {}

    def try_again(opening: Opening) -> None:
        tried = shares.setdefault(opening, [])
        tried.append(trial(opening, options, 1 + 2 * len(tried), 2)[1])

    def ranked(doubt: float) -> list[Opening]:
        return sorted(shares, key=lambda one: doubt / math.sqrt(len(shares[one]))
                      - sum(shares[one]) / len(shares[one]))

    end = time.monotonic() + options.amount * 60
    for opening in OPENINGS.values():
        try_again(opening)
    while time.monotonic() < end:
        try_again(mutated(chance.choice(ranked(0)[:4]), chance))
        try_again(ranked(-0.05)[0])
    print(f"Tried {len(shares)} openings in {2 * sum(map(len, shares.values()))} matches.")
    return ranked(0.05)[0]


def main() -> None:
    if sys.argv[1:2] == ["play"]:
        return asyncio.run(play(sys.argv[3], Opening(**json.loads(sys.argv[2]))))
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("job", choices=["table", "search"])
    parser.add_argument("amount", type=int, help="matches for each opening, or minutes")
    parser.add_argument("--against", default="strong")
    parser.add_argument("--scenario", default="duel")
    options = parser.parse_args()
    if options.job == "search":
        best = search(options)
        openings, matches = {str(best): best}, 100
    else:
        openings, matches = OPENINGS, options.amount
    print(f"| Opening | Its wins, of {matches} | Its share of the points |\n|---|---|---|")
    for name, opening in openings.items():
        wins, share = trial(opening, options, FRESH_SEED, matches)
        print(f"| {name} | {wins} | {share:.0%} |", flush=True)


if __name__ == "__main__":
    main()
