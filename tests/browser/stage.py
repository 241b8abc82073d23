"""A real server, headless Chromium and the desktop viewer, for one test."""

import asyncio
import io
import os
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

import formicary
from PIL import Image, ImageChops, ImageStat
from selenium import webdriver
from selenium.webdriver.chrome.service import Service

MAP = Path("tests/end_to_end/crossroads.map").resolve()
WIDTH, HEIGHT = 1280, 720
BUTTON = (41, 42, 45)  # its colour; the top bar has one at 23, 30
AMBER = (255, 173, 56)


def point_of(x, y):
    """Where a cell is while the whole map, of 200 cells each way, is shown."""
    return WIDTH / 2 + (x - 100) * HEIGHT / 200, y * HEIGHT / 200


def difference(one, other):
    """The mean over pixels and channels, from 0 to 255."""
    return sum(ImageStat.Stat(ImageChops.difference(one, other)).mean) / 3


class Browser:
    def __init__(self, *flags):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in (
            "--headless", "--enable-unsafe-swiftshader", "--disable-quic", "--no-first-run",
            "--disable-background-networking", "--disable-component-update", "--disable-sync",
            "--disable-dev-shm-usage", "--ignore-certificate-errors",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
            # Its sandbox cannot start as root, or in a chroot. It is shown only our own page.
            *(["--no-sandbox"] if os.geteuid() == 0 or not can_sandbox() else []), *flags,
        ):
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        self.driver = webdriver.Chrome(
            service=Service(shutil.which("chromedriver")), options=options)
        self.resize(WIDTH, HEIGHT)

    def tell(self, command, **parameters):
        return self.driver.execute_cdp_cmd(command, parameters)

    def ask(self, expression):
        return self.driver.execute_script("return " + expression)

    def resize(self, width, height, density=1):
        self.tell("Emulation.setDeviceMetricsOverride",
                  width=width, height=height, deviceScaleFactor=density, mobile=False)

    def frames(self, count=4):
        self.driver.execute_async_script(
            "let [left, done] = arguments;"
            "(function wait() { left-- ? requestAnimationFrame(wait) : done(); })();", count)

    def status(self):
        return self.ask("document.querySelector('[role=status]').textContent")

    def picture(self):
        return Image.open(io.BytesIO(self.driver.get_screenshot_as_png())).convert("RGB")

    def key(self, code, held_seconds=0):
        self.tell("Input.dispatchKeyEvent", type="keyDown", code=code)
        time.sleep(held_seconds)
        self.tell("Input.dispatchKeyEvent", type="keyUp", code=code)

    def drag(self, start, end):
        for kind, (x, y) in (("mousePressed", start), ("mouseMoved", end), ("mouseReleased", end)):
            self.tell("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def control_click(self, x, y):
        for kind in ("mousePressed", "mouseReleased"):
            self.tell("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1,
                      modifiers=2)

    def touch(self, *steps):
        """Each step has a point for each finger."""
        for index, fingers in enumerate(steps):
            self.tell("Input.dispatchTouchEvent", type="touchMove" if index else "touchStart",
                      touchPoints=[{"x": x, "y": y} for x, y in fingers])
        self.tell("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def tap(self, x, y):
        """It is brief by the page's clock, however long a frame takes."""
        now = time.time()
        self.tell("Input.dispatchTouchEvent", type="touchStart", touchPoints=[{"x": x, "y": y}],
                  timestamp=now)
        self.tell("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[], timestamp=now + 0.05)
        self.frames(6)

    def main_button(self):
        """The middle of the lowest wide stretch of amber, if there is one."""
        picture = self.picture()
        rows = [y for y in range(picture.height)
                if all(picture.getpixel((x, y)) == AMBER for x in (30, 60, picture.width - 40))]
        return rows and (picture.width / 2, rows[-1] - 20)

    def complaints(self):
        return [line["message"] for line in self.driver.get_log("browser")
                if line["level"] == "SEVERE"]


def can_sandbox():
    return subprocess.run(["unshare", "--user", "true"], capture_output=True).returncode == 0


class Stage(unittest.IsolatedAsyncioTestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    async def asyncSetUp(self):
        asyncio.get_running_loop().set_debug(False)

    async def until(self, is_so, what, seconds=120):
        deadline = time.monotonic() + seconds
        while not (result := is_so()):
            self.assertLess(time.monotonic(), deadline, f"waited in vain for {what}\n{self.log()}")
            await asyncio.sleep(0.1)
        return result

    def start(self, *command, **options):
        process = self.enterContext(subprocess.Popen(command, cwd=self.folder, **options))
        self.addCleanup(process.terminate)
        return process

    def run_program(self, *command):
        ending = subprocess.run(command, cwd=self.folder, text=True, capture_output=True)
        self.assertEqual(ending.returncode, 0, ending.stderr)
        return ending.stdout.strip()

    def log(self):
        return (self.folder / "log").read_text()

    async def serve(self, *options, listen="127.0.0.1:0", program="formicary",
                    world=("--paused", "--world", f"main={MAP}", "--set", "map.scale=10"),
                    environment=None):
        with open(self.folder / "log", "w") as log:
            self.server = self.start(
                program, "serve", "--data", "data", "--listen", listen, *world, *options,
                stderr=log, env=environment)
        await self.until(lambda: "world main is at" in self.log(), "the server")
        self.authority = (self.folder / "data/locks/address").read_text().strip().split("/")[2]
        self.url = f"ws://{self.authority}/worlds/main"
        self.token = (self.folder / "data/admin.token").read_text()

    def stop_server(self):
        self.server.terminate()
        self.server.wait()

    def admin(self, *arguments):
        return self.run_program("formicary", "admin", *arguments, "--data", "data")

    def open_browser(self, *flags):
        browser = Browser(*flags)
        self.addCleanup(browser.driver.quit)
        return browser

    async def witness(self, is_so):
        """Waits until the server's own state is so, and returns the world."""
        async with formicary.connect(self.url, token=self.token) as client:
            await client.look(layers=["attack", "food"])
            for _ in range(600):
                if is_so(await client.next_snapshot()):
                    return client.world
        self.fail("the world did not change as it should")

    async def await_the_world(self, browser):
        await self.until(lambda: browser.picture().getpixel((23, 30)) == BUTTON, "the world")

    async def await_typing(self, browser):
        await self.until(lambda: browser.ask("document.activeElement.readOnly === false"), "a box")

    def desktop_picture(self):
        self.run_program(
            "env", f"XDG_CONFIG_HOME={self.folder}", "xvfb-run", "-a", "-s",
            f"-screen 0 {WIDTH}x{HEIGHT}x24", "formicary-viewer", self.url, "--token-file",
            "god.token", "--screenshot", "desktop.png", "--after", "3")
        return Image.open(self.folder / "desktop.png").convert("RGB")
