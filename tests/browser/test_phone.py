"""A match on a phone, in headless Chromium, with fingers alone."""

import formicary
from formicary.v1.command_pb2 import Command, Surrender
from formicary.v1.game_pb2 import PHASE_LOBBY, PHASE_OVER, PHASE_PAUSED, PHASE_PLAYING
from stage import Stage

NAME = "蚁后 €🐜"


def top_button(index):
    return 33 + 47.5 * index, 33


def tool_button(index):
    return 36 + 52.5 * index, 687


class PhoneTest(Stage):
    async def in_phase(self, phase):
        return await self.witness(lambda world: world.statistics.game.phase == phase)

    async def test_from_an_invitation_to_a_rematch_with_no_key(self):
        await self.serve(world=("--world", "main=duel"))
        phone = self.open_browser()
        phone.resize(390, 720)
        phone.tell("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=2)
        phone.driver.get(self.admin("invite", "main", "player") + ".")
        phone.ask("addEventListener('keydown', () => { window.keyed = true; }, true)")

        async def tap_the_main_button():
            await self.until(phone.main_button, "a button")
            phone.frames(12)  # for its sheet to slide up
            phone.tap(*phone.main_button())

        def compose(*drafts):
            for draft in drafts:
                phone.tell("Input.imeSetComposition", text=draft, selectionStart=0, selectionEnd=0)
                phone.frames()

        await self.await_typing(phone)
        compose("yi", "yih", NAME)
        await tap_the_main_button()
        await self.witness(lambda world: world.statistics.colonies[0].name == NAME)
        await tap_the_main_button()
        await self.in_phase(PHASE_PLAYING)

        phone.tap(60, 625)  # Show my link
        phone.tell("Browser.grantPermissions", permissions=["clipboardReadWrite"])
        phone.tap(195, 128)  # Copy
        link = phone.ask("navigator.clipboard.readText()")
        async with formicary.connect(link) as elsewhere:
            self.assertEqual(elsewhere.you.name, NAME)
        await tap_the_main_button()

        phone.tap(*tool_button(2))
        phone.touch([(150, 300)], [(170, 300)], [(240, 320)])
        await self.witness(lambda world: any(
            world.sample("attack", "strength", x, y) > 20
            for x in range(0, 192, 3) for y in range(0, 192, 3)))
        phone.tap(*top_button(4))
        await self.in_phase(PHASE_PAUSED)

        phone.tap(*top_button(2))
        phone.frames(12)
        phone.tap(100, 590)
        await self.witness(lambda world: world.statistics.colonies[0].trait_levels[0] == 1)
        before = phone.picture().crop((10, 300, 380, 600))
        phone.touch([(195, 560)], [(195, 540)], [(195, 300)])
        phone.frames()
        self.assertNotEqual(phone.picture().crop((10, 300, 380, 600)), before, "it scrolls")

        async with formicary.connect(self.url, token=self.token) as god:
            phone.tap(*top_button(3))
            await self.await_typing(phone)
            compose("g", "gg")
            phone.tap(350, 136)
            for _ in range(600):
                await god.next_snapshot()
                if any(event.who for event in god.events):
                    break
            self.assertEqual([event.text for event in god.events if event.who], ["gg"])
            phone.tap(*top_button(4))
            await self.in_phase(PHASE_PLAYING)
            await god.command(Command(surrender=Surrender(colony=2)))
        await self.in_phase(PHASE_OVER)
        await tap_the_main_button()
        world = await self.in_phase(PHASE_LOBBY)
        self.assertEqual(world.statistics.game.number, 2)
        self.assertIsNone(phone.ask("window.keyed"))
        self.assertEqual(phone.complaints(), [])
