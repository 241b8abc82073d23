"""What a client knows of a world: the welcome, with every snapshot since applied to it."""

from typing import Optional

import numpy as np
import zstandard
from numpy.typing import NDArray

from formicary.creatures import CREATURE, Creature, as_objects, changed
from formicary.v1 import game_pb2, protocol_pb2, world_pb2

TILE_SIDE = 32


def _index_in(names: list[str], name: str, kind: str) -> int:
    if name not in names:
        raise ValueError(f"there is no {kind} {name!r}; the {kind}s are {', '.join(names)}")
    return names.index(name)


class World:
    def __init__(self, description: world_pb2.WorldDescription) -> None:
        self._unpack = zstandard.ZstdDecompressor().decompress
        self.start_again(description)

    def start_again(self, description: world_pb2.WorldDescription) -> None:
        self.description = description
        self.tick = 0
        self.snapshots = 0
        self.pace = protocol_pb2.Pace()
        self.is_crowded = False
        self.creature_array: NDArray[np.void] = np.zeros(0, CREATURE)
        self.sites: dict[int, world_pb2.Site] = {}
        self.statistics = world_pb2.Statistics()
        self.household = game_pb2.Household()
        self.parameters: dict[str, float] = {}
        self._creatures: Optional[list[Creature]] = None
        self._next_handle = 1
        self._levels = [0] * len(description.layers)
        # By layer and level, and then by place.
        self._tiles: dict[tuple[int, int], dict[tuple[int, int], bytes]] = {}

    @property
    def creatures(self) -> list[Creature]:
        if self._creatures is None:
            self._creatures = as_objects(self.creature_array, self.description)
        return self._creatures

    @property
    def colony(self) -> Optional[world_pb2.Colony]:
        """A player's own."""
        own = (one for one in self.statistics.colonies if one.number == self.household.colony)
        return next(own, None)

    @property
    def is_over(self) -> bool:
        return self.statistics.game.phase == game_pb2.PHASE_OVER

    @property
    def ticks_per_turn(self) -> float:
        return self.parameters["game.turn"] * self.description.ticks_per_second

    def layer_index(self, name: str) -> int:
        return _index_in([layer.name for layer in self.description.layers], name, "layer")

    def _channel_index(self, layer: int, name: str) -> int:
        return _index_in(list(self.description.layers[layer].channels), name, "channel")

    def sample(self, layer: str, channel: str, x: float, y: float) -> int:
        """A layer's value at a cell, or 0 if it has not been sent."""
        index = self.layer_index(layer)
        plane = self._channel_index(index, channel)
        level = self._levels[index]
        tile_x, column = divmod(int(x % self.description.width) >> level, TILE_SIDE)
        tile_y, row = divmod(int(y % self.description.height) >> level, TILE_SIDE)
        samples = self._tiles.get((index, level), {}).get((tile_x, tile_y))
        return samples[(plane * TILE_SIDE + row) * TILE_SIDE + column] if samples else 0

    def layer(self, name: str, channel: Optional[str] = None, every: int = 1) -> NDArray[np.uint8]:
        """What `sample` gives at every cell, or every so many: [channel, y, x], or else [y, x]."""
        index = self.layer_index(name)
        level = self._levels[index]
        rows, columns = (np.arange(0, size, every) >> level
                         for size in (self.description.height, self.description.width))
        planes = len(self.description.layers[index].channels)
        tiles = np.zeros((planes, rows[-1] // TILE_SIDE + 1, TILE_SIDE,
                          columns[-1] // TILE_SIDE + 1, TILE_SIDE), np.uint8)
        for (x, y), samples in self._tiles.get((index, level), {}).items():
            if samples and y < tiles.shape[1] and x < tiles.shape[3]:
                tiles[:, y, :, x] = np.frombuffer(samples, np.uint8).reshape(
                    planes, TILE_SIDE, TILE_SIDE)
        whole = tiles.reshape(planes, tiles.shape[1] * TILE_SIDE, -1)
        if channel is not None:
            whole = whole[self._channel_index(index, channel)]
        return whole.take(rows, -2).take(columns, -1)

    def apply(self, snapshot: protocol_pb2.Snapshot) -> None:
        self.snapshots = snapshot.number
        self.tick = snapshot.tick
        self.pace = snapshot.pace
        self.is_crowded = snapshot.crowded
        self._levels = list(snapshot.levels)
        changes = protocol_pb2.CreatureChanges.FromString(self._unpack(snapshot.creatures))
        self.creature_array = changed(
            self.creature_array, changes, self.description, self._next_handle)
        self._next_handle += len(changes.species)
        self._creatures = None
        for tile in snapshot.tiles:
            samples = self._unpack(tile.samples) if tile.samples else b""
            self._tiles.setdefault((tile.layer, tile.level), {})[tile.x, tile.y] = samples
        for handle in snapshot.sites_removed:
            del self.sites[handle]
        self.sites.update((site.handle, site) for site in snapshot.sites)
        if snapshot.HasField("statistics"):
            self.statistics = snapshot.statistics
        if snapshot.HasField("household"):
            self.household = snapshot.household
        keys = (parameter.key for parameter in self.description.parameters)
        self.parameters.update(zip(keys, snapshot.parameter_values))
