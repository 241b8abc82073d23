"""The browser viewer in headless Chromium. It needs scripts/build-web to have been run."""

import gzip
import re
import shutil
import socket
import urllib.error
import urllib.request

import formicary
from selenium.webdriver.support.expected_conditions import alert_is_present
from stage import BUTTON, HEIGHT, WIDTH, Stage, difference, point_of

WORLD = (90, 130, 940, HEIGHT - 120)  # the part of the window that no panel covers


def shows_attack_scent(picture, cell):
    x, y = point_of(*cell)
    stripes = (picture.getpixel((x + along, y)) for along in (0, 3, 6))
    return any(red > 110 and 2 * red > 3 * green for red, green, _ in stripes)


def ant_rate(world):
    return next((site.ants_per_minute for site in world.sites.values() if site.colony == 1), None)


def get(url, **headers):
    try:
        return urllib.request.urlopen(urllib.request.Request(url, headers=headers))
    except urllib.error.HTTPError as answer:
        return answer


class BrowserTest(Stage):
    async def joins(self, times):
        await self.until(lambda: len(re.findall("Жук.* joined", self.log())) == times, "a join")

    async def paint(self, browser, start, end):
        middle = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
        await self.witness(lambda world: world.sample("attack", "strength", *middle) == 0)
        browser.key("Digit3")
        browser.drag(point_of(*start), point_of(*end))
        browser.key("Digit1")
        await self.witness(lambda world: world.sample("attack", "strength", *middle) > 20)

    async def accept(self, browser, link):
        browser.driver.get(link)
        await self.await_typing(browser)
        browser.tell("Input.insertText", text="Жук")
        browser.key("Enter")
        await self.joins(1)
        await self.await_the_world(browser)
        browser.frames()  # for the name's box to give the keys back

    async def sign_in(self, browser, token):
        browser.driver.get(f"{browser.driver.current_url}#token.{token}")
        await self.until(lambda: alert_is_present()(browser.driver), "a question")
        browser.driver.switch_to.alert.accept()

    async def test_a_guest_joins_paints_changes_a_rate_and_keeps_coming_back(self):
        await self.serve()
        (self.folder / "god.token").write_text(self.token)
        browser = self.open_browser()
        await self.accept(browser, self.admin("invite", "main", "god"))
        self.assertEqual(browser.driver.current_url, f"http://{self.authority}/worlds/main")
        self.assertFalse(shows_attack_scent(browser.picture(), (25, 65)))

        await self.paint(browser, (35, 35), (20, 80))
        browser.drag((1100, 123), (900, 123))
        await self.witness(lambda world: ant_rate(world) == 0)
        browser.control_click(1200, 123)
        await self.await_typing(browser)
        browser.tell("Input.insertText", text="7")
        browser.key("Enter")
        world = await self.witness(lambda world: ant_rate(world) not in (0, None))
        self.assertAlmostEqual(ant_rate(world), 7, delta=0.1)
        desktop = self.desktop_picture()
        self.assertTrue(shows_attack_scent(desktop, (25, 65)))
        picture = browser.picture()
        self.assertLess(difference(picture.crop(WORLD), desktop.crop(WORLD)), 2)
        self.assertLess(difference(picture, desktop), 3)

        fetched = browser.ask("performance.getEntries().filter(entry => entry.transferSize)")
        self.assertTrue(300_000 < sum(each["transferSize"] for each in fetched) < 1_500_000)
        self.assertEqual(browser.complaints(), [])

        # The server restarts while the tab is hidden and frozen, as a phone's would be.
        first_tab = browser.driver.current_window_handle
        browser.tell("Page.setWebLifecycleState", state="frozen")
        browser.driver.switch_to.new_window("tab")
        self.stop_server()
        await self.serve(listen=self.authority)
        browser.driver.switch_to.window(first_tab)
        browser.tell("Page.setWebLifecycleState", state="active")
        await self.joins(1)
        browser.frames(10)
        await self.paint(browser, (60, 20), (80, 60))

        browser.driver.refresh()
        await self.joins(2)
        await self.sign_in(browser, self.token[1:])
        await self.joins(3)
        self.assertNotIn(self.token[1:].strip(), browser.ask("Object.values(localStorage)"))
        await self.sign_in(browser, self.token)
        await self.until(lambda: self.token.strip() in browser.ask("Object.values(localStorage)"),
                         "the admin's token")

    async def test_fingers_and_pasting_work_on_a_dense_screen_through_a_proxy_with_a_prefix(self):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        await self.serve("--public-url", f"wss://localhost:{port}/ants")
        self.run_program(
            "openssl", "req", "-x509", "-newkey", "rsa:2048", "-noenc", "-subj",
            "/CN=localhost", "-keyout", "proxy.key", "-out", "proxy.pem")
        temporary = "".join(f"{kind}_temp_path .;" for kind in (
            "client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        (self.folder / "nginx.conf").write_text(f"""
            daemon off; master_process off; pid pid; events {{}}
            http {{ access_log access.log; {temporary}
              server {{
                listen 127.0.0.1:{port} ssl;
                ssl_certificate proxy.pem; ssl_certificate_key proxy.key;
                location /ants/worlds/main {{
                  proxy_pass http://{self.authority}; proxy_http_version 1.1;
                  proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection upgrade;
            }} }} }}""")
        self.start("/usr/sbin/nginx", "-e", "stderr", "-p", ".", "-c", "nginx.conf")
        await self.until((self.folder / "pid").exists, "nginx")
        link = self.admin("invite", "main", "god")
        browser = self.open_browser()
        browser.tell("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=2)
        await self.accept(browser, link)
        requests = (self.folder / "access.log").read_text()
        self.assertIn("viewer.wasm", requests)
        self.assertNotIn(link.rpartition(".")[2], requests)

        browser.key("Enter", held_seconds=1)
        await self.await_typing(browser)
        # Chromium asks for the first just after a key press, and for the second later on.
        browser.tell("Browser.grantPermissions",
                     permissions=["clipboardSanitizedWrite", "clipboardReadWrite"])
        browser.ask("navigator.clipboard.writeText('wasd %s ##é')")
        async with formicary.connect(self.url, token=self.token) as listener:
            browser.tell("Input.dispatchKeyEvent", type="keyDown", code="KeyV", modifiers=2,
                         commands=["paste"])
            browser.key("Enter")
            for _ in range(600):
                await listener.next_snapshot()
                if listener.events:
                    break
            self.assertEqual([event.text for event in listener.events], ["wasd %s ##é"])

        async def drop_food_at(x, y):
            before = set((await self.witness(lambda world: world.sites)).sites)
            browser.key("Digit7")
            browser.touch([(x, y)])
            browser.key("Digit1")
            world = await self.witness(lambda world: len(world.sites) > len(before))
            return world.sites[max(world.sites)].place

        browser.touch([(590, 360), (690, 360)], [(540, 360), (740, 360)])
        browser.frames()
        browser.touch([(500, 300)], [(550, 300)], [(716, 300)])
        browser.frames(8)
        browser.resize(WIDTH, HEIGHT, density=1.5)
        browser.frames()
        self.assertEqual(browser.ask("document.querySelector('canvas').width"), 1920)
        self.assertEqual(browser.picture().getpixel((35, 45)), BUTTON)
        place = await drop_food_at(640, 144)
        self.assertAlmostEqual(place.x, 70, delta=1, msg="216 points west, at 7.2 to a cell")
        self.assertAlmostEqual(place.y, 70, delta=1)
        self.assertEqual(browser.complaints(), [])

    async def test_it_says_what_is_missing(self):
        await self.serve()
        browser = self.open_browser("--disable-webgl2")
        browser.driver.get(f"http://{self.authority}/")
        await self.until(lambda: "needs WebGL 2" in browser.status(), "the notice")

        page = get(f"http://{self.authority}/")
        self.assertIn("default-src 'none'", page.headers["Content-Security-Policy"])
        packed = get(page.url, **{"Accept-Encoding": "gzip"})
        self.assertEqual(gzip.decompress(packed.read()), page.read())
        self.assertEqual(get(page.url, **{"If-None-Match": page.headers["ETag"]}).status, 304)
        self.assertEqual(get(page.url + "?file=../web/page.js").status, 404)

        self.stop_server()
        await self.serve(program=shutil.copy(shutil.which("formicary"), self.folder))
        self.assertIn(b"scripts/build-web", get(f"http://{self.authority}/").read())
