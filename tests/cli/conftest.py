"""Runs the staged installation as a user would, and reports to Automake in TAP."""
import fcntl
import itertools
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

LINKS = tempfile.TemporaryDirectory(prefix="gridgames.", dir="/tmp")


def linked(name, folder):
    """Commands are put together as text, so a folder such as "My Games" gets a plainer name."""
    link = Path(LINKS.name, name)
    link.symlink_to(folder)
    return link


SOURCE = linked("source", Path(__file__).resolve().parents[2])
BUILD = linked("build", Path(os.environ["TEST_STAGE"]).parent)
STAGE = str(BUILD / "stage")
# The python3 on the PATH may be a version manager's script, which takes longer than a bot's game.
PYTHON = linked("python3", sys.executable)
PATIENCE = 240  # seconds; only a guard against hanging
COMPILED = {}  # plugins, by the command that built them
SANITIZED = "ASAN_OPTIONS" in os.environ

# For a long computation that runs only code which shorter tests run too.
not_sanitized = pytest.mark.skipif(SANITIZED, reason="too long under the sanitizers")


def wait_until(condition, describe=lambda: ""):
    deadline = time.monotonic() + PATIENCE / 4
    while not condition():
        assert time.monotonic() < deadline, describe()
        time.sleep(0.02)


def lines(text):
    """Space-separated words as lines; an underscore stands for a space."""
    return "".join(word.replace("_", " ") + "\n" for word in text.split())


