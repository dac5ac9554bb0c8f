"""The protocol, bots that misbehave, and the installed examples."""
import json
import os
import re
import signal
import time

import pytest
from conftest import SOURCE, lines, wait_until

MATCH = "match tictactoe -n 2 --seed 1 -p random"
REPLY = 'echo "$id $move"'


@pytest.mark.parametrize("on_go", [
    f"head -c 1000000 /dev/zero | tr '\\0' x >&2; {REPLY}",
    f"{REPLY}; {REPLY}",
    'printf "%s %s\\r\\n" "$id" "$(echo "$move" | tr A-C a-c)"',
    'for part in "$id" " " "${move%?}" "${move#?}"; do printf %s "$part"; sleep 0.01; done; echo',
    f"echo; echo '# thinking'; echo info depth 3; {REPLY}",
], ids=["floods stderr", "replies twice", "CRLF, lower case", "a byte at a time", "chatter"])
def test_what_a_bot_gets_away_with(user, on_go):
    records = user.records(f"{MATCH} {user.bot(on_go)} --timeout 60000")
    assert [record["end"] for record in records] == ["rules", "rules"]


@pytest.mark.parametrize("on_go, timeout, reason, message", [
    ("yes info", 200, "timeout", "no reply in 200 ms"),
    ("yes", 60000, "protocol", "not ID MOVE"),
    ("yes | tr -d '\\n'", 60000, "protocol", "more than 65536 bytes"),
    (f"sleep 30; {REPLY}", 100, "timeout", "flush"),
    ('echo "$id Z9"', 60000, "illegal", "Z9"),
    ('echo "$id random"', 60000, "illegal", "random"),
    ('echo "9 $move"', 60000, "protocol", "ID"),
    ("echo last words >&2; exit 3", 60000, "crash", "last words"),
    ("kill -SEGV $$", 60000, "crash", "crash"),
    (f"exec <&-; {REPLY}; sleep 30", 60000, "crash", "closed its input"),
    ("printf '\\033[2J%%n\\377\\n'", 60000, "protocol", "\\x1b[2J%n\\xff"),
])
def test_faults_forfeit_the_game_and_the_next_gets_a_new_bot(user, on_go, timeout, reason, message):
    user.bot(on_go, first="echo >> starts")
    done = user.run(f"{MATCH} -p 'pipe:exec sh bot' --timeout {timeout} --record r")
    assert message in done.stderr and "\033" not in done.stderr
    assert (user.home / "r").read_text().count(f'"fault":{{"seat":2,"reason":"{reason}"') == 2
    assert (user.home / "starts").read_text() == "\n\n"
    assert user.json("report r")["players"][1]["forfeits"] == 2
    user.run("replay --check r")


@pytest.mark.parametrize("words, pattern", [
    ("Traceback\nValueError: " + "三" * 2000 + " is bad",
     "Traceback\nValueError: 三+ [.]{3} 三+ is bad\n"),
    ("NullPointerException\n" + "".join(f"\tat Bot.f{i}\n" for i in range(30)),
     "NullPointerException\n\tat Bot.f0\n\tat Bot.f1\n\tat Bot.f2\n +[.]{3}\n")],
    ids=["a long line", "a long call stack"])
def test_the_end_of_standard_error_has_the_errors_own_line(user, words, pattern):
    user.write("words", "chatter\n" * 20 + words)
    record = user.records(f"{MATCH} {user.bot('cat words >&2; exit 1')} --details --log l")[0]
    assert re.fullmatch(f"(chatter\n)+{pattern}", record["fault"]["stderr"])
    assert "\\x" not in (user.home / "l").read_text()


def bot_with(user, on_result):
    """It plays from what it has been told, so it shows if a line was lost."""
    user.write("bot", f"""echo >> starts
        while read -r word id ms rest; do case $word in
          gridgames) echo ready ;; start) told=$rest ;; played) told="$told $ms" ;;
          go) set -- $rest; shift $((${{#told}} % $#)); echo "$id $1" ;; result) {on_result} ;;
        esac; done""")
    return "-p 'bot=pipe:sh bot'"


