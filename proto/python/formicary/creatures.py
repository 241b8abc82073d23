"""The creatures in view, as one array and as objects."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from formicary.v1.protocol_pb2 import CreatureChanges
from formicary.v1.world_pb2 import WorldDescription

STEPS_PER_CELL = 8
RADIUS_STEPS_PER_CELL = 32

# Eighths and thirty-seconds are exact as floats, so no error builds up.
CREATURE = np.dtype([
    ("handle", np.int64), ("species", np.int32), ("colony", np.int32), ("x", np.float64),
    ("y", np.float64), ("radius", np.float64), ("flags", np.int32), ("velocity_x", np.float64),
    ("velocity_y", np.float64), ("caste", np.int32),
])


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


def as_objects(rows: NDArray[np.void], world: WorldDescription) -> list[Creature]:
    names = [species.name for species in world.species]
    castes = [[caste.name if species.mind == "forager" else "" for caste in world.castes]
              for species in world.species]
    return [Creature(handle, names[species], colony, x, y, radius, flags, velocity_x, velocity_y,
                     castes[species][caste])
            for handle, species, colony, x, y, radius, flags, velocity_x, velocity_y, caste
            in rows.tolist()]


def changed(rows: NDArray[np.void], changes: CreatureChanges, world: WorldDescription,
            first_handle: int) -> NDArray[np.void]:
    """A new array. Those that have come into view take the handles from `first_handle` on."""
    def column(name: str, steps: int = 1) -> NDArray[np.float64]:
        """A column that is left out is all zeros."""
        return np.array(getattr(changes, name)[:] or 0, np.float64) / steps

    kept = np.delete(rows, np.cumsum(np.array(changes.removed[:], np.int64) + 1) - 1)
    for axis, size in ("x", world.width), ("y", world.height):
        velocity = kept[f"velocity_{axis}"] + column(f"change_of_velocity_{axis}", STEPS_PER_CELL)
        kept[f"velocity_{axis}"] = (velocity + size / 2) % size - size / 2
        kept[axis] = (kept[axis] + velocity) % size
    kept["flags"] = kept["flags"] + column("change_of_flags")
    kept["radius"] += column("change_of_radius", RADIUS_STEPS_PER_CELL)

    new = np.zeros(len(changes.species), CREATURE)
    new["handle"] = first_handle + np.arange(len(new))
    for name, steps in (("species", 1), ("colony", 1), ("flags", 1), ("caste", 1),
                        ("x", STEPS_PER_CELL), ("y", STEPS_PER_CELL),
                        ("radius", RADIUS_STEPS_PER_CELL)):
        new[name] = column(name, steps)
    return np.concatenate([kept, new])
