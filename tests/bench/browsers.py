"""Measures host --web, with sockets in place of the pages."""
import http.client
import itertools
import json
import os
import re
import select
import socket
import subprocess
import time
import urllib.request
from collections.abc import Callable
from pathlib import Path

from measuring import SEED, run, summary

LANGUAGES = ["en", "de", "es", "fr", "ja"]
GAMES = 5
IDLE_SECONDS = 30


class Page:
    """It keeps one connection for its events, and one for its messages."""
    streams = itertools.count(1)

    def __init__(self, link: str, language: str) -> None:
        address, token = link.removeprefix("http://").split("/#")
        self.headers = {"Authorization": f"Bearer {token}"}
        self.id, self.count, self.data = next(self.streams), 0, b""
        self.connection = http.client.HTTPConnection(address)
        self.post(type="hello", version=1, display="page", languages=language)
        self.events: socket.socket = self.connection.sock
        self.connection = http.client.HTTPConnection(address)

    def post(self, **message: object) -> None:
        self.connection.request("POST", f"/?stream={self.id}&count={self.count}",
                                json.dumps(message).encode(), self.headers)
        self.count += 1

    def read_until(self, pattern: bytes) -> re.Match[bytes]:
        while not (found := re.search(pattern, self.data)):
            chunk = self.events.recv(1 << 20)
            assert chunk
            self.data += chunk
        self.data = self.data[found.end():]
        return found


class Table:
    def __init__(self, game: str, spectators: int) -> None:
        command = f"gridgames host {game} -p guest -p guest --web --listen 127.0.0.1:0"
        with open("shown", "w") as shown:
            self.host = subprocess.Popen(
                command.split(), stdin=subprocess.DEVNULL, stdout=shown,
                env={**os.environ, "HOME": os.getcwd(), "XDG_STATE_HOME": "", "LC_ALL": "C.UTF-8"})
        while len(links := re.findall(r"http://\S+#\w{22}", Path("shown").read_text())) < 3:
            time.sleep(0.05)
        self.link = links[0]
        self.seats = [Page(link, "en") for link in links[:2]]
        self.pages = self.seats + [Page(links[2], LANGUAGES[i % len(LANGUAGES)])
                                   for i in range(spectators)]
        for page in self.pages:
            page.read_until(b'"length":0}')

    def time_move(self, length: int, seat: int, move: str) -> float:
        """Milliseconds until every page has the picture that follows."""
        mover = self.seats[seat - 1]
        number = mover.read_until(rb'"ask","number":(\d+),"text":"[^"]*","move":true')[1]
        time.sleep(0.03)
        started = time.monotonic()
        mover.post(type="line", number=int(number), text=move)
        for page in self.pages:
            page.read_until(b'"length":%d}' % length)
        delay = 1000 * (time.monotonic() - started)
        mover.connection.getresponse().read()
        return delay

    def cpu(self) -> float:
        return int(Path(f"/proc/{self.host.pid}/schedstat").read_text().split()[0]) / 1e9

    def idle_percent(self) -> float:
        """The seats answer each heartbeat, as the page does."""
        started, cpu = time.monotonic(), self.cpu()
        while time.monotonic() - started < IDLE_SECONDS:
            ready = select.select([page.events for page in self.pages], [], [], 1)[0]
            for page in self.pages:
                if page.events in ready and page.events.recv(1 << 20) and page in self.seats:
                    page.post(type="alive")
                    page.connection.getresponse().read()
        return 100 * (self.cpu() - cpu) / (time.monotonic() - started)

    def close(self) -> None:
        self.host.terminate()
        self.host.wait()


def delays(game: str, spectators: int) -> list[float]:
    records = run(f"gridgames match {game} -p random -p random -n {GAMES} --seed {SEED} "
                  "-c bench.ini --record -", quietly=True).output.splitlines()
    found = []
    for moves in [json.loads(record)["moves"][:60] for record in records]:
        table = Table(game if game == "reversi" else f"{game} first={moves[0][0]}", spectators)
        found += [table.time_move(length, *move[:2]) for length, move in enumerate(moves, 1)]
        table.close()
    return found


def browsers() -> None:
    for game in ["tictactoe", "reversi", "gomoku", "battleship-classic"]:
        for spectators in [0, 50]:
            times = delays(game, spectators)
            print(f"{game}, {spectators} spectators, {len(times)} moves: {summary(times)} ms, "
                  f"the slowest {max(times):.1f}", flush=True)
    for spectators in [0, 50]:
        table = Table("gomoku", spectators)
        print(f"idle with {spectators} spectators: {table.idle_percent():.3f}% of a core")
        request = urllib.request.Request(table.link, headers={"Accept-Language": "ja"})
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as page:
            print(f"the page: {len(page.read())} bytes")
        table.close()


PARTS: list[Callable[[], None]] = [browsers]
