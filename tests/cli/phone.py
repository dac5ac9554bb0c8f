"""Guests in browsers, all on loopback: Chromium at a phone's size, and a stand-in for the page."""
import contextlib
import http.client
import itertools
import json
import os
import random
import shutil
import socket
import threading
import urllib.parse

import pytest
from conftest import PATIENCE, SANITIZED, wait_until

BROWSER_FLAGS = """--headless --disable-gpu --disable-quic --disable-background-networking
    --disable-component-update --disable-sync --no-first-run --disable-dev-shm-usage
    --no-proxy-server""".split()


def open_browser():
    if SANITIZED:
        pytest.skip("the pages are the same, and the tests without a browser run the code for them")
    webdriver = pytest.importorskip("selenium.webdriver")
    if not (shutil.which("chromium") and shutil.which("chromedriver")):
        pytest.skip("chromium or its driver is not installed")
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    options.accept_insecure_certs = True
    for flag in BROWSER_FLAGS + ["--no-sandbox"] * (os.geteuid() == 0):  # root cannot have it
        options.add_argument(flag)
    service = webdriver.chrome.service.Service(shutil.which("chromedriver"))
    return webdriver.Chrome(service=service, options=options)


def make_certificate(user):
    """Returns the flags that name it."""
    user.needs_programs("openssl")
    user.shell("openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 "
               "-subj /CN=host -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem")
    return "--cert cert.pem --key key.pem"


class Window:
    """Reads a page in the browser."""

    def __init__(self, browser):
        self.browser = browser

    def run(self, script, *arguments):
        return self.browser.execute_script(script, *arguments)

    def all(self, selector, expression="each.textContent"):
        return self.run(
            f"return [...document.querySelectorAll(arguments[0])].map(each => {expression})",
            selector)

    def text(self, selector):
        return self.all(selector)[0]

    def cells(self, selector):
        return set(self.all(selector, "each.closest('[data-cell]').dataset.cell"))

    def errors(self):
        return self.browser.get_log("browser")


