"""Headless Chromium and Firefox, with real clicks and keys, and with their networking off.

Each is driven by its own protocol, which is JSON on a socket, so neither needs a driver program.
"""

import json
import os
import socket
import subprocess
from contextlib import contextmanager

from support.terminals import TIMEOUT, eventually, running


class Browser:
    def __init__(self, connection):
        connection.settimeout(TIMEOUT)
        self.connection, self.answers = connection, connection.makefile("rb")

    def run(self, script):
        """Run the body of an async function in the page, and return its result."""
        return self.evaluate(
            f"(async (byId) => {{ {script} }})((id) => document.getElementById(id))"
        )

    def wait_until(self, condition):
        eventually(lambda: self.run(f"return {condition}"), lambda: condition)

    def click(self, element_id):
        x, y = self.run(
            f"byId('{element_id}').scrollIntoView({{block: 'nearest'}});"
            f"const box = byId('{element_id}').getBoundingClientRect();"
            "return [box.x + box.width / 2, box.y + box.height / 2]"
        )
        self.click_at(int(x), int(y))

    def read_until(self, end):
        data = bytearray()
        while (byte := self.answers.read(1)) != end:
            assert byte, "the browser has gone"
            data += byte
        return data


COSTLY_IN_CHROMIUM = [
    # Parts of its own window that it would load as pages.
    "InitialWebUI",
    "PreloadTopChromeWebUI",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxPopup",
    "WebUIReloadButton",
    # New frames and processes for each page.
    "BackForwardCache",
    "ProactivelySwapBrowsingInstance",
    "RenderDocument",
    "SpareRendererForSitePerProcess",
]


