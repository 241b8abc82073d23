"""Trains a small policy by the cross-entropy method, and tries it on 100 fresh matches."""

import numpy as np
from numpy.typing import NDArray

from formicary.gym import FIGURES, ORDERS, PLANES, ColonyVectorEnv
from formicary.gym.observations import Observation

MATCHES, ELITE, GENERATIONS = 50, 10, 12
Floats = NDArray[np.float64]
chance = np.random.default_rng(0)


def act(weights: Floats, seen: Observation) -> NDArray[np.int64]:
    """For each match, a row of weights scores the orders by the figures, and squares by the map."""
    for_squares, for_orders = weights[:, :len(PLANES)], weights[:, len(PLANES):]
    inputs = np.column_stack([seen["figures"], np.full(MATCHES, 3)])
    orders = np.einsum("mof,mf->mo", for_orders.reshape(MATCHES, len(ORDERS), -1), inputs)
    squares = 10 * np.einsum("mp,mpyx->myx", for_squares, seen["map"]).reshape(MATCHES, -1)
    return np.column_stack([(scores + chance.gumbel(size=scores.shape)).argmax(1)
                            for scores in (orders, squares)])


def play(env: ColonyVectorEnv, weights: Floats, seeds: list[int]) -> tuple[Floats, int]:
    """Returns the reward of each match, and how many were won."""
    seen, _ = env.reset(seed=seeds)
    returns, wins, playing = np.zeros(MATCHES), 0, np.ones(MATCHES, bool)
    while playing.any():
        seen, rewards, ended, _, info = env.step(act(weights, seen))
        returns += rewards * playing
        wins += int((info["won"] & playing).sum())
        playing &= ~ended
    return returns, wins


def main() -> None:
    env = ColonyVectorEnv(MATCHES, opponent="idle")
    mean = np.zeros(len(PLANES) + len(ORDERS) * (len(FIGURES) + 1))
    spread = np.full_like(mean, 0.5)
    for generation in range(GENERATIONS):
        candidates = chance.normal(mean, spread, (MATCHES, len(mean)))
        returns, wins = play(env, candidates, [generation] * MATCHES)  # all on one map
        elite = candidates[np.argsort(returns)[-ELITE:]]
        mean, spread = elite.mean(0), elite.std(0) + 0.05
        print(f"generation {generation}: mean reward {returns.mean():.1f}, {wins} won", flush=True)
    np.save("policy.npy", mean)
    wins = sum(play(env, np.tile(mean, (MATCHES, 1)), list(range(first, first + MATCHES)))[1]
               for first in range(1000, 1100, MATCHES))
    print(f"The policy won {wins} of 100 fresh matches.")


if __name__ == "__main__":
    main()
