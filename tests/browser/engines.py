"""Chromium, WebKit and Firefox 115 behind one small interface, each with a chosen font and size."""

import os
import shutil
import subprocess
import time
from pathlib import Path
from urllib.parse import urljoin

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from games.web import preferences
from games.web.identity import GUEST_COOKIE
from tests.browser import install

# About the widest that a system font gets. FONT=Roboto shows what a phone would.
FONT = os.environ.get("FONT", "DejaVu Sans")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
FONT_CONFIG = """<fontconfig>
  <dir>{folder}</dir> <cachedir>{folder}</cachedir>
  <alias binding="same"><family>serif</family><prefer><family>DejaVu Serif</family></prefer></alias>
  <alias binding="same"><family>Georgia</family>
    <prefer><family>DejaVu Serif</family></prefer></alias>
  <match><edit name="family" mode="append_last"><string>{font}</string></edit></match>
</fontconfig>"""


PRESSED_AT = """
  const target = document.querySelector(arguments[0]);
  target.scrollIntoView({ block: "center" });
  const { left, top } = target.getBoundingClientRect();
  return [Math.round(left + 20), Math.round(top + 20)];
"""


def with_chosen_fonts(folder):
    """An environment in which a browser finds only the tests' fonts, whatever else is installed."""
    fonts = Path(folder, "fonts")
    fonts.mkdir()
    for family in (FONT, "DejaVu Serif"):
        files = subprocess.check_output(
            ["fc-list", "--format=%{file}\\n", f"{family}:width=100"], text=True
        )
        assert files, f"The browser tests need the font {family}."
        for file in map(Path, set(files.splitlines())):
            shutil.copy(file, fonts)
    (fonts / "fonts.conf").write_text(FONT_CONFIG.format(folder=fonts, font=FONT))
    return os.environ | {"FONTCONFIG_FILE": str(fonts / "fonts.conf")}


def launch_chromium(playwright, folder, text_size=16):
    return playwright.chromium.launch(
        executable_path=install.chromium(),
        args=[*QUIET, f"--blink-settings=defaultFontSize={text_size}"],
        env=with_chosen_fonts(folder),
    )


class Device:
    """What is the same in every engine. Clicks are real ones, at a place on the screen."""

    def sit_down(self, player, url):
        self.open(urljoin(url, "/rules/"))
        self.set_cookie(GUEST_COOKIE, player.token if player else "nobody")
        self.set_cookie(preferences.COOKIE, "speed=fast&forced=never")
        self.open(url)

    def has(self, selector):
        return self.run("return !!document.querySelector(arguments[0])", selector)

    def wait_for(self, selector, present=True):
        deadline = time.monotonic() + 30
        while self.has(selector) != present:
            assert time.monotonic() < deadline, f"{selector} should be there: {present}"
            time.sleep(0.02)

    def press(self, selector):
        self.wait_for(selector)
        self.click(*self.run(PRESSED_AT, selector))


class Chromium(Device):
    def __init__(self, playwright, folder, text_size):
        self.browser = launch_chromium(playwright, folder, text_size)
        self.page = self.browser.new_page(reduced_motion="reduce")

    def open(self, url):
        self.page.goto(url)

    def run(self, body, *arguments):
        return self.page.evaluate(f"all => (function () {{ {body} }})(...all)", list(arguments))

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})

    def click(self, x, y):
        self.page.mouse.click(x, y)

    def set_cookie(self, name, value):
        self.page.context.add_cookies(
            [{"name": name, "value": value, "url": urljoin(self.page.url, "/")}]
        )

    def screenshot(self, path):
        self.page.screenshot(path=path, full_page=True)

    def quit(self):
        self.browser.close()