class User:
    """Somebody with an empty home directory, and gridgames on the PATH."""

    def __init__(self, home):
        self.home = home
        self.started = []
        self.env = {key: value for key, value in os.environ.items() if key.endswith("SAN_OPTIONS")}
        self.env.update(HOME=str(home), LC_ALL="C.UTF-8", GRIDGAMES_ROOT=STAGE)
        self.env["PATH"] = f"{self.installed('BINDIR')}:{PYTHON.parent}:{os.environ['PATH']}"
        self.env.update(PKG_CONFIG_PATH=f"{self.installed('LIBDIR')}/pkgconfig",
                        PKG_CONFIG_SYSROOT_DIR=STAGE, PKG_CONFIG_ALLOW_SYSTEM_CFLAGS="1")

    def needs(self, feature):
        if os.environ["TEST_" + feature.upper()] in ("", "no"):
            pytest.skip(f"built without {feature}")

    def needs_programs(self, *names):
        for name in names:
            if not shutil.which(name):
                pytest.skip(f"{name} is not installed")

    def needs_sandbox(self):
        """Asks bubblewrap itself, so that a fault of gridgames skips nothing."""
        self.needs("seccomp")
        self.needs_programs("bwrap")
        trial = "bwrap --unshare-all --unshare-user --ro-bind / / --tmpfs /tmp"
        if self.shell(f"{trial} --proc /proc cat /proc/thread-self/children || echo no").stdout:
            pytest.skip("this system allows no sandbox")

    def speak(self, locale, charset="UTF-8"):
        """Builds the locale, since the machine may have none."""
        self.needs("nls")
        self.needs_programs("localedef")
        if not Path("/usr/share/i18n/locales", locale).exists():
            pytest.skip("the sources of the locales are not installed")
        name = f"{locale}.{charset}"
        built = Path(STAGE, "locales", name)
        built.parent.mkdir(exist_ok=True)
        with open(f"{built}.lock", "w") as lock:  # other files of tests run at the same time
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not built.exists():
                self.shell(f"localedef --no-archive -i {locale} -f {charset} ./{name} && "
                           f"mv {name} {built}")
        self.env.update(LOCPATH=str(built.parent), LC_ALL=name)

    def installed(self, directory):
        return Path(self.env["GRIDGAMES_ROOT"] + os.environ["TEST_" + directory])

    def process_state(self, pid):
        """As a letter; "" once the process has ended."""
        self.needs_programs("ps")
        return self.shell(f"ps -o stat= -p {pid} || true").stdout.strip()[:1].strip("Z")

    def own_installation(self):
        """Switches to a copy that the test may change."""
        self.env["GRIDGAMES_ROOT"] = str(shutil.copytree(
            STAGE, self.home / "root", symlinks=True, ignore=shutil.ignore_patterns("locales")))

    def write(self, name, text):
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    def shell(self, command, stdin="", status=0):
        done = subprocess.run(
            ["bash", "-c", command], input=stdin, env=self.env, cwd=self.home, encoding="utf-8",
            errors="surrogateescape", capture_output=True, timeout=PATIENCE, start_new_session=True)
        assert done.returncode == status, done.stdout[-2000:] + done.stderr[-4000:]
        return done

    def run(self, arguments, stdin="", status=0):
        return self.shell("gridgames " + arguments, stdin, status)

    def start(self, arguments):
        self.started.append(subprocess.Popen(
            ["gridgames", *shlex.split(arguments)], env=self.env, cwd=self.home, text=True,
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
            start_new_session=True))
        return self.started[-1]

    def refusal(self, arguments, stdin=""):
        done = self.run(arguments, stdin, status=2)
        assert done.stderr.startswith("gridgames: ") and not done.stdout
        return done.stderr

    def records(self, arguments, stdin="", status=0):
        done = self.run(arguments + " --record -", stdin, status)
        return [json.loads(line) for line in done.stdout.splitlines()]

    def json(self, arguments, status=0):
        return json.loads(self.run(arguments + " --json", status=status).stdout)

    def bot(self, on_go='echo "$id $move"', first="", name="bot"):
        """Writes a shell bot, and returns its -p."""
        self.write(name, f"""{first}
            while read -r word id ms move rest; do
              case $word in gridgames) echo ready ;; go) {on_go} ;; quit) exit ;; esac
            done""")
        return "-p " + shlex.quote(f"bot=pipe:sh {shlex.quote(name)}")

    def entrant(self, name, on_go='echo "$id $move"', first=""):
        """Hands in a shell bot, to the folder "class"."""
        self.bot(on_go, f"#!/bin/sh\n{first}", f"class/{name}/run")
        (self.home / "class" / name / "run").chmod(0o755)

    def read_records(self, name):
        return [json.loads(line) for line in (self.home / name).read_text().splitlines()]

    def build_plugin(self, source, name, flags="", include=None):
        include = include or self.installed("INCLUDEDIR")
        command = f"{os.environ['TEST_CC']} -shared -fPIC -I{include} {flags} {SOURCE / source}"
        plugin = self.home / "plugins" / f"{name}.so"
        plugin.parent.mkdir(exist_ok=True)
        if command in COMPILED:
            plugin.unlink(missing_ok=True)  # a program may still have it mapped
            shutil.copy(COMPILED[command], plugin)
        else:
            self.shell(f"{command} -o plugins/{name}.so")
            COMPILED[command] = shutil.copy(plugin, f"{LINKS.name}/{len(COMPILED)}.so")
        self.env["GRIDGAMES_PLUGIN_PATH"] = str(self.home / "plugins")


