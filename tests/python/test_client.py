"""The Python package against a real server."""

import asyncio
import hashlib
import json
import os
import re
import socket
import ssl
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

import formicary
from formicary.orders import Orders
from formicary.v1.command_pb2 import Command, Outcome
from formicary.v1.protocol_pb2 import Farewell

SCENARIO = """
[world]
width = 100
height = 72
[[colony]]
nest = [{x = 6, y = 6, ants = 80}]
[[colony]]
nest = [{x = 56, y = 40, ants = 30}]
[species.prey]
count = 10
"""


async def settle(client):
    for _ in range(5):
        await client.next_snapshot()
    return client.world


class Served(unittest.IsolatedAsyncioTestCase):
    options = ("--paused", "--world", "main=small.toml")

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.folder / "small.toml").write_text(SCENARIO)
        self.enterContext(mock.patch.dict(os.environ, XDG_CONFIG_HOME=str(self.folder)))
        self.serve("127.0.0.1:0")

    def serve(self, address):
        server = self.server = self.enterContext(subprocess.Popen(
            ["formicary", "serve", "--data", "data", "--listen", address, *self.options],
            cwd=self.folder, stderr=subprocess.PIPE, text=True,
        ))
        self.addCleanup(server.terminate)
        self.url = next(m[0] for line in server.stderr if (m := re.search(r"ws://\S+", line)))
        self.token = (self.folder / "data/admin.token").read_text()

    def invite(self, role):
        return subprocess.check_output(
            ["formicary", "admin", "invite", "main", role, "--data", "data"],
            cwd=self.folder, text=True,
        )


class PinTest(Served):
    options = (*Served.options, "--public-url", "203.0.113.5:2687")

    async def test_only_the_certificate_that_the_link_names_is_told_a_secret(self):
        link = self.invite("god").replace("203.0.113.5:2687", self.url.split("/")[2])
        certificate = (self.folder / "data/tls.pem").read_text().partition("-----BEGIN PRIV")[0]
        pin = hashlib.sha256(ssl.PEM_cert_to_DER_cert(certificate)).hexdigest()
        self.assertIn(f"#pin.{pin}.god.", link)
        for wrong, error, words in (
            (link.replace(pin, "0" * 64), formicary.Disconnected, "not the one that its link"),
            (link.replace(f"pin.{pin}.", ""), ssl.SSLCertVerificationError, "self.signed"),
            (link.replace(pin, pin[1:]), ValueError, "damaged"),
            (link.replace("https", "http"), ValueError, "must start with wss"),
        ):
            with self.assertRaisesRegex(error, words):
                async with formicary.connect(wrong, name="Eve"):
                    pass
        # The link serves one person, so none of those has used it.
        async with formicary.connect(link, name="Ada") as ada:
            self.assertNotIn("god", ada.address)
        async with formicary.connect(ada.address, token=ada.you.token) as again:
            self.assertEqual(again.you.name, "Ada")


