"""Each promise of the sandbox: a bot breaks it with --sandbox=no, and cannot with the sandbox."""
import errno
import os
import re
import shlex
import shutil
import signal
import socket
import subprocess
import uuid
from pathlib import Path

import pytest
from conftest import wait_until

MATCH = "match tictactoe -n 1 --seed 1 --timeout 60000 --entrants class"
REPLY = 'echo "$id $move"'
SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin"
either_way = pytest.mark.parametrize("sandbox", ["yes", "no"])


@pytest.fixture(autouse=True)
def sandbox_works(user):
    user.needs_sandbox()


def system_program(name):
    return shutil.which(name, path=SYSTEM_PATH) or pytest.skip(f"{name} is not installed")


def tries(deed):
    return f"if ({deed}) >/dev/null 2>&1 </dev/null; then echo could; else echo failed; fi >&2"


def could(user, command):
    records = user.records(f"{command} --log log")
    log = (user.home / "log").read_text()
    assert records[0]["end"] == "rules" and ("! could" in log) != ("! failed" in log)
    return "! could" in log


def can(user, deed, options):
    user.entrant("nosy", first=tries(deed))
    user.entrant("other", first="# a secret")
    return could(user, f"{MATCH} {options}")


@either_way
@pytest.mark.parametrize("deed", [
    "grep secret ../other/run", "grep secret {home}/class/other/run", "ls {home}/class/other",
    "grep secret {home}/.diary", "grep secret ~/.diary", "test -f {home}/log", "grep secret link",
    "env | grep a.secret", "cat /proc/*/environ | grep -a a.secret",
    "cat /proc/*/cmdline | grep -a -e --see[d]", "touch new", "echo >> run",
    "head -c 80000000 /dev/zero > ~/large"])
def test_files_variables_and_the_seed(user, sandbox, deed):
    user.write(".diary", "a secret")
    user.env["WORD"] = "a secret"
    user.write("class/nosy/notes", "")
    (user.home / "class/nosy/link").symlink_to(user.home / ".diary")
    assert can(user, deed.format(home=user.home), f"--sandbox={sandbox}") == (sandbox == "no")


@pytest.mark.parametrize("deed", ["cat run", "echo > /tmp/a && cat /tmp/a && mktemp", "ls /usr/bin",
                                  "head -c 30000000 /dev/urandom > ~/a", "cat {home}/shared/a"])
def test_what_a_bot_may_do(user, deed):
    user.write("shared/a", "")
    assert can(user, deed.format(home=user.home), "--share shared")


def said_at_start(user, command, options=""):
    user.entrant("bot", first=f"{{ {command}; }} >&2")
    user.run(f"{MATCH} -p random --log log {options}")
    return re.findall(r"^bot ! (.*)", (user.home / "log").read_text(), re.M)


def test_a_bot_has_a_made_up_user_and_host(user):
    user.write("class/bot/ask.py", "import getpass, socket\nprint(getpass.getuser(), "
               "*map(socket.gethostbyname, ['localhost', socket.gethostname()]))")
    command = f"whoami; id -gn; {system_program('python3')} ask.py; cut -d: -f1 /etc/passwd"
    assert said_at_start(user, command) == ["bot", "bot", "bot 127.0.0.1 127.0.0.1", "bot",
                                            "nobody"]


@pytest.mark.parametrize("program, name, source, flags", [
    ("fpc", "a.pas", "uses sysutils; begin writeln(IntToStr(42)) end.", "-FE/tmp"),
    ("cobc", "a.cob", 'IDENTIFICATION DIVISION. PROGRAM-ID. a. PROCEDURE DIVISION. DISPLAY "42".\n',
     "-x -free -o /tmp/a")], ids=["Pascal", "COBOL"])
def test_compilers_find_their_settings(user, program, name, source, flags):
    user.write(f"class/bot/{name}", source)
    assert said_at_start(user, f"{system_program(program)} {flags} {name} && /tmp/a")[-1] == "42"


@pytest.mark.parametrize("store", ["/nix/store", "/gnu/store"])
def test_programs_in_a_store_are_found(user, store):
    user.write("store/a/bin/greet", "#!/bin/sh\necho hello").chmod(0o755)
    (user.home / "profile").symlink_to(f"{store}/a")
    user.entrant("bot", first="greet >&2")
    system = " ".join(f"--dev-bind-try {shlex.quote(str(path))} {shlex.quote(str(path))}"
                      for path in Path("/").iterdir() if path.name not in ("nix", "gnu"))
    user.shell(f"PATH=$PWD/profile/bin:$PATH bwrap {system} --ro-bind store {store} "
               f"gridgames {MATCH} -p random --log log")
    assert "bot ! hello" in (user.home / "log").read_text()


