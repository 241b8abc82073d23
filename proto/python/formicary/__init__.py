"""A client for Formicary. The messages themselves are in `formicary.v1`."""

from formicary.client import Client, NotApplied, connect
from formicary.creatures import Creature
from formicary.link import Disconnected
from formicary.world import World

__all__ = ["Client", "Creature", "Disconnected", "NotApplied", "World", "connect"]