@pytest.mark.parametrize("game", ["match tictactoe -n 5", "tictactoe best-of=5 first=rotate"])
@pytest.mark.parametrize("on_result, exits", [
    ("exit", True), ("echo Game over; exit 3", True), ("sleep 30 & exit", True),
    ("sleep 0.1; exit", True), ("kill -9 $$", True),
    ("echo Game over; echo ready; echo 99 wins", False), ("printf 'Game over'", False)])
def test_what_a_bot_does_after_a_result_costs_it_nothing(user, game, on_result, exits):
    command = f"{game} --seed 1 --timeout 600000 -p random "
    expected = user.records(command + bot_with(user, ":"))
    (user.home / "starts").unlink()
    records = user.records(command + bot_with(user, on_result))
    assert [record["moves"] for record in records] == [record["moves"] for record in expected]
    assert len((user.home / "starts").read_text()) == (len(records) if exits else 1)


def test_a_crash_at_a_later_games_first_move_is_still_a_forfeit(user):
    bot = user.bot(f'[ $(echo $move $rest | wc -w) = 9 ] && exit 3; {REPLY}')
    records = user.records(f"{MATCH} {bot} -n 4")
    assert [record["end"] for record in records] == ["rules", "forfeit"] * 2


PYTHON_BOT = """import os, sys
games = 0
for line in sys.stdin:
    word, *rest = line.split()
    games += word == "start"
    if word == sys.argv[1] and games == 2:
        exec(sys.argv[2])
    elif word in ("gridgames", "go"):
        print("ready" if word == "gridgames" else f"{rest[0]} {rest[2]}", flush=True)
"""


@pytest.mark.parametrize("word, deed, faults", [
    ("start", "sys.exit(3)", ["crash"] * 10), ("go", "os.abort()", ["crash"] * 10),
    ("result", "sys.exit(3)", []), ("result", "os.abort()", [])])
def test_a_crash_is_put_down_to_the_game_in_which_it_came(user, word, deed, faults):
    user.write("bot.py", PYTHON_BOT)
    bot = f"-p 'pipe:python3 bot.py {word} \"{deed}\"'"
    records = user.records(f"{MATCH} {bot} first=2 -n 20 --timeout 60000")
    assert [record["fault"]["reason"] for record in records if "fault" in record] == faults
    user.run(f"check tictactoe {bot}", status=1 if faults else 0)


def test_a_reply_without_its_id_is_named_in_a_later_game_too(user):
    user.write("bot.py", PYTHON_BOT)
    records = user.records(f"{MATCH} --timeout 1500 "
                           "-p 'pipe:python3 bot.py go \"print(rest[2], flush=True)\"'")
    assert records[1]["fault"]["detail"] == 'sent "A1", which is not ID MOVE'


def test_a_bot_that_cannot_be_started_again_is_at_fault(user):
    bot_with(user, "rm bot; exit")
    records = user.records(f"{MATCH} -p 'pipe:sh bot'")
    assert records[1]["fault"]["detail"] == "did not start again after it had exited"


@pytest.mark.parametrize("child", ["sleep 300", "yes info"])
@pytest.mark.parametrize("status", [0, 3])
def test_a_crash_is_seen_though_a_child_holds_the_output(user, child, status):
    records = user.records(f"{MATCH} {user.bot(f'{child} & exit {status}')} --timeout 600000")
    assert [record["fault"]["detail"] for record in records] == [f"exited with status {status}"] * 2
    assert "status 3" in user.run(f"{MATCH} -p 'pipe:{child} & exit 3' --timeout 600000",
                                  status=1).stderr


def test_a_launcher_may_leave_the_game_to_its_child(user):
    user.bot(f"sleep 0.03; {REPLY}", first="sleep 0.3")
    records = user.records(f"{MATCH} -p 'pipe:exec 3<&0; sh bot <&3 &'")
    assert [record["end"] for record in records] == ["rules"] * 2