class Terminal:
    """A shell in a tmux window of 80 by 24."""

    numbers = itertools.count()  # the server before may still be closing its socket

    def __init__(self, user):
        self.user = user
        self.socket = f"gridgames-{os.getpid()}-{next(self.numbers)}"
        self.tmux("new-session", "-d", "-x", "80", "-y", "24", "env PS1='$ ' bash --norc")
        self.expect("$")

    def tmux(self, *arguments):
        return subprocess.run(
            ["tmux", "-u", "-f", "/dev/null", "-L", self.socket, *arguments], check=True,
            env={**self.user.env, "SHELL": "/bin/sh"}, cwd=self.user.home, capture_output=True,
            encoding="utf-8").stdout

    def close(self):
        """Its games end first. A hang-up comes with SIGCONT, and if that reaches a program as it
        exits, LeakSanitizer waits for ever for the program to stop."""
        tty = self.tmux("display-message", "-p", "#{pane_tty}").strip()
        listing = self.user.shell(f"ps -t {tty} -o pid= -o comm= || true").stdout
        pids = re.findall(r"(\d+) \S*gridgames$", listing, re.M)
        for pid in pids:
            self.user.shell(f"kill -TERM {pid} && ps -o stat= -p {pid} | grep T && kill -CONT {pid}"
                            " || true")
        deadline = time.monotonic() + 10
        while any(map(self.user.process_state, pids)) and time.monotonic() < deadline:
            time.sleep(0.02)
        self.tmux("kill-server")

    def screen(self, *options):
        return self.tmux("capture-pane", "-p", *options)

    def keys(self, *keys):
        self.tmux("send-keys", *keys)

    def type(self, text):
        self.tmux("send-keys", "-l", text + "\r")

    def resize(self, columns, rows):
        self.tmux("resize-window", "-x", str(columns), "-y", str(rows))

    def click_at(self, x, y, button=0):
        """For a program with TERM=xterm-256color."""
        self.keys("-l", "".join(f"\033[<{button};{x + 1};{y + 1}{end}" for end in "Mm"))

    def click(self, text):
        """On the last place where the text shows."""
        rows = self.expect(text).splitlines()
        y = max(i for i, row in enumerate(rows) if text in row)
        self.click_at(rows[y].rindex(text), y)

    def click_cell(self, name, button=0):
        """Of the last grid, which is found by its letters and numbers."""
        rows = self.screen().splitlines()
        top, letters = next((i, found[-1]) for i, row in enumerate(rows)
                            if (found := list(re.finditer(r"A +B +C( +[D-Z]\b)*", row))))
        left = max(0, letters.start() - 20)
        y = next(i for i, row in enumerate(rows)
                 if i > top and re.search(rf"\b{name[1:]}\b", row[left:letters.start()]))
        self.click_at(letters.start() + letters[0].index(name[0]), y, button)

    def key_bar(self):
        return self.screen().splitlines()[-1]

    def expect(self, text):
        """Returns the screen once it has the text and has stopped changing."""
        screens = [None]

        def has_settled():
            screens.append(self.screen())
            return text in screens[-1] and screens[-1] == screens[-2]
        wait_until(has_settled, lambda: f"no {text!r} in:\n{screens[-1]}")
        return screens[-1]


@pytest.fixture
def user(tmp_path):
    somebody = User(tmp_path)
    yield somebody
    for process in somebody.started:
        process.kill()


@pytest.fixture
def terminal(user):
    user.needs_programs("tmux")
    window = Terminal(user)
    yield window
    window.close()


@pytest.fixture
def party(user):
    from party import Party  # it needs this module
    user.needs("gnutls")
    everybody = Party(user)
    yield everybody
    for window in reversed(everybody.terminals):
        window.close()


@pytest.fixture(scope="module")
def browser():
    from phone import open_browser  # it needs this module
    with open_browser() as driver:
        yield driver


reported = []


def report_in_tap(report):
    reported.append(report.nodeid)
    name = report.nodeid.replace("#", "")
    print("not ok" if report.failed else "ok", len(reported), "-", name,
          "# SKIP" if report.skipped else "")
    if report.failed:
        print("".join(f"# {line}\n" for line in str(report.longrepr).splitlines()), end="")


def pytest_configure(config):
    config.option.verbose = 0  # failed assertions look for it, and its owner is switched off


def pytest_runtest_logreport(report):
    if report.when == "call" or not report.passed:
        report_in_tap(report)


def pytest_collectreport(report):
    if report.failed:
        report_in_tap(report)


def pytest_sessionfinish():
    print(f"1..{len(reported)}")
