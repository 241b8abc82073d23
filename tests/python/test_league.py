"""`formicary league` and `match`, with programs that misbehave."""

import json
import os
import re
import shlex
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

import formicary
from formicary.v1.admin_pb2 import ROLE_SPECTATOR

BOTS = f"run:cd {shlex.quote(str(Path(__file__).parent / 'bots'))} && {sys.executable}"
EXAMPLE = f"run:{sys.executable} -m formicary.example_bot"
SHORT = ["--set", "match.length=8", "--json"]


def run(*arguments):
    return subprocess.run(["formicary", *arguments], capture_output=True, text=True, timeout=300)


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


class LeagueTest(unittest.IsolatedAsyncioTestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def report(self, *arguments):
        ended = run(*arguments)
        self.assertEqual(ended.returncode, 0, ended.stderr)
        return json.loads(ended.stdout)

    def test_a_league_ends_the_same_after_an_interruption_and_on_more_jobs(self):
        players = ["idle", f"Crash={BOTS} crashing.py", f"Zoë's bot={EXAMPLE}", "Gone=run:false"]
        league = ["league", *players, *"--matches 2 --set match.length=30 --json --out".split()]
        whole = self.report(*league, self.folder / "whole", "--jobs", "2")
        self.assertEqual([(row["name"], row["forfeits"]) for row in whole["standings"]],
                         [("Zoë's bot", 0), ("idle", 0), ("Crash", 2), ("Gone", 6)])
        self.assertEqual(whole["cross_table"]["idle"], {"Zoë's bot": 0, "Crash": 1, "Gone": 2})

        cut = self.folder / "cut"
        with subprocess.Popen(["formicary", *league, cut, "--jobs", "1"]) as first:
            until(lambda: len(list(cut.glob("results/*.json"))) >= 7)
            first.kill()
        self.assertEqual(self.report(*league, cut, "--jobs", "1"), whole)
        self.assertIn("a slip in my bot", (cut / "logs/Crash-idle-2.Crash.log").read_text())
        self.assertEqual(len(list(cut.glob("worlds/*"))), 12)
        verified = run("world", "verify", "Crash-idle-1", "--all", "--data", cut)
        self.assertEqual(verified.returncode, 0)

        (cut / "results/Crash-idle-1.json").write_text("{}")
        for more, words in ((["--seed", "9"], "seed 1, not 9"), ([], "is not a result")):
            refused = run(*league, cut, *more)
            self.assertEqual(refused.returncode, 2)
            self.assertIn(words, refused.stderr)

    def test_missed_turns_are_counted_and_a_program_that_hangs_forfeits(self):
        quick = ["--set", "game.patience=0.1", *SHORT]
        slow = run("match", f"{BOTS} slow.py 0.6", "idle", *quick)
        self.assertEqual([(one["missed_turns"], one["forfeits"], one["wins"])
                          for one in json.loads(slow.stdout)["players"]], [(4, 0, 0), (0, 0, 1)])
        self.assertIn("a turn was missed", slow.stderr)
        hung = self.report("match", f"{BOTS} slow.py 999", "run:timeout 999 sleep 999 #", "idle",
                           *quick, "--set", "match.length=900", "--timeout", "5s")
        self.assertEqual([one["forfeit"] for one in hung["matches"][0]["placings"]],
                         [None, "it stopped taking its turns", "it was not ready in time"])

    def test_nothing_is_left_behind_when_a_match_is_killed(self):
        note = self.folder / "pid"
        (scratch := self.folder / "scratch").mkdir()
        sleeper = f"run:timeout 999 sleep 999 & echo $! >{note}; wait #"
        with subprocess.Popen(["formicary", "match", "idle", sleeper],
                              env={**os.environ, "TMPDIR": str(scratch)}) as match:
            until(lambda: note.exists() and note.read_text())
            self.assertTrue(list(scratch.iterdir()))
            match.send_signal(signal.SIGKILL)
        program = Path("/proc", note.read_text().strip(), "cwd")
        until(lambda: not program.exists() and not list(scratch.iterdir()))

    async def test_the_spectators_link_shows_a_match_and_gives_no_power(self):
        match = self.enterContext(subprocess.Popen(
            ["formicary", "match", "idle", "rush", "--watch", "--speed", "1"],
            stderr=subprocess.PIPE, text=True))
        self.addCleanup(match.kill)
        link = next(found[1] for line in match.stderr if (found := re.search("open: (.*)", line)))
        async with formicary.connect(link) as spectator:
            self.assertEqual(spectator.you.role, ROLE_SPECTATOR)
            await spectator.look()
            while not (world := await spectator.next_snapshot()).creatures or world.tick == 0:
                pass
            self.assertEqual({ant.colony for ant in world.creatures}, {1, 2})
            self.assertFalse(world.is_over)
            with self.assertRaisesRegex(formicary.NotApplied, "only watch"):
                await spectator.pause()

    def test_a_program_can_neither_pause_nor_choose_its_opponent(self):
        (self.folder / "cheat.py").write_text(
            "import asyncio, formicary, os\n"
            "async def main():\n"
            "    async with formicary.connect(os.environ['FORMICARY_LINK']) as client:\n"
            "        await client.join()\n"
            "        assert client.world.parameters['match.pauses'] == 0\n"
            "        await client.set_computer(2, 'idle')\n"
            "asyncio.run(main())\n")
        cheat = f"run:test -n $FORMICARY_LINK && {sys.executable} {self.folder}/cheat.py"
        self.assertIn("the referee settles", run("match", cheat, "strong").stderr)

    def test_nobody_wins_a_match_that_both_forfeit(self):
        placings = self.report("match", "run:false;", "run:true", *SHORT)["matches"][0]["placings"]
        self.assertEqual([(one["place"], one["score"]) for one in placings], [(2, 0), (2, 0)])

    def test_players_that_cannot_make_a_league_are_refused(self):
        for players, words in ((["idle", "idle"], "two players are named"),
                               (["idle", "guest"], "not in a league"),
                               (["idle", "Ada=run: "], "no command"),
                               (["idle", "=rush"], "name"), (["a", "b", "--speed=nan"], "--speed")):
            refused = run("league", *players)
            self.assertEqual(refused.returncode, 2)
            self.assertIn(words, refused.stderr)