class Phone(Window):
    """A window of its own, which is touched."""
    PLAYABLE = "[role=gridcell] [aria-disabled=false]"

    def __init__(self, browser, link, size=(390, 844), language="en", **media):
        super().__init__(browser)
        browser.switch_to.new_window("window")
        self.handle = Phone.current = browser.current_window_handle
        self.resize(*size)
        self.order("Emulation.setTouchEmulationEnabled", enabled=True)
        self.order("Emulation.setUserAgentOverride", userAgent="phone", acceptLanguage=language)
        self.order("Emulation.setEmulatedMedia", features=[
            {"name": name.replace("_", "-"), "value": value} for name, value in media.items()])
        browser.get(link)

    def use(self):
        if Phone.current != self.handle:
            self.browser.switch_to.window(self.handle)
        Phone.current = self.handle
        return self.browser

    def close(self):
        self.use().close()
        self.browser.switch_to.window(self.browser.window_handles[0])
        Phone.current = None

    def run(self, script, *arguments):
        return self.use().execute_script(script, *arguments)

    def order(self, command, **parameters):
        return self.use().execute_cdp_cmd(command, parameters)

    def resize(self, width, height, scale=1):
        self.order("Emulation.setDeviceMetricsOverride", width=width, height=height,
                   deviceScaleFactor=scale, mobile=True)

    def shown(self):
        return self.run("return document.body.innerText")

    def expect(self, text):
        wait_until(lambda: text in self.shown(), lambda: f"no {text!r} in:\n{self.shown()}")

    def middle_of(self, selector, name=""):
        """Waits for one that can be seen, and whose label or text is that, or starts with it."""
        found = []

        def is_there():
            boxes = self.all(selector, """each.checkVisibility() && [
                each.ariaLabel ?? each.textContent, each.getBoundingClientRect().toJSON()]""")
            found[:] = [each for each in boxes
                        if each and (not name or each[0].split(", ")[0].lower() == name.lower())]
            return found
        wait_until(is_there, lambda: f"no {selector} {name!r} in:\n{self.shown()}")
        box = found[0][1]
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def middle_of_cell(self, name):
        return self.middle_of(f'{self.PLAYABLE}[aria-label^="{name},"]')

    def touch(self, start, *way):
        self.order("Input.dispatchTouchEvent", type="touchStart", touchPoints=[start])
        for point in way:
            self.order("Input.dispatchTouchEvent", type="touchMove", touchPoints=[point])
        self.order("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def tap(self, *cells):
        for name in cells:
            self.touch(self.middle_of_cell(name))

    def press(self, *labels):
        for label in labels:
            self.touch(self.middle_of("button:not([aria-disabled=true], [role=gridcell] *)", label))

    def swipe(self, direction):
        start = self.middle_of(".frame")
        axis, step = "xy"[direction in ("up", "down")], -60 if direction in ("up", "left") else 60
        self.touch(start, {**start, axis: start[axis] + step})

    def type(self, selector, text):
        self.use().find_element("css selector", selector).send_keys(text + "\n")

    def labels(self, selector="[role=gridcell] button"):
        return self.all(selector, "each.ariaLabel")


class Browser:
    """Speaks to the host as the page does, by gridgames-wire(7)."""
    streams = itertools.count(1)

    def __init__(self, link, context=None, **hello):
        self.link = urllib.parse.urlsplit(link)
        self.context = context
        self.id, self.count = next(self.streams), 0
        self.data, self.messages, self.seen = b"", [], 0
        self.lock = threading.Lock()
        hello = {"version": 1, "display": "page", "interactive": True, **hello}
        self.reply = self.post({"type": "hello", **hello})
        self.socket = self.last_socket
        self.reader = threading.Thread(target=self.collect, daemon=True)
        if self.reply.status == 200:
            self.reader.start()

    def post(self, message):
        if self.context:
            connection = http.client.HTTPSConnection(self.link.netloc, context=self.context)
        else:
            connection = http.client.HTTPConnection(self.link.netloc, timeout=PATIENCE)
        with self.lock:
            connection.request("POST", f"/?stream={self.id}&count={self.count}",
                               json.dumps(message),
                               {"Authorization": f"Bearer {self.link.fragment}"})
            self.count += 1
            self.last_socket = connection.sock
            return connection.getresponse()

    def collect(self):
        try:
            for line in self.reply:
                self.data += line
                if line.strip():
                    self.messages.append(json.loads(line.removeprefix(b"data: ")))
                if line.startswith(b'data: {"type":"ping"'):
                    self.send("alive")
        except (OSError, http.client.HTTPException):  # it has been hung up on
            pass

    def hang_up(self):
        self.socket.shutdown(socket.SHUT_RDWR)

    def send(self, kind, **fields):
        return self.post({"type": kind, **fields}).status

    def of_kind(self, kind):
        return [each for each in self.messages if each["type"] == kind]

    def receive(self, *kinds):
        """The next of these kinds."""
        def has_come():
            while self.seen < len(self.messages):
                self.seen += 1
                if self.messages[self.seen - 1]["type"] in kinds:
                    return True
        wait_until(has_come, lambda: self.data[-2000:])
        return self.messages[self.seen - 1]

    def question(self):
        while (question := self.receive("ask"))["idle"]:
            pass
        return question

    def answer(self, *texts):
        for text in texts:
            self.send("line", number=self.question()["number"], text=text)

    def picture(self):
        return self.of_kind("picture")[-1]["picture"]

    def play_to_the_end(self, choose=None):
        """It agrees to whatever else it is asked, and leaves the last question open."""
        choose = choose or random.Random(1).choice
        while not (question := self.question())["last"]:
            self.send("line", number=question["number"],
                      text=choose(self.picture()["moves"]) if question["move"] else "yes")
        self.send("kept")


class Relay:
    """The network between a phone and the host. It keeps what the host sends, and can fail."""

    def __init__(self):
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self.listener.getsockname()[1]}/behind/a/proxy"
        self.port = None  # the host's
        self.sent_down = []  # for each connection
        self.loses = set()  # "up" or "down", on the connections that there are
        self.era = 0
        self.sockets = []
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self):
        with contextlib.suppress(OSError):  # it has been closed
            while True:
                phone = self.listener.accept()[0]
                host = socket.create_connection(("127.0.0.1", self.port))
                self.sockets += [phone, host]
                self.sent_down.append(bytearray())
                for way in [(phone, host, "up", bytearray()),
                            (host, phone, "down", self.sent_down[-1])]:
                    threading.Thread(target=self.carry, args=way, daemon=True).start()

    def carry(self, source, target, way, kept):
        era = self.era
        target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with contextlib.suppress(OSError):
            while chunk := source.recv(1 << 16):
                kept += chunk
                if way not in self.loses and era == self.era:
                    target.sendall(chunk)
            if era == self.era:
                target.shutdown(socket.SHUT_WR)

    def come_back(self):
        """The phone finds its connections broken, but the host is never told."""
        self.era += 1
        self.loses = set()
        for each in self.sockets[::2]:
            with contextlib.suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)

    def close(self):
        self.listener.shutdown(socket.SHUT_RDWR)
        for each in [self.listener, *self.sockets]:
            each.close()