def test_the_time_to_start_can_be_set_and_raised_to_resume(user):
    user.bot(first="sleep 0.3")
    contest = "tournament tictactoe -n 2 -p ai -p random -p slow -c a.ini --record r --resume"
    user.write("a.ini", "[player slow]\nplugin = pipe\ncommand = sh bot\nstartup = 50\n")
    error = user.run(contest, status=1).stderr
    assert "no reply in 50 ms" in error and "startup" in error and "flush" not in error
    user.write("a.ini", "[player slow]\nplugin = pipe\ncommand = sh bot\nstartup = 60000\n")
    assert user.json(contest)["games"] == 6


def test_a_long_timeout_is_also_the_time_to_start(user):
    assert user.json(f"{MATCH} {user.bot(first='sleep 10.2')} --timeout 60000")["games"] == 2


def test_a_bot_resigns_in_any_letter_case(user):
    records = user.records(f"{MATCH} {user.bot('echo $id Resign')}")
    assert [record["end"] for record in records] == ["resign", "resign"]


def test_a_bot_that_forgets_to_flush(user):
    user.write("lazy.py", "import sys\nprint('ready', flush=True)\nfor line in sys.stdin:\n"
                          "    if line.startswith('go'): print(*line.split()[1:4:2])\n")
    assert "flush" in user.run(f"{MATCH} -p 'pipe:python3 lazy.py' --timeout 200").stderr


def test_a_bot_that_never_reads_cannot_block_the_host(user):
    bot = "'pipe:echo ready; seq -f \"%.0f resign\" 1 100000; sleep 30'"
    records = user.records(f"match tictactoe size=10 -n 300 -p random -p {bot} --timeout 500")
    assert any("did not read" in record.get("fault", {}).get("detail", "") for record in records)


def test_a_bot_has_three_descriptors_and_a_group_of_its_own(user):
    user.write("look.py", "import os\nfds = [fd for fd in range(300) if os.path.exists("
                          "f'/dev/fd/{fd}')]\nprint(os.getpgrp(), fds, file=open('seen', 'a'))\n")
    bot = user.bot(first="python3 look.py")
    user.run(f"match tictactoe -n 1 {bot} {bot} --record r --log l 7</dev/null")
    seen = [line.split(" ", 1) for line in (user.home / "seen").read_text().splitlines()]
    assert seen[0][0] != seen[1][0] and [fds for _, fds in seen] == ["[0, 1, 2]"] * 2


def test_a_command_keeps_its_quotes(user):
    user.bot(first='#!/bin/sh\n[ "$1" = "a; b\\\\" ] || exit', name="my bot")
    (user.home / "my bot").chmod(0o755)
    user.write("a.ini", '[player b]\nplugin = pipe\ncommand = "./my bot" \'a; b\\\' # note\n')
    assert user.json(f"{MATCH} -p b -c a.ini")["players"][1]["forfeits"] == 0


@pytest.mark.parametrize("command, cause", [
    ("./nowhere", "not found"), ("echo refuse too hard", "too hard"), ("echo hello", "hello")])
def test_a_broken_bot_scores_nothing(user, command, cause):
    done = user.run(f"{MATCH} -p 'pipe:{command}' --record -", status=1)
    assert cause in done.stderr and not done.stdout
    result = user.json(f"tournament tictactoe -n 4 -j 2 -p ai -p 'pipe:{command}' -p random", 1)
    assert result["games"] == 4 and result["players"][1]["losses"] == 0


