"""Hosts, guests and stand-ins for either, all on loopback. OpenSSL is the independent peer."""
import json
import re
import shlex
import subprocess
import threading

from conftest import Terminal, User, wait_until

LOOPBACK = "--listen 127.0.0.1:0"


def invitations_in(text):
    return re.findall(r"gridgames join (127\.0\.0\.1:\d+/[-\w]{19})", text)


def key_options(code):
    code = code.replace("-", "")
    return f"-tls1_3 -psk {code.encode().hex()} -psk_identity gridgames-{code[0]}"


class Program:
    """It runs between pipes, and all that it prints is collected."""

    def __init__(self, user, command):
        self.process = subprocess.Popen(
            shlex.split(command), env=user.env, cwd=user.home, stdin=subprocess.PIPE,
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, start_new_session=True, bufsize=0)
        user.started.append(self.process)
        self.data = bytearray()
        self.seen = 0
        self.reader = threading.Thread(target=self.collect, daemon=True)
        self.reader.start()

    def collect(self):
        while chunk := self.process.stdout.read(1 << 16):
            self.data += chunk

    @property
    def text(self):
        return self.data.decode(errors="replace")

    def write(self, data):
        try:
            self.process.stdin.write(data)
        except BrokenPipeError:  # it has been hung up on, which the test will look at
            pass

    def type(self, *texts):
        self.write("".join(text + "\n" for text in texts).encode())

    def expect(self, text):
        """Returns what has come since the last call, up to and with the text."""
        wanted, start = text.encode(), self.seen
        wait_until(lambda: self.data.find(wanted, start) >= 0,
                   lambda: f"no {text!r} in:\n{self.text[-2000:]}")
        self.seen = self.data.find(wanted, start) + len(wanted)
        return self.data[start:self.seen].decode(errors="replace")

    def end(self, status=0):
        wait_until(lambda: self.process.poll() is not None, lambda: self.text[-2000:])
        self.reader.join()
        assert status in (None, self.process.returncode), self.text[-2000:]
        return self.text


class Host(Program):
    def __init__(self, user, arguments):
        super().__init__(user, "gridgames " + arguments)
        self.invitations = invitations_in(self.expect("..."))  # in any language
        self.links = re.findall(r"https?://\S+/#\w+", self.text)
        self.invitation = self.invitations[0]
        self.port = int(re.search(r":(\d+)/", self.invitation)[1])


class Peer(Program):
    """Speaks the wire format by hand."""

    def send(self, kind, **fields):
        self.type(json.dumps({"type": kind, **fields}))

    def messages(self):
        return [json.loads(line) for line in self.text.split("\n")[:-1] if line.startswith("{")]

    def receive(self, kind):
        """The next of this kind."""
        start = f'{{"type":"{kind}"'
        self.expect(start)
        return json.loads(start + self.expect("\n"))

    def answer(self, text):
        """The next question that is for this guest."""
        while (question := self.receive("ask"))["idle"]:
            pass
        self.send("line", number=question["number"], text=text)


class Party:
    """The user hosts. Each friend has another home."""

    def __init__(self, user):
        self.user = user
        self.friends = {}
        self.terminals = []

    def friend(self, name="friend"):
        if name not in self.friends:
            (self.user.home / name).mkdir()
            self.friends[name] = User(self.user.home / name)
            self.friends[name].started = self.user.started
        return self.friends[name]

    def terminal(self, user):
        user.needs_programs("tmux")
        self.terminals.append(Terminal(user))
        return self.terminals[-1]

    def host(self, arguments):
        return Host(self.user, f"host {arguments} {LOOPBACK}")

    def host_on_web(self, arguments):
        self.user.needs("web")
        return self.host(arguments + " --web")

    def join(self, invitation, options="", name="friend"):
        return Program(self.friend(name), f"gridgames join {invitation} {options}")

    def connect(self, invitation):
        self.user.needs_programs("openssl")
        address, code = invitation.split("/")
        return Peer(self.user, f"openssl s_client -quiet -connect {address} {key_options(code)}")

    def join_by_hand(self, invitation, **hello):
        peer = self.connect(invitation)
        peer.send("hello", **{"version": 1, "display": "screen", "interactive": False, **hello})
        assert peer.receive("welcome")["version"] == 1
        return peer

    def host_by_hand(self):
        """Returns the peer, and an invitation to it."""
        self.user.needs_programs("openssl")
        code = "2ABC-DEFG-HJKM-NPQR"
        peer = Peer(self.user, "stdbuf -oL openssl s_server -nocert -naccept 1 "
                               f"-accept 127.0.0.1:0 {key_options(code)}")
        peer.expect("ACCEPT ")
        address = peer.expect("\n").strip()
        return peer, f"{address}/{code}"

    def at_terminals(self, arguments, *guest_options, before=""):
        """Returns the host's terminal, and then each guest's."""
        windows = [self.terminal(self.user)]
        windows[0].type(f"gridgames host {arguments} {LOOPBACK}; echo status $?")
        self.invitations = invitations_in(windows[0].expect("to join..."))
        for number, options in enumerate(guest_options):
            windows.append(self.terminal(self.friend("friend" + "s" * number)))
            windows[-1].type(f"{before} gridgames join {self.invitations[number]} {options}; "
                             "echo status $?")
        return windows
