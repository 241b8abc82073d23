"""The real viewer, against a server whose messages have wild values put into them."""

import asyncio
import os
import random
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

import websockets
from google.protobuf.descriptor import FieldDescriptor as Field

from formicary.v1.protocol_pb2 import ServerMessage

FLOATS = [0, -1, 1e-30, 3e4, 1e9, -1e30, float("inf"), float("nan")]
WILD = {
    Field.CPPTYPE_FLOAT: FLOATS,
    Field.CPPTYPE_DOUBLE: FLOATS,
    Field.CPPTYPE_BOOL: [False, True],
    Field.CPPTYPE_ENUM: [0, 1, 2, 3, 5, 10, 99, -1],
    Field.CPPTYPE_INT32: [0, -2**31, 2**31 - 1],
    Field.CPPTYPE_UINT32: [0, 1, 2, 64, 65, 300, 2**31, 2**32 - 1],
    Field.CPPTYPE_INT64: [0, -2**63],
    Field.CPPTYPE_UINT64: [0, 1, 2**63, 2**64 - 1],
    Field.CPPTYPE_STRING: ["", "%s%n##", "\n" * 300, "é\0😀" * 9000],
}
# Every drawer, and every page of those that have pages.
CLICKS = [(70, 31), (152, 106), (210, 106), (275, 106), (340, 106), (105, 31), (140, 31),
          (300, 106), (175, 31), (190, 106), (250, 106), (210, 31), (210, 31), (640, 360),
          (1150, 95)]


def spoil(message, luck, chance):
    for field in message.DESCRIPTOR.fields:
        value = getattr(message, field.name)
        is_list = field.label == Field.LABEL_REPEATED
        if field.type == Field.TYPE_BYTES:
            continue
        if is_list and value and luck.random() < chance:
            del value[luck.randrange(len(value)):]
        if field.message_type:
            is_there = is_list or message.HasField(field.name)
            for part in value if is_list else [value] if is_there else []:
                spoil(part, luck, chance)
        elif is_list and value and luck.random() < chance:
            value[luck.randrange(len(value))] = luck.choice(WILD[field.cpp_type])
        elif not is_list and luck.random() < chance:
            setattr(message, field.name, luck.choice(WILD[field.cpp_type]))


class WildServerTest(unittest.IsolatedAsyncioTestCase):
    def start(self, *command, **options):
        process = self.enterContext(subprocess.Popen(command, text=True, **options))
        self.addCleanup(process.terminate)
        return process

    async def test_nothing_that_a_server_sends_ends_the_viewer(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        server = self.start("formicary", "serve", "--data", folder, "--listen", "127.0.0.1:0",
                            "--world", "main=duel", stderr=subprocess.PIPE)
        url = next(m[0] for line in server.stderr if (m := re.search(r"ws://\S+", line)))
        for request in (["step", "main", "700"], ["speed", "main", "2"], ["resume", "main"]):
            subprocess.run(["formicary", "admin", *request, "--data", folder], check=True,
                           stdout=subprocess.DEVNULL)
        luck = random.Random(int(os.environ.get("FORMICARY_SEED", 1)))
        sent = 0

        async def relay(viewer, _path=None):
            nonlocal sent
            async with websockets.connect(url) as real:
                async def upward():
                    async for data in viewer:
                        await real.send(data)
                task = asyncio.create_task(upward())
                try:
                    async for data in real:
                        message = ServerMessage.FromString(data)
                        snapshot = message.snapshot
                        # What carries the conversation is left whole, or little else would be seen.
                        parts = [*message.welcome.world.species, snapshot.pace, snapshot.household,
                                 snapshot.statistics, *snapshot.sites, message.event,
                                 message.result.table, message.result.history]
                        for part in parts:
                            if part.ByteSize() > 0:
                                spoil(part, luck, 0.02)
                        await viewer.send(message.SerializeToString())
                        sent += 1
                except websockets.ConnectionClosed:
                    pass
                task.cancel()

        screen = self.start("Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24",
                            "-nolisten", "tcp", stdout=subprocess.PIPE)
        desktop = dict(os.environ, DISPLAY=":" + screen.stdout.readline().strip(),
                       XDG_CONFIG_HOME=str(folder / "config"))
        async with websockets.serve(relay, "127.0.0.1", 0) as proxy:
            port = proxy.sockets[0].getsockname()[1]
            viewer = self.start("formicary-viewer", f"127.0.0.1:{port}", "--token-file",
                                folder / "admin.token", env=desktop)
            clicks = 0
            while clicks < 2 * len(CLICKS) or sent < 100:
                x, y = CLICKS[clicks % len(CLICKS)]
                if sent > 0:
                    subprocess.run(["xdotool", "mousemove", str(x), str(y), "click", "1"],
                                   env=desktop, check=True)
                    clicks += 1
                await asyncio.sleep(0.3)
                self.assertIsNone(viewer.poll())
            viewer.terminate()
