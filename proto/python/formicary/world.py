"""What a client knows of a world: the welcome, with every snapshot since applied to it."""

from dataclasses import dataclass
from itertools import repeat

import zstandard

from formicary.v1 import game_pb2, protocol_pb2, world_pb2

STEPS_PER_CELL = 8
RADIUS_STEPS_PER_CELL = 32
TILE_SIDE = 32


@dataclass
class Creature:
    """In cells. The velocity is the move since the snapshot before."""

    handle: int
    species: str
    colony: int
    x: float
    y: float
    radius: float
    flags: int
    velocity_x: float = 0
    velocity_y: float = 0
    caste: str = ""  # empty for all but ants

    @property
    def is_laden(self) -> bool:
        return bool(self.flags & 1)

    @property
    def is_fighting(self) -> bool:
        return bool(self.flags & 4)


def _shorter_way(difference: float, size: int) -> float:
    return (difference + size / 2) % size - size / 2


class World:
    def __init__(self, description: world_pb2.WorldDescription) -> None:
        self.description = description
        self.tick = 0
        self.snapshots = 0
        self.pace = protocol_pb2.Pace()
        self.is_crowded = False
        self.creatures: list[Creature] = []
        self.sites: dict[int, world_pb2.Site] = {}
        self.statistics = world_pb2.Statistics()
        self.household = game_pb2.Household()
        self.parameters: dict[str, float] = {}
        self._next_handle = 1
        self._levels = [0] * len(description.layers)
        self._tiles: dict[tuple[int, int, int, int], bytes] = {}
        self._unpack = zstandard.ZstdDecompressor().decompress

    def layer_index(self, name: str) -> int:
        names = [layer.name for layer in self.description.layers]
        if name not in names:
            raise ValueError(f"there is no layer {name!r}; the layers are {', '.join(names)}")
        return names.index(name)

    def sample(self, layer: str, channel: str, x: float, y: float) -> int:
        """A layer's value at a cell, or 0 if it has not been sent."""
        index = self.layer_index(layer)
        plane = list(self.description.layers[index].channels).index(channel)
        level = self._levels[index]
        tile_x, column = divmod(int(x % self.description.width) >> level, TILE_SIDE)
        tile_y, row = divmod(int(y % self.description.height) >> level, TILE_SIDE)
        samples = self._tiles.get((index, level, tile_x, tile_y))
        return samples[(plane * TILE_SIDE + row) * TILE_SIDE + column] if samples else 0

    def apply(self, snapshot: protocol_pb2.Snapshot) -> None:
        self.snapshots = snapshot.number
        self.tick = snapshot.tick
        self.pace = snapshot.pace
        self.is_crowded = snapshot.crowded
        self._levels = list(snapshot.levels)
        self._change_creatures(
            protocol_pb2.CreatureChanges.FromString(self._unpack(snapshot.creatures))
        )
        for tile in snapshot.tiles:
            samples = self._unpack(tile.samples) if tile.samples else b""
            self._tiles[tile.layer, tile.level, tile.x, tile.y] = samples
        for handle in snapshot.sites_removed:
            del self.sites[handle]
        self.sites.update((site.handle, site) for site in snapshot.sites)
        if snapshot.HasField("statistics"):
            self.statistics = snapshot.statistics
        if snapshot.HasField("household"):
            self.household = snapshot.household
        keys = (parameter.key for parameter in self.description.parameters)
        self.parameters.update(zip(keys, snapshot.parameter_values))

    def _change_creatures(self, changes: protocol_pb2.CreatureChanges) -> None:
        kept: list[Creature] = []
        start = 0
        for count in changes.removed:
            kept += self.creatures[start:start + count]
            start += count + 1
        kept += self.creatures[start:]

        # Eighths and thirty-seconds are exact as floats, so no error builds up.
        width, height = self.description.width, self.description.height
        for creature, dx, dy, flags, radius in zip(
            kept,
            changes.change_of_velocity_x or repeat(0),
            changes.change_of_velocity_y or repeat(0),
            changes.change_of_flags or repeat(0),
            changes.change_of_radius or repeat(0),
        ):
            creature.velocity_x = _shorter_way(creature.velocity_x + dx / STEPS_PER_CELL, width)
            creature.velocity_y = _shorter_way(creature.velocity_y + dy / STEPS_PER_CELL, height)
            creature.x = (creature.x + creature.velocity_x) % width
            creature.y = (creature.y + creature.velocity_y) % height
            creature.flags += flags
            creature.radius += radius / RADIUS_STEPS_PER_CELL

        castes = changes.caste or [0] * len(changes.species)
        for index, species in enumerate(changes.species):
            is_ant = self.description.species[species].mind == "forager"
            kept.append(Creature(
                handle=self._next_handle + index,
                species=self.description.species[species].name,
                colony=changes.colony[index],
                x=changes.x[index] / STEPS_PER_CELL,
                y=changes.y[index] / STEPS_PER_CELL,
                radius=changes.radius[index] / RADIUS_STEPS_PER_CELL,
                flags=changes.flags[index],
                caste=self.description.castes[castes[index]].name if is_ant else "",
            ))
        self._next_handle += len(changes.species)
        self.creatures = kept
