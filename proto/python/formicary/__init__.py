"""A client for Formicary. The messages themselves are in `formicary.v1`."""

from formicary.client import Client, Disconnected, NotApplied, connect
from formicary.world import Creature, World

__all__ = ["Client", "Creature", "Disconnected", "NotApplied", "World", "connect"]
