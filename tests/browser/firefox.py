"""The browser viewer in Firefox, which scripts/check-firefox drives over WebDriver BiDi."""

import asyncio
import json
import time

import websockets
from stage import HEIGHT, WIDTH, Stage, point_of

# Nothing but our own server can be reached, as everything else goes to a proxy that is not there.
SETTINGS = {
    "network.proxy.type": 1, "network.proxy.http": "127.0.0.1", "network.proxy.http_port": 1,
    "network.proxy.ssl": "127.0.0.1", "network.proxy.ssl_port": 1,
    "network.proxy.failover_direct": False, "network.proxy.allow_bypass": False,
    "network.dns.disabled": True, "network.trr.mode": 5, "webgl.force-enabled": True,
}
ENTER = "\ue006"


class FirefoxTest(Stage):
    async def tell(self, method, **parameters):
        await self.socket.send(json.dumps({"id": 1, "method": method, "params": parameters}))
        answer = json.loads(await self.socket.recv())
        self.assertEqual(answer["type"], "success", answer)
        return answer["result"]

    async def open_firefox(self):
        (self.folder / "user.js").write_text("".join(
            f"user_pref({json.dumps(key)}, {json.dumps(value)});\n"
            for key, value in SETTINGS.items()))
        self.start("firefox-esr", "--profile", ".", "--remote-debugging-port", "0", "about:blank")
        notice = self.folder / "WebDriverBiDiServer.json"
        port = json.loads(await self.until(
            lambda: notice.exists() and notice.read_text(), "Firefox"))["ws_port"]
        self.socket = await self.enterAsyncContext(
            websockets.connect(f"ws://127.0.0.1:{port}/session"))
        await self.tell("session.new", capabilities={})
        self.tab = (await self.tell("browsingContext.getTree"))["contexts"][0]["context"]
        await self.tell("browsingContext.setViewport", context=self.tab,
                        viewport={"width": WIDTH, "height": HEIGHT})

    async def act(self, kind, actions):
        await self.tell("input.performActions", context=self.tab,
                        actions=[{"type": kind, "id": kind, "actions": actions}])

    async def type(self, text):
        await self.act("key", [{"type": kind, "value": letter}
                               for letter in text for kind in ("keyDown", "keyUp")])

    async def await_typing(self, is_wanted):
        for _ in range(600):
            answer = await self.tell(
                "script.evaluate", target={"context": self.tab}, awaitPromise=False,
                expression="document.activeElement.readOnly === false")
            if answer["result"]["value"] == is_wanted:
                return
            await asyncio.sleep(0.1)
        self.fail("the keyboard is not where it should be")

    async def test_a_guest_joins_paints_and_is_back_soon_after_an_outage(self):
        await self.serve()
        await self.open_firefox()
        await self.tell("browsingContext.navigate", context=self.tab, wait="complete",
                        url=self.admin("invite", "main", "god"))
        await self.await_typing(True)
        await self.type("Fox" + ENTER)
        await self.until(lambda: '"Fox"' in self.log(), "a join")
        await self.await_typing(False)
        await asyncio.sleep(3)  # for the world to be drawn

        await self.witness(lambda world: world.sample("attack", "strength", 27, 57) == 0)
        await self.type("3")
        start, end = ({"type": "pointerMove", "x": round(x), "y": round(y)}
                      for x, y in (point_of(35, 35), point_of(20, 80)))
        await self.act("pointer", [start, {"type": "pointerDown", "button": 0}, end,
                                   {"type": "pointerUp", "button": 0}])
        await self.witness(lambda world: world.sample("attack", "strength", 27, 57) > 20)

        self.stop_server()
        await asyncio.sleep(45)  # by when Firefox would hold each new WebSocket back for long
        await self.serve(listen=self.authority)
        back_at = time.monotonic()
        await self.until(lambda: '"Fox"' in self.log(), "a return")
        print(f"Back after {time.monotonic() - back_at:.1f} s")