@either_way
def test_what_a_bot_writes_stays_in_the_sandbox(user, sandbox):
    can(user, f"mkdir -p {user.home} && touch {user.home}/dropped", f"--sandbox={sandbox}")
    assert (user.home / "dropped").exists() == (sandbox == "no")


@either_way
@pytest.mark.parametrize("secret", ["games", "class/other/run"])
def test_a_shared_folder_shows_no_record_and_no_entrant(user, sandbox, secret):
    user.entrant("nosy", first=tries(f"grep . {user.home}/{secret}"))
    user.entrant("other")
    for games in 1, 2:
        user.run(f"{MATCH} -n {games} --sandbox={sandbox} --share . --record games --log log")
    assert ("! could" in (user.home / "log").read_text()) == (sandbox == "no")


@pytest.mark.parametrize("folder, options", [("shared", "--share shared"), ("class/bot", "")])
def test_no_file_of_the_run_shows(user, folder, options):
    for name in ["g[1].waiting", "errors"]:
        user.write(f"{folder}/{name}", "secret\n")
    user.write(f"{folder}/notes", "public\n")
    place = user.home / folder if options else "."
    assert said_at_start(user, f"cat {place}/[egn]* 2>&-",
                         f"{options} --record '{folder}/g[1]' 2>>{folder}/errors") == ["public"]


def test_an_entrant_that_is_a_link_is_hidden_where_it_lies(user):
    user.entrant("other")
    user.shell("mkdir tools && mv class/other tools && ln -s ../tools/other class")
    user.entrant("nosy", first=tries(f"cat {user.home}/tools/other/run"))
    assert not could(user, f"{MATCH} --share tools")


@either_way
@pytest.mark.parametrize("deed, is_own", [("cat mine/notes", True), ("cat theirs/notes", False)])
def test_a_bot_of_the_command_line_has_the_folder_that_it_names(user, sandbox, deed, is_own):
    user.write("mine/notes", "")
    user.write("theirs/notes", "")
    bot = user.bot(first=tries(deed), name="mine/bot")
    assert could(user, f"match tictactoe -n 1 -p random {bot} --sandbox={sandbox}") == (
        is_own or sandbox == "no")


@either_way
def test_other_processes(user, sandbox):
    user.started.append(subprocess.Popen(["sleep", "300"]))
    assert can(user, f"kill -0 {user.started[0].pid}", f"--sandbox={sandbox}") == (sandbox == "no")


@either_way
@pytest.mark.parametrize("kind", ["loopback", "abstract", "file"])
def test_the_network(user, sandbox, kind):
    family, address = {"loopback": ("AF_INET", ("127.0.0.1", 0)),
                       "abstract": ("AF_UNIX", f"\0{uuid.uuid4()}"),
                       "file": ("AF_UNIX", f"/tmp/{uuid.uuid4()}")}[kind]
    with socket.socket(getattr(socket, family)) as server:
        server.bind(address)
        server.listen()
        user.write("class/nosy/call.py", "import socket\n"
                   f"socket.socket(socket.{family}).connect({server.getsockname()!r})")
        has_called = can(user, f"{system_program('python3')} call.py", f"--sandbox={sandbox}")
    if kind == "file":
        os.unlink(address)
    assert has_called == (sandbox == "no")


def processes_with(user, mark):
    """Their states by their numbers."""
    user.needs_programs("ps")
    rows = [row.split() for row in user.shell("ps -ww -eo pid=,stat=,args=").stdout.splitlines()]
    return {int(row[0]): row[1][0] for row in rows if row[-1] == mark}


@either_way
@pytest.mark.parametrize("start", ["", "setsid"])
@pytest.mark.parametrize("thought", [":", "kill -CONT 0"])
def test_no_thinking_on_the_opponents_time(user, sandbox, start, thought):
    mark, waiting = str(uuid.uuid4()), str(uuid.uuid4())
    user.entrant("a", first=f"{start} sh -c ': > ~/began; while :; do {thought}; done' {mark} &\n"
                            "until [ -e ~/began ]; do sleep 0.01; done")
    user.entrant("b", f"sh -c 'sleep 300; :' {waiting}")
    host = user.start(f"{MATCH} --sandbox={sandbox}")
    try:
        wait_until(lambda: processes_with(user, waiting))
        wait_until(lambda: [*processes_with(user, mark).values()] == ["TR"[sandbox == "no"]])
        host.kill()
        if sandbox == "yes" or not start:
            wait_until(lambda: not processes_with(user, mark))
        assert bool(processes_with(user, mark)) == (sandbox == "no" and start == "setsid")
    finally:
        for started_by_the_bot in processes_with(user, mark):
            os.kill(started_by_the_bot, signal.SIGKILL)


