#!/usr/bin/env python3
"""Times the steps of formicary.gym, with random actions. It needs the Python package."""

import time
from typing import Union

from formicary.gym import ColonyEnv, ColonyVectorEnv

MATCHES = 8
TURNS = 120


def steps_per_second(env: Union[ColonyEnv, ColonyVectorEnv], rounds: int) -> float:
    """Over whole matches, with their resets."""
    env.reset(seed=1)
    env.action_space.seed(1)
    start = time.perf_counter()
    for _ in range(rounds):
        env.reset()
        for _ in range(TURNS):
            if env.step(env.action_space.sample())[2] is True:
                env.reset()
    seconds = time.perf_counter() - start
    env.close()
    return MATCHES * TURNS / seconds


for opponent in "idle", "strong":
    alone = steps_per_second(ColonyEnv(opponent), MATCHES)
    together = steps_per_second(ColonyVectorEnv(MATCHES, opponent), 1)
    print(f"against {opponent}: {alone:.0f} steps a second alone, {together:.0f} in vector form")
