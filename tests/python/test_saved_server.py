"""The data folder of a server that was killed, from each released version of the format."""

import json
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

import formicary


class SavedServerTest(unittest.IsolatedAsyncioTestCase):
    def formicary(self, *arguments):
        return subprocess.check_output(["formicary", *arguments, "--data", self.data], text=True)

    async def test_version_1_opens_whole_and_its_player_keeps_her_colony(self):
        saved = Path("tests/saves/version-1-server")
        expected = json.loads((saved / "expected.json").read_text(encoding="utf-8"))
        self.data = Path(self.enterContext(tempfile.TemporaryDirectory())) / "data"
        shutil.copytree(saved / "data", self.data)
        self.assertIn("is whole", self.formicary("world", "verify", expected["world"], "--all"))
        server = self.enterContext(subprocess.Popen(
            ["formicary", "serve", "--data", self.data, "--listen", "127.0.0.1:0"],
            stderr=subprocess.PIPE, text=True,
        ))
        self.addCleanup(server.terminate)
        url = next(m[0] for line in server.stderr if (m := re.search(r"ws://\S+", line)))

        async with formicary.connect(url, token=(self.data / "admin.token").read_text()) as admin:
            while not (world := await admin.next_snapshot()).statistics.population:
                pass
            self.assertEqual(world.tick, expected["tick"])
            self.assertEqual(list(world.statistics.population), expected["population"])
        async with formicary.connect(url, token=expected["token"]) as player:
            self.assertEqual(player.you.name, expected["player"])
            await player.look()
            while not (world := await player.next_snapshot()).sites:
                pass
            self.assertEqual(world.household.colony, expected["colony"])
            nest = next(site for site in world.sites.values() if site.colony == expected["colony"])
            outcome = await player.paint("food", [(nest.place.x, nest.place.y)])
            self.assertGreater(outcome.energy_spent, 0)
        link = self.formicary("admin", "invite", expected["world"], "player")
        async with formicary.connect(link, name="Ada") as newcomer:
            self.assertNotIn(await newcomer.join(), (0, expected["colony"]))
        with self.assertRaisesRegex(formicary.Disconnected, "banned"):
            async with formicary.connect(url, token=expected["banned_token"]):
                pass
