"""From the compose file's settings and one link to a rated match, with no help from the host."""

import json
import os
import re
import socket
import sqlite3
from pathlib import Path

from PIL import Image, ImageDraw
from stage import AMBER, Stage

WIDTH, HEIGHT = 390, 1000
# The door's buttons, in reading order. The cards' come after them.
NEW_MATCH, LADDER, FIRST_CARD = 5, 6, 8


def compose_settings():
    """With each variable's default."""
    text = Path("deploy/compose.yaml").read_text()
    lines = re.findall(r"^ +(FORMICARY_\w+): (.*?)(?: +#.*)?$", text, re.M)
    return {name: re.sub(r"\$\{\w+:-(.*)\}", r"\1", value) for name, value in lines}


def is_a_buttons(colour):
    return colour == AMBER or (36 <= min(colour) and max(colour) <= 52 and colour[2] > colour[0])


def buttons(browser):
    """The middle of each, in reading order."""
    picture = browser.picture().resize((WIDTH, HEIGHT), Image.NEAREST)
    mask = picture.convert("L")
    mask.putdata([255 * is_a_buttons(colour) for colour in picture.getdata()])
    found = []
    for y in range(0, HEIGHT - 40, 2):
        for x in range(0, WIDTH - 36, 2):
            if mask.getpixel((x, y)) and mask.crop((x, y, x + 30, y + 3)).getextrema()[0]:
                gaps = (at for at in range(x, WIDTH) if not mask.getpixel((at, y + 2)))
                right = next(gaps, WIDTH)
                if mask.crop((x, y, x + 1, y + 36)).getextrema()[0]:
                    is_in_the_row = found and y + 20 - found[-1][1] < 10
                    found.append(((x + right) / 2, found[-1][1] if is_in_the_row else y + 20))
                    ImageDraw.Draw(mask).rectangle((x - 4, y, right + 2, y + 44), 0)
    return sorted(found, key=lambda point: point[::-1])


class DoorTest(Stage):
    async def press(self, browser, index, among=None):
        """Waits for the buttons to stay put and, if a number is given, to be so many."""
        seen = [[]]

        def are_settled():
            seen.append(buttons(browser))
            return 0 < len(seen[-1]) == len(seen[-2]) and among in (None, len(seen[-1]))

        await self.until(are_settled, f"{among} buttons")
        browser.tap(*seen[-1][index])

    async def joins(self, name, world, role):
        pattern = f'"{name}" at .* joined world ({world}) as {role}'
        return (await self.until(lambda: re.search(pattern, self.log()), pattern))[1]

    async def enter(self, link, name):
        browser = self.open_browser()
        browser.tell("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=2)
        browser.resize(WIDTH, HEIGHT, density=0.5)  # as three are drawn on the CPU
        browser.driver.get(link)
        await self.await_typing(browser)
        browser.tell("Input.insertText", text=name)
        browser.key("Enter")
        await self.until(lambda: "#" not in browser.driver.current_url, "an account")
        return browser

    def tick_of(self, world):
        rows = json.loads(self.admin("worlds", "--json"))["rows"]
        return next(int(row["tick"]) for row in rows if row["name"] == world)

    async def start_the_server(self):
        await self.serve(listen=f"127.0.0.1:{self.port}", world=(), environment=self.settings)

    async def test_friends_play_watch_and_settle_through_a_restart(self):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.settings = os.environ | compose_settings() | {
            "FORMICARY_PUBLIC_URL": f"localhost:{self.port}", "FORMICARY_BACKUP_TO": "backups"}
        await self.start_the_server()
        link = self.admin("invite")
        door = link.split("#")[0]

        ada = await self.enter(link, "Ada")
        await self.press(ada, NEW_MATCH, among=11)
        for choice in (13, 24, -1):  # Duel, 10 min, Open the lobby
            await self.press(ada, choice, among=29)
        match = await self.joins("Ada", r"match-\w+", "player")
        await self.until(lambda: ada.driver.current_url == f"{door}worlds/{match}", "its address")
        bo = await self.enter(link, "Bo")
        await self.press(bo, -1, among=12)
        await self.joins("Bo", match, "player")
        for player in (ada, bo):
            await self.press(player, -8, among=15)  # Let others watch live, above the tools
        for player in (ada, bo):
            player.key("Space")

        cy = await self.enter(link, "Cy")
        await self.press(cy, -1, among=12)
        await self.joins("Cy", match, "spectator")
        cy.driver.get("about:blank")

        self.stop_server()
        await self.start_the_server()
        for name in ("Ada", "Bo"):
            await self.joins(name, match, "player")
        await self.until(lambda: self.tick_of(match) > 1800, "a tenth of the match, to be rated")
        await self.press(bo, 2)  # the colony
        await self.press(bo, -8)  # Surrender
        [(x, y)] = await self.until(lambda: len(seen := buttons(bo)) == 1 and seen, "Cancel")
        bo.frames(10)
        bo.tap(WIDTH - x, y)  # the answer beside it

        ladder = self.enterContext(sqlite3.connect(self.folder / "data/ladder.sqlite"))
        ratings = "SELECT name, rating FROM ratings ORDER BY name"
        await self.until(
            lambda: ladder.execute(ratings).fetchall() == [("Ada", 1016), ("Bo", 984)], "ratings")
        for name, browser in (("Ada", ada), ("Bo", bo)):
            browser.driver.get(door)
            await self.press(browser, LADDER)
            await self.press(browser, -1, among=FIRST_CARD + 1)
            await self.joins(name, "replay-1", "spectator")
            browser.driver.back()
            await self.press(browser, FIRST_CARD + 1)  # frontier
            await self.joins(name, "frontier", "player")
            await self.until(lambda: browser.key("Space") or re.search(
                f"{name} +frontier +player +\\d", self.admin("list")), "a colony")
            self.assertEqual([line for line in browser.complaints() if "ERR_" not in line], [])
        await self.until(lambda: f"world {match} stopped" in self.log(), "the match to be removed")