def fault_of(user, on_go, options):
    user.entrant("bot", f"[ $id = 1 ] && {{ {on_go}; }}; {REPLY}")
    fault = user.records(f"{MATCH} -p random {options}")[0].get("fault")
    return fault and f"{fault['reason']}: {fault['detail']}"


def holds(megabytes):
    return (f"{system_program('python3')} -c "
            f"'import time; held = bytes([1]) * ({megabytes} << 20); time.sleep(0.5)'")


@either_way
def test_the_usual_memory_limit(user, sandbox):
    assert fault_of(user, holds(600), f"--sandbox={sandbox}") == (
        "crash: held more than 512 MB of memory" if sandbox == "yes" else None)


@either_way
@pytest.mark.parametrize("processes", [1, 4])
def test_memory_counts_for_all_processes_together(user, sandbox, processes):
    on_go = f"({holds(40)} &) | cat & " * processes + "wait"
    assert fault_of(user, on_go, f"--sandbox={sandbox} --memory 100") == (
        "crash: held more than 100 MB of memory" if processes == 4 else None)


@either_way
@pytest.mark.parametrize("count", [20, 100])
def test_the_bound_on_processes(user, sandbox, count):
    on_go = f"for each in $(seq {count}); do sleep 60 & done; sleep 0.2"
    assert fault_of(user, on_go, f"--sandbox={sandbox}") == (
        "crash: had more than 64 processes or 512 threads"
        if (sandbox, count) == ("yes", 100) else None)


LANGUAGES = {
    "python3": ("bot.py", "exec python3 bot.py", """import sys
for line in sys.stdin:
    word, *rest = line.split()
    if word in ("gridgames", "go"):
        print(f"{rest[0]} {rest[2]}" if word == "go" else "ready", flush=True)"""),
    "cc": ("bot.c", "cc bot.c -o /tmp/bot && exec /tmp/bot", r"""#include <stdio.h>
int main(void) {
    char line[9999], id[99], move[99];
    for (puts("ready"); !fflush(stdout) && fgets(line, sizeof line, stdin);)
        if (sscanf(line, "go %s %*s %s", id, move) == 2) printf("%s %s\n", id, move);
}"""),
    "javac": ("Bot.java", "exec java Bot.java", """class Bot {
    static byte[] garbage;
    public static void main(String[] none) {
        System.out.println("ready");
        for (var input = new java.util.Scanner(System.in); input.hasNextLine();) {
            String[] words = input.nextLine().split(" ");
            for (int i = 0; i < 30; i++) garbage = new byte[1 << 20];
            if (words[0].equals("go")) System.out.println(words[1] + " " + words[3]);
        }
    }
}"""),
    "node": ("bot.js", "exec node bot.js", """console.log("ready");
require("readline").createInterface({input: process.stdin}).on("line", line => {
    const [word, id, , move] = line.split(" ");
    if (word == "go") console.log(id, move);
});"""),
}


@pytest.mark.parametrize("program", LANGUAGES)
def test_the_usual_languages_run_in_256_megabytes(user, program):
    system_program(program)
    name, command, source = LANGUAGES[program]
    user.write(f"class/bot/{name}", source)
    user.write("class/bot/run", command)
    user.entrant("shell")
    records = user.records(f"{MATCH} --memory 256 -n 6")
    assert [record.get("fault") for record in records] == [None] * 6


@either_way
def test_garbage_is_collected_before_the_limit(user, sandbox):
    user.write("class/bot/waste.js", "const kept = [];\nfor (let i = 0; i < 2000; i++)\n"
                                     "    kept[i % 250] = new Array(1 << 15).fill(i);")
    on_go = f"[ $GRIDGAMES_MEMORY = 256 ] && {system_program('node')} waste.js || exit"
    assert fault_of(user, on_go, f"--sandbox={sandbox} --memory 256") is None


CALLS_OF_32_BITS = r"""#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <unistd.h>
#define TRY(...) fprintf(stderr, " %d", syscall(__VA_ARGS__) < 0 ? errno : 0)
int main(void) {
    enum { SHMGET = 23, VERSION = 1 << 16 };
    pid_t group = getpgrp();
    if (fork() == 0) _exit(setsid() < 0 || getpgrp() == group || fputs("left", stderr));
    syscall(SYS_waitpid, -1, 0, 0);
    fputs("errors", stderr);
    TRY(SYS_shmget, 0, 0, 0); TRY(SYS_ipc, SHMGET, 0, 0, 0);
    TRY(SYS_ipc, SHMGET | VERSION, 0, 0, 0);
    TRY(SYS_timer_create, 0, 0, 0); TRY(SYS_memfd_create, "", 0);
    TRY(SYS_fcntl64, 0, F_SETSIG, SIGCONT); TRY(SYS_unshare, CLONE_NEWUSER);
    fputs("\n", stderr);
}"""