@pytest.mark.parametrize("command", ["match -n 1", "play"])
@pytest.mark.parametrize("ending", ["timeout", signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_no_process_outlives_the_host(user, command, ending):
    bot = user.bot("trap '' TERM INT HUP; sleep 300 & echo $$ $! > p; mv p pids; wait")
    limit = "--timeout 1000" if ending == "timeout" else "--timeout 600000"
    host = user.start(f"{command} tictactoe {bot} -p random {limit}")
    wait_until((user.home / "pids").exists)
    if ending != "timeout":
        (os.killpg if ending == signal.SIGINT else os.kill)(host.pid, ending)
    host.communicate(timeout=60)
    assert host.returncode == (0 if ending == "timeout" else -ending)
    wait_until(lambda: not any(map(user.process_state, (user.home / "pids").read_text().split())))


def waiting_bot(user, thinking):
    """At its first move it tells its pid and its parent's, and waits for the file `go`."""
    return user.bot(f"[ -e go ] || {{ echo $$ $PPID > p; mv p pids; until [ -e go ]; do "
                    f"sleep 0.01; done; {thinking}; }}; {REPLY}").replace("sh bot", "exec sh bot")


def stop_during_a_move(user, command, bot, seconds, bot_stops_too=False, tries=5):
    """The bot begins to think once the host has been stopped. Returns what the host printed."""
    host = user.start(f"{command} tictactoe {bot} -p random --timeout 2000")
    wait_until((user.home / "pids").exists)
    pid, parent = map(int, (user.home / "pids").read_text().split())
    wait_until(lambda: user.process_state(parent) == "S")
    groups = [host.pid] + [pid] * bot_stops_too
    for group in groups:
        os.killpg(group, signal.SIGSTOP)
    if time.time() - (user.home / "pids").stat().st_mtime > 1 and tries > 1:
        host.kill()  # on a busy machine, much of the bot's time may have gone before the stop
        (user.home / "pids").unlink()
        return stop_during_a_move(user, command, bot, seconds, bot_stops_too, tries - 1)
    user.write("go", "")
    time.sleep(seconds)
    for group in groups:
        os.killpg(group, signal.SIGCONT)
    printed = host.communicate(timeout=60)
    assert host.returncode == 0, printed
    return printed


@pytest.mark.parametrize("command, thinking, bot_stops_too", [
    ("match -n 1 --json", ":", False), ("match -n 1 --json", "sleep 0.1", True),
    ("match -n 1 --json", "head -c 200000 /dev/zero >&2; sleep 0.1", False),
    ("check -n 1", ":", True)], ids=["the host", "all", "a full pipe", "check"])
def test_time_in_which_a_bot_cannot_run_is_free(user, command, thinking, bot_stops_too):
    seconds = 4.2 if "check" in command else 2.2
    bot = waiting_bot(user, thinking)
    assert stop_during_a_move(user, command, bot, seconds, bot_stops_too)[1] == ""


def test_a_stop_is_free_for_a_bot_that_is_starting_a_program(user):
    """The system never reports a process as stopped while it is inside vfork()."""
    user.write("bot.c", r"""
        #include <stdio.h>
        #include <unistd.h>
        int main(void) {
            char line[999], id[99], move[99];
            puts("ready");
            while (!fflush(stdout) && fgets(line, sizeof line, stdin)) {
                if (sscanf(line, "go %s %*s %s", id, move) != 2)
                    continue;
                int bot = getpid(), host = getppid();
                if (access("go", F_OK) != 0 && vfork() == 0) {
                    dprintf(fileno(fopen("p", "w")), "%d %d", bot, host);
                    rename("p", "pids");
                    while (access("go", F_OK) != 0)
                        usleep(10000);
                    _exit(0);
                }
                usleep(100000);
                printf("%s %s\n", id, move);
            }
        }""")
    user.shell(f"{os.environ['TEST_CC']} -o starter bot.c")
    bot = "-p 'pipe:exec ./starter'"
    assert stop_during_a_move(user, "match -n 1 --json", bot, 2.2, bot_stops_too=True)[1] == ""


def test_time_in_which_only_the_host_is_stopped_counts(user):
    bot = waiting_bot(user, "sleep 2.2")
    record, _ = stop_during_a_move(user, "match -n 1 --record -", bot, 2.5)
    assert json.loads(record)["fault"]["detail"] == "no reply in 2000 ms"


@pytest.mark.parametrize("after", ["", r"\n# a last word"], ids=["alone", "with a comment"])
def test_time_in_which_the_host_waits_for_a_core_counts(user, after):
    user.needs_programs("taskset", "chrt")
    bot = user.bot("chrt --idle -p 0 $PPID; for each in $(seq 8); do timeout 1 yes >/dev/null & "
                   f'done; wait; printf "$id resign{after}\\n"').replace("sh bot", "exec sh bot")
    record = user.shell(f"taskset -c {min(os.sched_getaffinity(0))} gridgames match tictactoe -n 1 "
                        f"{bot} -p random --timeout 500 --record -").stdout
    assert json.loads(record)["fault"]["detail"] == "no reply in 500 ms"


HOLD_UP = r"""
#define _GNU_SOURCE
#include <dlfcn.h>
#include <time.h>
#include <unistd.h>
/* Keeps the host busy for over a second in a call, once a file of the call's name is there. */
#define HOLD_UP(name) long name(long a, long b, long c) { \
    if (unlink("hold-" #name) == 0) \
        for (clock_t end = clock() + 1.2 * CLOCKS_PER_SEC; clock() < end;); \
    return ((long (*)(long, long, long))dlsym(RTLD_NEXT, #name))(a, b, c); }
HOLD_UP(open) HOLD_UP(poll) HOLD_UP(ioctl)
"""


@pytest.mark.parametrize("calls", ["hold-open", "hold-poll hold-ioctl"])
def test_it_counts_wherever_in_its_timer_the_host_is_held_up(user, calls):
    user.write("hold.c", HOLD_UP)
    user.shell(f"{os.environ['TEST_CC']} -shared -fPIC hold.c -o hold.so -ldl")
    bot = user.bot(f'touch {calls}; sleep 0.8; echo "$id resign"')
    bot = bot.replace("sh bot", "unset LD_PRELOAD; exec sh bot")
    record = user.shell("ASAN_OPTIONS+=:verify_asan_link_order=0 LD_PRELOAD=./hold.so gridgames "
                        f"match tictactoe -n 1 {bot} -p random --timeout 500 --record -").stdout
    assert json.loads(record)["fault"]["detail"] == "no reply in 500 ms"


def test_a_bot_that_is_ended_along_with_its_run_forfeits_nothing(user):
    bot = user.bot("(sleep 0.02; kill $(cat host)) >&- & kill $$")
    out = user.shell(f"echo $$ > host; exec gridgames match tictactoe -n 1 {bot} -p random "
                     "--record r --json", status=-signal.SIGTERM).stdout
    assert json.loads(out)["games"] == 0 and not (user.home / "r").read_text()


def test_a_program_can_start_the_host_itself(user):
    host = user.start("match battleship -n 3 -p pipe:- -p random")
    words = []
    for line in host.stdout:
        word, *rest = line.split()
        words.append(word)
        if word in ("gridgames", "go"):
            print("ready" if word == "gridgames" else f"{rest[0]} {rest[2]}", file=host.stdin,
                  flush=True)
    assert "3 games" in host.stderr.read() and host.wait() == 0
    assert set(words) == {"gridgames", "start", "played", "board", "go", "result", "quit"}
    assert "went away" in user.run("tictactoe -p pipe:- -p random", "ready\n", status=1).stderr


def test_the_log_shows_all_but_the_enemy_fleet(user):
    user.run(f"match battleship -n 1 -p random {user.bot(first='echo hello >&2')} --log l")
    log = (user.home / "l").read_text()
    assert log.count("bot > played 1 ?\n") == 2 and not re.search(r"played 1 \w+-", log)
    assert "bot < ready" in log and "bot ! hello" in log and log.endswith("bot > quit\n")
    user.run(f"{MATCH} {user.bot()} --log /dev/full", status=1)
    assert "bot < ready" in user.run(f"{MATCH} {user.bot()} --log -").stderr


@pytest.mark.parametrize("flood, stream, at_start", [
    ("yes noise | head -c 3000000 >&2", "error", False),
    ("head -c 3000000 /dev/zero | tr '\\0' '\\377' >&2", "error", True),
    ("yes info | head -c 3000000", "output", False)])
def test_a_flood_does_not_fill_the_log(user, flood, stream, at_start):
    bot = user.bot(first=flood) if at_start else user.bot(f"{flood}; echo $id resign")
    user.run(f"{MATCH} {bot} first=2 --timeout 60000 --log l")
    log = (user.home / "l").read_text()
    floods = 1 if at_start else 2
    assert abs(len(log) - (floods << 20)) < 5000
    amounts = re.findall(rf"about (\d+) bytes of standard {stream} were left out", log)
    assert len(amounts) == floods and all(2000000 < int(each) < 3000000 for each in amounts)
    assert len(re.findall(r"^bot < \d", log, re.M)) == log.count("bot > go")


def test_a_new_log_is_its_owners_alone(user):
    user.shell(f"umask 022; gridgames {MATCH} {user.bot()} --log l")
    assert (user.home / "l").stat().st_mode & 0o777 == 0o600


def test_no_undo_against_a_bot(user):
    assert "against a bot" in user.run(f"tictactoe -p keyboard {user.bot()}",
                                       "C3\nundo\nquit\n").stdout


def test_the_exchanges_in_the_manual_are_real(user):
    page = (SOURCE / "man/gridgames-protocol.7.in").read_text().replace("\\-", "-")
    exchanges = re.findall(r'^\.\\" exchange: (.*)\n((?:.*\n)*?)\.\\" end', page, re.M)
    assert len(exchanges) == 2
    for arguments, text in exchanges:
        sent = re.findall(r"^> (.*)", text, re.M)
        replies = "".join(re.findall(r"^< (.*\n)", text, re.M))
        assert user.run(arguments, replies).stdout.splitlines() == sent


@pytest.mark.parametrize("game, bot, share", [
    ("tictactoe", "bot.sh", 0), ("tictactoe", "tictactoe.py", 0.75),
    ("tictactoe size=6 line=4", "tictactoe.py", 0.9), ("battleship", "battleship.py", 0.9)])
def test_the_example_bots(user, game, bot, share):
    path = user.installed("DOCDIR") / "examples" / bot
    mine = user.json(f"match {game} -n 60 --seed 1 -p pipe:{path} -p random")["players"][0]
    assert mine["forfeits"] == 0 and mine["wins"] >= share * 60


ENGINE = """
import os, sys, time
traits = sys.argv[1:]
print(os.getpid(), file=open("pids", "a"), flush=True)
stones, timed = {}, False

def say(text):
    print(text, end="\\r\\n", flush=True)

def play(cell):
    stones[cell] = "1"
    print(*sorted(f"{cell},{who}" for cell, who in stones.items()), file=open("stones", "w"))
    say(cell)

while True:  # it spins at the end of its input
    word, _, rest = sys.stdin.readline().strip().partition(" ")
    if word == "END" and "stays" not in traits:
        break
    timed |= word == "INFO" and rest.startswith("timeout_turn ")
    if word == "INFO":
        print(rest, file=open("infos", "a"))
    if word == "INFO" and "strict" in traits:
        say("UNKNOWN command")
    if word == "START":
        time.sleep(1.2 if "slow" in traits else 0)
        say("MESSAGE hello\\r\\n" + ("OK" if rest == "10" else "ERROR unsupported size"))
    if word == "RESTART" and "restarts" in traits:
        stones = {}
        say("OK")
    if word == "RESTART" and "strict" in traits:
        say("UNKNOWN command")
    if word == "TURN":
        assert rest not in stones
        stones[rest] = "2"
    if word == "BOARD":
        assert not stones
        stones = dict(line.rsplit(",", 1) for line in iter(lambda: input().strip(), "DONE"))
    if word in ("BEGIN", "TURN", "BOARD") and timed:
        assert word != "BEGIN" or not stones
        free = [f"{x},{y}" for x in range(10) for y in range(9, -1, -1) if f"{x},{y}" not in stones]
        say("DEBUG thinking")
        say("SUGGEST " + free[0]) if "suggests" in traits else play(free[0])
    if word == "PLAY":
        play(rest)
"""
FIVE = "tictactoe size=10 line=5"


def gomocup(user, traits=""):
    user.write("engine.py", ENGINE)
    return f"-p 'pipe:{user.installed('DOCDIR')}/examples/gomocup.py python3 engine.py {traits}'"


@pytest.mark.parametrize("traits, starts", [
    ("", 4), ("strict", 4), ("restarts stays", 1), ("restarts suggests", 1)])
def test_the_gomocup_adapter(user, traits, starts):
    records = user.records(f"match {FIVE} -n 4 --seed 1 {gomocup(user, traits)} -p random")
    assert [record["end"] for record in records] == ["rules"] * 4
    assert records[0]["moves"][0] == records[2]["moves"][0] == [1, "A10"]
    pids = (user.home / "pids").read_text().split()
    assert len(pids) == starts
    wait_until(lambda: not any(map(user.process_state, pids)))


def test_a_gomocup_engine_starts_off_the_clock(user):
    records = user.records(f"match {FIVE} -n 2 {gomocup(user, 'slow')} -p random --timeout 1000")
    assert [record["end"] for record in records] == ["rules"] * 2


def test_a_gomocup_engine_gets_the_position_of_a_resumed_game(user):
    user.run(f"{FIVE} first=1 -p keyboard {gomocup(user)}", lines("A9 J1 save quit"))
    (record,) = user.records("resume", lines("A7 quit"))
    assert [move[1] for move in record["moves"]] == ["A9", "A10", "J1", "A8", "A7", "A6"]
    assert (user.home / "stones").read_text() == "0,5,1 0,6,2 0,7,1 0,8,2 0,9,1 9,0,2\n"


def test_a_gomocup_engine_gets_the_opening_and_the_clock(user):
    (record,) = user.records(f"match {FIVE} -n 1 {gomocup(user)} -p random --from 'A10 A9' "
                             "--clock 100")
    assert record["end"] == "rules" and record["moves"][2] == [1, "A8"]
    infos = [line.split() for line in (user.home / "infos").open()]
    left = [int(value) for key, value in infos if key == "time_left"]
    assert left[0] == 100000 > left[-1] and left == sorted(left, reverse=True)
    assert {value for key, value in infos if key == "timeout_match"} == {"100000"}


@pytest.mark.parametrize("exact, rule", [("no", "0"), ("yes", "1")])
def test_a_gomocup_engine_plays_gomoku_from_any_position(user, exact, rule):
    bot = gomocup(user).replace("gomocup.py", "gomocup.py --move-time 70")
    out = user.run(f"analyze gomoku size=10 exact={exact} {bot}", "\nA10\na10a9a8\n").stdout
    assert out.split() == ["A10", "A9", "A7"]
    assert (user.home / "stones").read_text() == "0,6,1 0,7,2 0,8,1 0,9,2\n"
    infos = [line.split() for line in (user.home / "infos").open()]
    assert {value for key, value in infos if key == "rule"} == {rule}
    assert {value for key, value in infos if key == "timeout_turn"} == {"70"}


def test_what_a_gomocup_engine_cannot_play_is_refused(user):
    for game, cause in (("tictactoe", "line=5"), ("tictactoe size=9 line=5", "unsupported size")):
        assert cause in user.run(f"match {game} {gomocup(user)} -p random", status=1).stderr


def test_a_log_that_fails_is_named_at_once_and_only_once(user):
    if not os.path.exists("/dev/full"):
        pytest.skip("there is no /dev/full")
    out = user.shell(f"gridgames tictactoe {user.bot()} -p random --log /dev/full 2>&1",
                     status=1).stdout
    assert out.count("No space left") == 1 and "plays" in out.split("No space left")[1]


def test_a_game_can_have_its_status_sent_in_english_and_from_the_bots_own_view(user):
    def heard(game):
        log = user.run(f"match {game} first=1 {user.bot()} -p random -n 1 --log -").stderr
        return re.findall(r"> (status .*|go)", log)
    user.build_plugin("tests/plugins/bids.c", "bids")
    assert set(heard("reversi")) == {"go"}
    user.speak("de_DE")
    first, second, go, *later = heard("bids")
    assert (first, go) == ("status Player 1: 0, hiding 0", "go")
    assert re.fullmatch(r"status empty\S+go", second) and later[0] == "status Player 1: 1, hiding 0"
    answer = user.json("analyze bids -p random --from 'bid3 bid1 bid2'")
    assert answer["status"] == ["Player 1: 3, hiding 0", second.split()[1]]