class ClientTest(Served):
    async def test_changes_add_up_to_what_a_newcomer_is_sent(self):
        def seen(world):
            return sorted((c.x, c.y, c.species, c.colony, c.flags, c.radius)
                          for c in world.creatures)

        async with formicary.connect(self.url, token=self.token) as god:
            await god.look()
            self.assertEqual(len((await settle(god)).creatures), 120)
            for _ in range(6):
                await god.step(17)
            before = len(god.world.creatures)
            await god.remove((56, 40), 25)
            followed = await settle(god)
            self.assertLess(len(followed.creatures), before)
            self.assertTrue(any(c.colony == 1 and c.x > 90 for c in followed.creatures))
            async with formicary.connect(self.url) as newcomer:
                await newcomer.look()
                self.assertEqual(seen(await settle(newcomer)), seen(followed))
        self.assertEqual(followed.parameters["world.width"], 100)

    async def test_a_player_joins_paints_chats_and_comes_back_with_its_token(self):
        async with formicary.connect(self.invite("player"), name="蟻") as player:
            self.assertEqual(player.you.colony, 1)
            await player.look(layers=["attack", "sight"])
            self.assertGreater((await player.paint("attack", [(6, 6), (6, 20)])).energy_spent, 0)
            await player.say("Καλημέρα")
            world = await settle(player)
            self.assertEqual(world.sample("attack", "direction", 6, 14), 4)
            self.assertEqual(world.sample("sight", "seen", 56, 40), 0)
            self.assertEqual([site.colony for site in world.sites.values()], [1])
            self.assertEqual((player.events[-1].who, player.events[-1].text), ("蟻", "Καλημέρα"))
            with self.assertRaises(formicary.NotApplied) as refused:
                await player.paint("food", [(9, 9)], colony=2)
            self.assertEqual(refused.exception.outcome.status, Outcome.STATUS_FORBIDDEN)
        async with formicary.connect(self.url.split("/")[2], token=player.you.token) as again:
            self.assertEqual(again.you.name, "蟻")
        with self.assertRaises(formicary.Disconnected) as barred:
            async with formicary.connect(self.url):
                pass
        self.assertEqual(barred.exception.cause, Farewell.CAUSE_NOT_ALLOWED)

    async def test_arrays_hold_what_samples_and_objects_do(self):
        async with formicary.connect(self.url, token=self.token) as god:
            await god.look(layers=["terrain", "plants", "food"])
            await god.draw_ground("water", [(70, 10), (99, 66)], width=5)
            await god.paint("food", [(6, 6), (30, 60)], colony=1)
            world = await settle(god)
        for layer, channel in ("terrain", "ground"), ("plants", "fullness"), ("food", "strength"):
            samples = [[world.sample(layer, channel, x, y) for x in range(100)] for y in range(72)]
            self.assertGreater(len({value for row in samples for value in row}), 1)
            self.assertEqual(world.layer(layer, channel).tolist(), samples)
            self.assertEqual(world.layer(layer, every=7)[0].tolist(),
                             [row[::7] for row in samples[::7]])
        self.assertEqual(world.creature_array[["x", "colony"]].tolist(),
                         [(creature.x, creature.colony) for creature in world.creatures])

    async def test_every_order_is_a_method_that_the_server_understands(self):
        kinds = set()

        class Noted(Orders):
            def command(self, command):
                kinds.add(command.WhichOneof("kind"))
                return god.command(command)

        async with formicary.connect(self.url, token=self.token) as god:
            give, line = Noted(), [(20, 20), (30, 20)]
            for order in (
                give.paint("food", line, colony=1, standing=True), give.drop_route(colony=1),
                give.erase("food", line, colony=1), give.breed(castes="automatic", colony=1),
                give.set_queen_site(None, colony=1), give.recall(colony=1),
                give.drop_food((20, 20), 50), give.draw_ground("reef", line),
                give.shape_land(5, line), give.spawn("prey", (80, 10)), give.remove((80, 10), 5),
                give.found_colony((80, 60)), give.set_parameter("upgrade.cost", 1),
                give.upgrade("load", colony=1), give.call_weather("rain"),
            ):
                await order
            for order in (give.take_seat(), give.set_computer(1, "idle"), give.ready(),
                          give.pause_match(), give.surrender(1), give.end_match(), give.rematch(),
                          give.dismiss_news()):
                try:
                    await order
                except formicary.NotApplied as refusal:  # as a sandbox holds no matches
                    self.assertNotEqual(refusal.outcome.status, Outcome.STATUS_INVALID, refusal)
        self.assertEqual(kinds | {"attendance", "player_colony_id"},
                         set(Command.DESCRIPTOR.fields_by_name))

    async def test_a_client_carries_on_through_a_crash_of_the_server(self):
        async with formicary.connect(self.invite("god"), name="Ada") as god:
            await god.look()
            world = await settle(god)
            self.server.kill()
            self.server.wait()
            spawning = asyncio.create_task(god.spawn("prey", (80, 10), 5))
            await asyncio.to_thread(self.serve, self.url.split("/")[2])
            await spawning
            await settle(god)
            self.assertEqual(len(world.creatures), 125)
            subprocess.check_call(["formicary", "admin", "kick", "Ada", "--data", "data"],
                                  cwd=self.folder)
            with self.assertRaises(formicary.Disconnected):
                for _ in range(100):
                    await god.next_snapshot()

    def test_the_example_bot_beats_an_idle_colony_from_either_seat(self):
        bot = f"run:{sys.executable} -m formicary.example_bot"
        report = json.loads(subprocess.check_output(
            ["formicary", "match", bot, "idle", "--matches", "2", "--json"], timeout=300
        ))
        self.assertEqual([player["wins"] for player in report["players"]], [2, 0])
        self.assertEqual(report["seat_wins"], [1, 1])

    def test_two_programs_play_the_same_match_every_time(self):
        bot = f"run:{sys.executable} -m formicary.example_bot"
        command = ["formicary", "match", bot, bot, "weak", "--set", "match.length=30", "--json"]
        first, second = (json.loads(subprocess.check_output(command, timeout=300)) for _ in "12")
        self.assertEqual(first["matches"][0]["ticks"], 900)
        self.assertEqual(first, second)

    async def test_loopback_is_not_sent_to_a_proxy(self):
        # Only websockets 15 and later know of proxies.
        deaf = self.enterContext(socket.socket())
        deaf.bind(("127.0.0.1", 0))
        proxy = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        with mock.patch.dict(os.environ, {"http_proxy": proxy, "no_proxy": ""}):
            for url in self.url, self.url.replace("127.0.0.1", "localhost"):
                async with formicary.connect(url) as client:
                    self.assertEqual((await client.next_snapshot()).description.width, 100)

    def test_the_example_in_the_manual_runs(self):
        example = re.search(r"```python\n(.*?)```", Path("docs/python.md").read_text(), re.S)[1]
        output = subprocess.check_output(
            [sys.executable, "-c", example, self.invite("player"), "Ada"], text=True, timeout=60
        )
        self.assertIn("80 ants", output)


class LobbyTest(Served):
    options = ("--world", "main=duel", "--set", "match.length=4", "--set", "game.lockstep=true")

    async def test_two_bots_that_come_apart_play_each_other_and_keep_their_ratings(self):
        link = self.invite("player")

        async def play(name, delay):
            await asyncio.sleep(delay)
            async with formicary.connect(link, name=name) as client:
                await client.join()
                async for _ in client.turns():
                    await client.breed(ants=600 if name == "Ada" else 0)
                result = client.world.statistics.game.last_result
                return [(one.name, one.rating) for one in result.placings]

        for rating in 1016, 1031:
            self.assertEqual(await asyncio.gather(play("Ada", 0), play("Bo", 1)),
                             [[("Ada", rating), ("Bo", 2000 - rating)]] * 2)