def test_a_32_bit_program_runs_under_the_same_filter(user):
    user.write("calls.c", CALLS_OF_32_BITS)
    user.entrant("bot", first="./calls || exit")
    if user.shell(f"{system_program('gcc')} -m32 calls.c -o class/bot/calls && class/bot/calls "
                  "|| echo no").stdout:
        pytest.skip("this system has no programs for 32-bit x86")
    user.run(f"{MATCH} -p random --log log")
    errors = [errno.ENOSYS] * 5 + [errno.EINVAL, errno.EPERM]
    assert f"bot ! errors {' '.join(map(str, errors))}\n" in (user.home / "log").read_text()


@pytest.mark.parametrize("made_in", ["class/bot", "Ann Lee"])
def test_a_venv_works_wherever_it_was_made(user, made_in):
    user.shell(f"{system_program('python3')} -m venv --without-pip '{made_in}/env'")
    (packages,) = (user.home / made_in).glob("env/lib/*/site-packages")
    user.write(packages / "installed.py", "")
    user.write(packages / "project.pth", f"{user.home}/{made_in}/src\n")
    user.write(f"{made_in}/src/mine.py", "")
    user.write(f"{made_in}/env/bin/tool", f"#!{user.home}/{made_in}/env/bin/python\n"
                                          "import installed\nprint('tool')").chmod(0o755)
    user.shell(f"[ -d class ] || {{ mkdir class && mv '{made_in}' class/bot; }}")
    said = said_at_start(user, ". env/bin/activate; tool; python -c "
                               "'import installed, mine; print(installed.__file__)'")
    assert said[0] == "tool" and said[1].endswith("installed.py") and str(user.home) not in said[1]


@pytest.mark.parametrize("first, fault", [
    ("", None), ("echo > notes || exit 3", "Read-only file system"),
    ("cat {home}/class/me/run >&2 || exit 3", "No such file")])
def test_a_rehearsal_has_the_verdict_of_the_contest(user, first, fault):
    user.entrant("me", first=first.format(home=user.home))
    run = user.home / "class/me/run"
    run.write_bytes(run.read_bytes().replace(b"\n", b"\r\n"))
    run.chmod(0o644)
    done = user.shell("cd class/me && gridgames check tictactoe -n 2 -p pipe:./run --sandbox",
                      status=1 if fault else 0)
    (record,) = user.records(f"{MATCH} -p random")
    if fault:
        assert fault in done.stderr and fault in record["fault"]["stderr"]
    else:
        assert record["end"] == "rules"


def test_a_bubblewrap_that_cannot_bound_a_folder(user):
    if user.shell("unshare -Urm true || echo no").stdout:
        pytest.skip("only bubblewrap may make namespaces")
    user.write("bin/bwrap", f"""#!/bin/sh
        case " $* " in *" --size "*) echo 'bwrap: Unknown option --size' >&2; exit 1 ;; esac
        exec {shutil.which('bwrap')} "$@" """).chmod(0o755)
    user.env["PATH"] = f"{user.home}/bin:{user.env['PATH']}"
    command = "head -c 80000000 /dev/zero 2>&- >/tmp/a; wc -c </tmp/a; test -e /sys || echo none"
    assert said_at_start(user, command) == [str(64 << 20), "none"]


@pytest.mark.parametrize("bwrap, cause", [
    (None, "Install the package bubblewrap"),
    ("echo 'bwrap: setting up uid map: Permission denied' >&2; exit 1", "user namespaces")])
def test_without_a_sandbox_nothing_is_run(user, bwrap, cause):
    user.entrant("bot", first=f": > {user.home}/ran")
    if bwrap:
        user.write("bin/bwrap", f"#!/bin/sh\n{bwrap}").chmod(0o755)
    command = f"PATH=$PWD/bin:{user.installed('BINDIR')} gridgames {MATCH} -p random --record r"
    errors = user.shell(command, status=1).stderr
    assert cause in errors and "--sandbox=no" in errors and ("uid map" in errors) == bool(bwrap)
    assert not (user.home / "ran").exists() and not (user.home / "r").exists()
    user.shell(command + " --sandbox=no")
    assert (user.home / "ran").exists()


def test_a_bot_that_gridgames_does_not_start_is_refused(user):
    assert "cannot be confined" in user.refusal("match tictactoe -p pipe:- -p random --sandbox")
