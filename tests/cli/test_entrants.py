"""Folders as students hand them in, and what makes a new version of one."""
import os

import pytest

CONTEST = "tournament tictactoe -n 2 --seed 1 --timeout 60000 --entrants class -p random"
BOT = """#!/bin/sh
test -f notes || exit
while read -r word id ms move rest; do
  case $word in gridgames) echo 'ready' ;; go) echo "$id $move" ;; esac
done
"""
PYTHON_BOT = """#!/usr/bin/env python3
import sys
for line in sys.stdin:
    word, *rest = line.split()
    if word in ("gridgames", "go"):
        print(f"{rest[0]} {rest[2]}" if word == "go" else "ready", flush=True)
"""


@pytest.fixture(params=["yes", "no"])
def contest(user, request):
    if request.param == "yes":
        user.needs_sandbox()
    return f"{CONTEST} --sandbox={request.param}"


def row(user, command, name):
    return next(each for each in user.json(command)["players"] if each["name"] == name)


@pytest.mark.parametrize("path, content", [
    ("run", BOT), ("run", BOT.replace("\n", "\r\n")), ("run", "\ufeff" + BOT),
    ("run", BOT.replace("\n", "\r\n").encode("utf-16")), ("run", BOT.partition("\n")[2]),
    ("run", "\n" + BOT), ("run", PYTHON_BOT.replace("\n", "\r\n")), ("my bot/final (2)/run", BOT),
], ids=["plain", "CRLF", "BOM", "UTF-16", "no #!", "late #!", "Python, CRLF", "inside"])
def test_run_starts_however_it_was_saved(user, contest, path, content):
    run = user.write(f"class/bot/{path}", content)
    run.with_name("notes").touch()
    user.write("class/bot/__MACOSX/run", "junk")
    before = run.read_bytes(), run.stat().st_mode
    assert row(user, contest, "bot")["forfeits"] == 0
    assert (run.read_bytes(), run.stat().st_mode) == before


def test_a_program_that_lost_its_execute_bit(user, contest):
    user.write("class/bot/bot.sh", BOT)
    user.write("class/bot/notes", "")
    user.write("a.c", '#include <stdlib.h>\nint main(void) { return system("sh bot.sh"); }')
    user.shell(f"{os.environ['TEST_CC']} a.c -o class/bot/run && chmod -x class/bot/run")
    assert row(user, contest, "bot")["forfeits"] == 0


def test_names_stay_names(user, contest):
    names = ["team one", "équipe 2", "三", "it's $(touch hit)", "a=b:c", "-p", "ai"]
    for name in names:
        user.entrant(name.replace("é", "e\u0301"))
    for stray in ["__MACOSX/._team one", ".DS_Store", ".git/HEAD", "late.zip"]:
        user.write(f"class/{stray}", "")
    players = user.json(contest)["players"]
    assert {each["name"]: each["forfeits"] for each in players} == dict.fromkeys(
        [*names, "random"], 0)
    warnings = user.run(contest).stderr
    assert "late.zip" in warnings and "MACOSX" not in warnings and "DS_Store" not in warnings
    assert not [*user.home.rglob("hit")]


@pytest.mark.parametrize("files, reason", [
    ({".DS_Store": ""}, "is empty"), ({"bot.rb": ""}, "add a script"),
    ({"bot.rar": ""}, '"bot.rar"; hand in a zip'), ({"Run.txt": BOT}, '"Run.txt"; rename it'),
    ({"run": ""}, "is empty"), ({"run": "MZ\0\0"}, "built for Windows"),
    ({"old/run": BOT, "new/run": BOT}, "hand in one bot"),
    ({"run": "#!/opt/nowhere/python\n"}, "status 127"), ({"run": "echo hello"}, "hello")])
def test_one_that_cannot_start_forfeits_and_is_told_why(user, contest, files, reason):
    for path, content in files.items():
        user.write(f"class/bot/{path}", content)
    for command in [f"{contest} --record r", "report r"]:
        found = row(user, command, "bot")
        assert found["forfeits"] == found["losses"] == 2 and reason in found["reason"]
    assert reason in user.run("report r").stdout
    user.run("replay --check r")


def test_a_command_for_those_without_run(user, contest):
    user.write("class/one/src/bot.sh", BOT)
    user.write("class/one/src/notes", "")
    user.entrant("two")
    players = user.json(f"{contest} --command 'sh bot.sh'")["players"]
    assert [each["forfeits"] for each in players] == [0, 0, 0]


def games_added(user, command):
    before = len(user.read_records("r")) if (user.home / "r").exists() else 0
    user.run(f"{command} --record r")
    return len(user.read_records("r")) - before


def test_what_running_or_copying_leaves_is_no_new_version(user, contest):
    user.entrant("bot", first="mkdir -p __pycache__; echo $$ > __pycache__/a; echo $$ > state$$")
    assert games_added(user, contest) == 2
    user.write("class/bot/.DS_Store", "")
    user.shell("cp -R class copy && rm -r class && mv copy class")
    assert games_added(user, contest) == 0
    user.write("class/bot/data/book", "")
    assert games_added(user, contest) == 2


def test_going_back_to_an_earlier_version_brings_its_games_back(user, contest):
    for on_go, added, forfeits in [("exit", 2, 2), ('echo "$id $move"', 2, 0), ("exit", 0, 2)]:
        user.entrant("bot", on_go)
        assert games_added(user, contest) == added
        assert row(user, "report r", "bot")["forfeits"] == forfeits


def test_check_goes_through_all_entrants(user, contest):
    user.entrant("a", "exit 3")
    user.write("class/b/bot.pdf", "")
    user.entrant("c")
    done = user.run(f"check tictactoe -n 2 --entrants class {contest.split()[-1]}", status=1)
    assert "a would forfeit this game (crash): exited with status 3" in done.stderr
    assert "b would forfeit every game: did not start: it has no" in done.stderr
    assert done.stdout.startswith("c")


@pytest.mark.parametrize("options, cause", [
    ("--entrants nowhere", "nowhere: No such file"), ("--entrants class/one", "no entrants"),
    ("--entrants class -p one=random", 'two players are called "one"'),
    ("--entrants class", "entrants is 1"), ("--command x", "needs --entrants"),
    ("--entrants class --memory 0", "--memory"), ("--sandbox=maybe", "yes or no"),
    ("--sandbox no", "--sandbox=no")])
def test_refusals(user, options, cause):
    user.entrant("one")
    assert cause in user.refusal(f"tournament tictactoe --sandbox=no {options}")


def test_a_long_list_of_players_is_a_roster(user):
    user.write("a.ini", "[game cup]\nplugin = gomoku\nsize = 7\n"
                        "players = random, ai:easy, third=random\n")
    result = user.json("tournament cup -c a.ini -n 2")
    assert result["games"] == 6
    assert [each["name"] for each in result["players"]] == ["random", "ai:easy", "third"]
