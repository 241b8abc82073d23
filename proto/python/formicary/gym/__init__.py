"""Matches against the computer as Gymnasium environments. docs/learning.md describes them."""

import gymnasium

from formicary.gym.actions import ORDERS
from formicary.gym.bot import play
from formicary.gym.environments import ColonyEnv, ColonyVectorEnv
from formicary.gym.observations import FIGURES, PLANES

__all__ = ["FIGURES", "ORDERS", "PLANES", "ColonyEnv", "ColonyVectorEnv", "play"]

gymnasium.register("formicary/Colony-v0", entry_point="formicary.gym:ColonyEnv",
                   vector_entry_point="formicary.gym:ColonyVectorEnv")