class Selenium(Device):
    def open(self, url):
        """WebKit's driver can return before the page's scripts have run."""
        self.run("window.isOldPage = true")
        self.driver.get(url)
        deadline = time.monotonic() + 30
        while self.run("return window.isOldPage || document.readyState != 'complete'"):
            assert time.monotonic() < deadline, f"{url} did not load"
            time.sleep(0.02)

    def run(self, body, *arguments):
        return self.driver.execute_script(body, *arguments)

    def resize(self, width, height):
        for _ in range(100):
            now = self.run("return [innerWidth, innerHeight]")
            if now == [width, height]:
                return
            self._resize(width, height, now)
            time.sleep(0.01)
        raise RuntimeError(f"The viewport is {now}, not {width} by {height}.")

    def click(self, x, y):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def set_cookie(self, name, value):
        self.driver.delete_cookie(name)
        self.driver.add_cookie({"name": name, "value": value, "path": "/"})

    def screenshot(self, path):
        self.driver.save_screenshot(path)

    def quit(self):
        self.driver.quit()


class Firefox(Selenium):
    def __init__(self, folder, text_size):
        options = webdriver.FirefoxOptions()
        options.binary_location = str(install.FIREFOX)
        options.add_argument("--headless")
        options.set_preference("font.size.variable.x-western", text_size)
        options.set_preference("ui.prefersReducedMotion", 1)
        options.set_preference("ui.useOverlayScrollbars", 1)  # as on a phone
        options.set_preference("security.sandbox.content.read_path_whitelist", f"{folder}/fonts/")
        service = webdriver.FirefoxService(str(install.GECKODRIVER), env=with_chosen_fonts(folder))
        self.driver = webdriver.Firefox(options, service)
        self.driver.set_window_size(1500, 1100)

    def _resize(self, width, height, now):
        """The window won't go under 450 px, but the page inside it will."""
        sizes = f"min-width: {width}px; max-width: {width}px;"
        sizes += f"min-height: {height}px; max-height: {height}px"
        with self.driver.context(self.driver.CONTEXT_CHROME):
            self.run("gBrowser.selectedBrowser.style.cssText = arguments[0]", sizes)


class WebKit(Selenium):
    def __init__(self, folder, text_size):
        ready, announce = os.pipe()
        screen = ["Xvfb", "-displayfd", str(announce), "-screen", "0", "1600x1200x24"]
        self.screen = subprocess.Popen(screen, pass_fds=[announce], stderr=subprocess.DEVNULL)
        os.close(announce)
        with os.fdopen(ready) as display:
            environment = with_chosen_fonts(folder) | {"DISPLAY": f":{display.readline().strip()}"}
        # Without this, the browser's own toolbar keeps the window over 447 px wide.
        for version in ("gtk-3.0", "gtk-4.0"):
            Path(folder, version).mkdir(exist_ok=True)
            Path(folder, version, "gtk.css").write_text(
                "* {min-width:0; padding-left:0; padding-right:0}"
            )
            # Reduced motion, as in the other engines, so that no card is measured on its way.
            Path(folder, version, "settings.ini").write_text("[Settings]\ngtk-enable-animations=0")
        environment |= {
            "XDG_CONFIG_HOME": str(folder),
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            "NO_AT_BRIDGE": "1",
        }
        settings = Path(folder, "settings.ini")
        settings.write_text(f"[websettings]\ndefault-font-size={text_size}\n")
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(install.mini_browser())
        for argument in ("--automation", "--features=-PopoverAttribute", f"--config={settings}"):
            options.add_argument(argument)
        service = webdriver.WebKitGTKService("/usr/bin/WebKitWebDriver", env=environment)
        self.driver = webdriver.WebKitGTK(options, service)
        self.driver.command_executor.client_config.timeout = 60  # it has none of its own
        self.environment = environment

    def screenshot(self, path):
        """Of the X screen, by ImageMagick, since the driver's own sometimes never returns."""
        time.sleep(0.15)
        command = ["import", "-window", "root", "-trim", "+repage", path]
        subprocess.run(command, env=self.environment, check=True)

    def resize(self, width, height):
        """WebKit may keep a grid row's old height after a resize, so lay the page out afresh."""
        super().resize(width, height)
        self.run("const { body } = document; body.style.display = 'none'; body.offsetHeight")
        self.run("document.body.style.display = ''")

    def _resize(self, width, height, now):
        window = self.driver.get_window_size()
        if not hasattr(self, "toolbar"):
            self.toolbar = window["height"] - now[1]
        self.driver.set_window_size(width, height + self.toolbar)

    def quit(self):
        super().quit()
        self.screen.terminate()
        self.screen.wait()
