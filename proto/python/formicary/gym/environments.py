"""One match at a time, or several side by side."""

import os
from typing import Any, Mapping, Optional, Sequence, Union

import gymnasium
import numpy as np
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from formicary.gym.actions import action_space, commands_for
from formicary.gym.observations import LAYERS, Observation, observation_space, observe, scores
from formicary.gym.server import Server
from formicary.v1.gym_pb2 import Episode, Moves, Turns
from formicary.v1.world_pb2 import WorldDescription
from formicary.world import World

POINTS_PER_REWARD = 100
LARGEST_GRID = 64  # as many squares as the smallest world has cells

Info = dict[str, Any]
Opponent = Union[str, Sequence[str]]
Settings = Optional[Mapping[str, Union[float, str]]]
Flags = NDArray[np.bool_]


class _Match:
    """The learner's side of one of the server's worlds."""

    def __init__(self, number: int, opponent: Opponent, scenario: str, settings: Settings,
                 grid: int) -> None:
        if not 1 <= grid <= LARGEST_GRID:
            raise ValueError(f"the grid must have 1 to {LARGEST_GRID} squares each way, not {grid}")
        self.world = World(WorldDescription())
        self.has_ended = True
        self._number = number
        self._opponents = [opponent] if isinstance(opponent, str) else list(opponent)
        self._scenario = os.fspath(scenario)
        self._settings = [f"{key}={int(value) if isinstance(value, bool) else value}"
                          for key, value in (settings or {}).items()]
        self._grid = grid
        self._lead = 0

    def start(self, chance: np.random.Generator, options: Optional[Info]) -> Moves.Move:
        if unknown := set(options or {}) - {"opponent"}:
            raise ValueError(f"the only option of a reset is 'opponent', not {min(unknown)!r}")
        self.has_ended = True  # until the server has started it
        opponent = (options or {}).get("opponent", self._opponents)
        computers = [opponent] if isinstance(opponent, str) else list(opponent)
        computers.insert(int(chance.integers(len(computers) + 1)), "")
        return Moves.Move(world=self._number, start=Episode(
            scenario=self._scenario, settings=self._settings, seed=int(chance.integers(2**63)),
            computers=computers, layers=LAYERS))

    def act(self, action: ArrayLike) -> Moves.Move:
        if self.has_ended:
            raise gymnasium.error.ResetNeeded("no match is being played; call reset()")
        return Moves.Move(world=self._number,
                          commands=commands_for(self.world, self._grid, action))

    def take(self, turn: Turns.Turn) -> tuple[Observation, float, Info]:
        if turn.HasField("description"):
            self.world.start_again(turn.description)
        self.world.apply(turn.snapshot)
        own, rival = scores(self.world)
        gain = 0 if turn.HasField("description") else own - rival - self._lead
        self._lead = own - rival
        colony = self.world.colony
        self.has_ended = self.world.is_over or colony is None or colony.finished
        info = {"score": own, "rival_score": rival, "won": self._is_won(),
                "refusal": "; ".join(outcome.reason for outcome in turn.outcomes if outcome.reason)}
        return observe(self.world, self._grid), gain / POINTS_PER_REWARD, info

    def _is_won(self) -> bool:
        first = [one for one in self.world.statistics.game.last_result.placings if one.place == 1]
        sides = {one.team or -one.colony for one in first}
        return len(sides) == 1 and any(one.colony == self.world.household.colony for one in first)


class ColonyEnv(gymnasium.Env[Observation, NDArray[np.int64]]):
    """A step is one turn of a match, and an episode the whole match."""

    def __init__(self, opponent: Opponent = "idle", scenario: str = "duel",
                 settings: Settings = None, grid: int = 16, device: Optional[str] = None,
                 render_mode: None = None) -> None:
        self._match = _Match(0, opponent, scenario, settings, grid)
        self.observation_space = observation_space(grid)
        self.action_space = action_space(grid)
        self._server = Server(1, device)

    @property
    def world(self) -> World:
        """All that the player knows, for observations and rewards of your own."""
        return self._match.world

    def reset(self, *, seed: Optional[int] = None,
              options: Optional[Info] = None) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        [turn] = self._server.play([self._match.start(self.np_random, options)])
        observation, _, info = self._match.take(turn)
        return observation, info

    def step(self, action: ArrayLike) -> tuple[Observation, float, bool, bool, Info]:
        [turn] = self._server.play([self._match.act(action)])
        observation, reward, info = self._match.take(turn)
        return observation, reward, self._match.has_ended, False, info

    def close(self) -> None:
        self._server.close()


class ColonyVectorEnv(VectorEnv[Observation, NDArray[np.int64], NDArray[Any]]):
    """Several such matches on one server. One that has ended starts afresh at the next step."""

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, num_envs: int, opponent: Opponent = "idle", scenario: str = "duel",
                 settings: Settings = None, grid: int = 16, device: Optional[str] = None,
                 jobs: Optional[int] = None, render_mode: None = None) -> None:
        if num_envs < 1:
            raise ValueError(f"there must be at least one match, not {num_envs}")
        self.num_envs = num_envs
        self._matches = [_Match(number, opponent, scenario, settings, grid)
                         for number in range(num_envs)]
        self._chances: list[np.random.Generator] = []
        self._options: Optional[Info] = None
        self.single_observation_space = observation_space(grid)
        self.single_action_space = action_space(grid)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._server = Server(min(num_envs, jobs or os.cpu_count() or 1), device)

    @property
    def worlds(self) -> list[World]:
        return [match.world for match in self._matches]

    def reset(self, *, seed: Union[int, Sequence[int], None] = None,
              options: Optional[Info] = None) -> tuple[Observation, Info]:
        """With one seed, the matches have it and those after it."""
        if seed is not None or not self._chances:
            seeds = np.asarray(seed).ravel().tolist()
            if np.asarray(seed).ndim == 0:
                seeds = [None if seed is None else seeds[0] + one for one in range(self.num_envs)]
            if len(seeds) != self.num_envs:
                raise ValueError(f"there must be one seed or {self.num_envs}, not {len(seeds)}")
            self._chances = [seeding.np_random(one)[0] for one in seeds]
        self._options = options
        observation, _, info = self._play([
            match.start(chance, options) for match, chance in zip(self._matches, self._chances)])
        return observation, info

    def step(self, actions: NDArray[np.int64]) -> tuple[
            Observation, NDArray[np.float64], Flags, Flags, Info]:
        if not self._chances:
            raise gymnasium.error.ResetNeeded("no match is being played; call reset()")
        if len(actions) != self.num_envs:
            raise ValueError(f"there must be {self.num_envs} actions, not {len(actions)}")
        observation, rewards, info = self._play([
            match.start(chance, self._options) if match.has_ended else match.act(action)
            for match, chance, action in zip(self._matches, self._chances, actions)])
        ended = np.array([match.has_ended for match in self._matches])
        return observation, rewards, ended, np.zeros_like(ended), info

    def close_extras(self, **_: Any) -> None:
        self._server.close()

    def _play(self, moves: list[Moves.Move]) -> tuple[Observation, NDArray[np.float64], Info]:
        turns = self._server.play(moves)
        taken = [match.take(turn) for match, turn in zip(self._matches, turns)]
        infos: Info = {}
        for number, (_, _, info) in enumerate(taken):
            infos = self._add_info(infos, info, number)
        stacked = {key: np.stack([one[key] for one, _, _ in taken]) for key in taken[0][0]}
        return stacked, np.array([reward for _, reward, _ in taken]), infos