class Chromium(Browser):
    """By the DevTools protocol, on descriptors 3 and 4."""

    program = "chromium"
    session = None

    @classmethod
    @contextmanager
    def started(cls, profile):
        flags = [
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--no-startup-window",
            f"--disable-features={','.join(COSTLY_IN_CHROMIUM)}",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--host-resolver-rules=MAP * ^NOTFOUND",
            "--remote-debugging-pipe",
            f"--user-data-dir={profile}",
            *(["--no-sandbox"] if os.geteuid() == 0 else []),
        ]
        command = ["sh", "-c", 'exec "$@" 3<&0 4>&0', "sh", cls.program, *flags]
        ours, theirs = socket.socketpair()
        with ours, theirs, running(command, stdin=theirs):
            browser = cls(ours)
            target = browser.send("Target.createTarget", url="about:blank")
            attached = browser.send("Target.attachToTarget", **target, flatten=True)
            browser.session = attached["sessionId"]
            browser.send("Page.enable")
            yield browser

    def send(self, method, **params):
        session = {"sessionId": self.session} if self.session else {}
        message = {"id": 1, "method": method, "params": params, **session}
        self.connection.sendall(json.dumps(message).encode() + b"\0")
        while "id" not in (answer := json.loads(self.read_until(b"\0"))):
            pass  # Events have no id.
        assert "error" not in answer, answer
        return answer["result"]

    def open(self, path):
        self.run("window.isOld = true")
        self.send("Page.navigate", url=path.as_uri())
        self.wait_until("!window.isOld && document.readyState === 'complete'")

    def evaluate(self, expression):
        options = {"awaitPromise": True, "returnByValue": True}
        answer = self.send("Runtime.evaluate", expression=expression, **options)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def click_at(self, x, y):
        for kind in ("mousePressed", "mouseReleased"):
            self.send("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def press(self, key, repeats=0):
        typed = {"key": key, "text": key if len(key) == 1 else ""}
        for count in range(1 + repeats):
            self.send("Input.dispatchKeyEvent", type="keyDown", autoRepeat=count > 0, **typed)
        self.send("Input.dispatchKeyEvent", type="keyUp", key=key)

    def paste(self):
        self.send("Input.dispatchKeyEvent", type="keyDown", commands=["paste"])

    def resize(self, width, height):
        size = {"width": width, "height": height, "deviceScaleFactor": 1}
        self.send("Emulation.setDeviceMetricsOverride", **size, mobile=width < 1000)

    def prefer_reduced_motion(self, is_preferred):
        value = "reduce" if is_preferred else "no-preference"
        features = [{"name": "prefers-reduced-motion", "value": value}]
        self.send("Emulation.setEmulatedMedia", features=features)


FIREFOX_PREFERENCES = {
    "marionette.port": 0,  # It takes a free port on loopback, and writes that into the profile.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "app.normandy.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "browser.newtabpage.enabled": False,
    "browser.startup.page": 0,
    # The rest spare it processes and work that no test needs.
    "fission.autostart": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "browser.tabs.remote.separatePrivilegedContentProcess": False,
    "browser.sessionhistory.max_total_viewers": 0,
    "extensions.webextensions.remote": False,
    "network.process.enabled": False,
    "places.history.enabled": False,
    "browser.aboutwelcome.enabled": False,
    "browser.ml.enable": False,
    "browser.newtab.preload": False,
    "browser.newtabpage.activity-stream.feeds.system.topsites": False,
    "browser.pagethumbnails.capturing_disabled": True,
    "browser.preonboarding.enabled": False,
    "browser.sessionstore.interval": 9999999,
    "browser.translations.enable": False,
    "browser.urlbar.quicksuggest.enabled": False,
    "extensions.enabledScopes": 0,
    "extensions.formautofill.addresses.enabled": False,
    "extensions.formautofill.creditCards.enabled": False,
    "layers.gpu-process.enabled": False,
    "media.rdd-process.enabled": False,
    "messaging-system.rsexperimentloader.enabled": False,
    "reader.parse-on-load.enabled": False,
    "toolkit.cosmeticAnimations.enabled": False,
}
WEBDRIVER_KEYS = {"ArrowLeft": "\ue012", "ArrowRight": "\ue014", "Control": "\ue009"}


class Firefox(Browser):
    """By Marionette, whose messages each follow their length and a colon."""

    program = "firefox-esr"

    @classmethod
    @contextmanager
    def started(cls, profile):
        lines = (f"user_pref({json.dumps(pair)[1:-1]});\n" for pair in FIREFOX_PREFERENCES.items())
        (profile / "user.js").write_text("".join(lines))
        flags = ["--headless", "--no-remote", "--marionette", "--remote-allow-system-access"]
        # Without the second variable, Firefox ignores the preference for its settings server.
        env = {**os.environ, "HOME": str(profile), "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
        command = [cls.program, *flags, "--profile", profile]
        with running(command, env=env, stdout=subprocess.DEVNULL):
            file = profile / "MarionetteActivePort"
            port = eventually(lambda: file.exists() and file.read_text())
            with socket.create_connection(("127.0.0.1", int(port))) as connection:
                browser = cls(connection)
                browser.receive()  # Its greeting.
                browser.send("WebDriver:NewSession")
                yield browser

    def receive(self):
        return json.loads(self.answers.read(int(self.read_until(b":"))))

    def send(self, command, **parameters):
        message = json.dumps([0, 1, command, parameters]).encode()
        self.connection.sendall(b"%d:%b" % (len(message), message))
        _, _, error, result = self.receive()
        assert not error, error
        return result

    def open(self, path):
        self.send("WebDriver:Navigate", url=path.as_uri())

    def evaluate(self, expression):
        return self.send("WebDriver:ExecuteScript", script=f"return {expression}", args=[])["value"]

    def evaluate_outside_the_page(self, expression):
        self.send("Marionette:SetContext", value="chrome")
        self.evaluate(expression)
        self.send("Marionette:SetContext", value="content")

    def act(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self.send("WebDriver:PerformActions", actions=[source])

    def click_at(self, x, y):
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.act("pointer", [{"type": "pointerMove", "x": x, "y": y}, *presses])

    def hold(self, *keys):
        """Press the keys in turn, and then let go. A key that is already down repeats."""
        self.act("key", [{"type": "keyDown", "value": WEBDRIVER_KEYS.get(k, k)} for k in keys])
        self.send("WebDriver:ReleaseActions")

    def press(self, key, repeats=0):
        self.hold(*[key] * (1 + repeats))

    def paste(self):
        self.hold("Control", "v")

    def resize(self, width, height):
        # A window cannot be as narrow as a phone, but the page's box inside it can.
        style = f"min-width: {width}px; max-width: {width}px;"
        style += f"min-height: {height}px; max-height: {height}px"
        self.evaluate_outside_the_page(f"void (gBrowser.selectedBrowser.style = '{style}')")

    def prefer_reduced_motion(self, is_preferred):
        self.evaluate_outside_the_page(
            f"Services.prefs.setIntPref('ui.prefersReducedMotion', {int(is_preferred)})"
        )
