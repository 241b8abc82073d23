"""The Gymnasium environments, on real worlds."""

import json
import os
import re
import subprocess
import sys
import unittest
from pathlib import Path

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env

from formicary.gym import FIGURES, ORDERS, PLANES, ColonyEnv, ColonyVectorEnv

SHORT = {"match.length": 12}


def plane(observation, name):
    return observation["map"][PLANES.index(name)]


class GymTest(unittest.TestCase):
    def test_gymnasium_accepts_it(self):
        env = self.enterContext(gymnasium.make("formicary/Colony-v0", opponent="rush"))
        check_env(env.unwrapped)

    def test_a_match_of_the_vector_form_is_the_lone_match_of_its_seed(self):
        lone = self.enterContext(ColonyEnv("rush", settings=SHORT))
        many = ColonyVectorEnv(3, "rush", settings=SHORT, jobs=2)
        self.addCleanup(many.close)
        many.action_space.seed(1)
        seen, _ = lone.reset(seed=7)
        all_seen, _ = many.reset(seed=5)
        self.assertFalse(np.array_equal(all_seen["map"][0], all_seen["map"][2]))
        total = 0
        for turn in range(1, 7):
            for key in seen:
                np.testing.assert_array_equal(seen[key], all_seen[key][2])
            actions = many.action_space.sample()
            seen, reward, ended, _, info = lone.step(actions[2])
            all_seen, rewards, all_ended, _, _ = many.step(actions)
            self.assertEqual((reward, ended, turn == 6), (rewards[2], all_ended[2], ended))
            total += reward
        self.assertAlmostEqual(total, (info["score"] - info["rival_score"]) / 100)
        self.assertEqual(info["won"], total > 0)
        np.testing.assert_array_equal(many.step(actions)[0]["map"][2], lone.reset()[0]["map"])

    def test_it_sees_only_through_the_fog_and_every_order_does_something(self):
        rich = {"nest.energy": 2000, "upgrade.exclusive": False}
        env = self.enterContext(ColonyEnv(settings=rich))
        seen, _ = env.reset(seed=1)
        self.assertEqual(plane(seen, "rival_ants").max(), 0)
        self.assertLess(plane(seen, "seen").mean(), 0.2)
        self.assertEqual(plane(seen, "own_ants").argmax(), plane(seen, "own_nests").argmax())
        prize = plane(seen, "prizes").argmax()
        seen, *_ = env.step([ORDERS.index("add_route"), prize])
        self.assertEqual(plane(seen, "routes").ravel()[prize], 1)
        self.assertIn(env.world.household.routes[0].stroke.points[-1],
                      [one.place for one in env.world.statistics.game.prizes])
        for order, name in enumerate(ORDERS):
            seen, _, _, _, info = env.step([order, prize])
            self.assertEqual(info["refusal"], "", name)
        self.assertGreater(seen["figures"][FIGURES.index("load")], 0)

    def test_mistakes_are_named_and_leave_it_usable(self):
        env = self.enterContext(ColonyEnv(settings=SHORT))
        with self.assertRaises(gymnasium.error.ResetNeeded):
            env.step([0, 0])
        with self.assertRaisesRegex(ValueError, 'did you mean "rush"'):
            env.reset(options={"opponent": "rusj"})
        env.reset()
        for action in [0, 256], [-1, 0], [0.5, 0], 3:
            with self.assertRaisesRegex(ValueError, "two whole numbers"):
                env.step(action)
        env.step([0, 0])
        self.assertEqual(env.world.tick, 60)

    def test_the_examples_in_the_manual_run(self):
        loop, bot = re.findall(r"```python\n(.*?)```", Path("docs/learning.md").read_text(), re.S)
        self.assertIn("won: True", subprocess.check_output([sys.executable, "-c", loop], text=True))
        report = json.loads(subprocess.check_output(
            ["formicary", "match", f'run:{sys.executable} -c "$BOT"', "idle", "--json", "--set",
             "match.length=40"], env={**os.environ, "BOT": bot}))
        self.assertEqual(report["players"][0]["wins"], 1)
