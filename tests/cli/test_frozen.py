"""What each release wrote and printed, which every later one must keep to."""
import csv
import json
import os
import re
import shutil

import pytest
from conftest import SOURCE, lines
from party import LOOPBACK, Host
from phone import Browser
from test_progress import solve_daily

FROZEN = SOURCE / "tests/frozen"
COMMANDS = {release: dict(line.split(None, 1)
                          for line in (FROZEN / release / "commands").read_text().splitlines()
                          if not line.startswith("#"))
            for release in ("1.0.0", "1.1.0", "1.2.0")}


def upgrade(user, release):
    """Gives the user that release's files and plugins. An upgrade keeps its gridgames.ini."""
    folder = FROZEN / release
    shutil.copytree(folder, user.home, copy_function=shutil.copyfile, dirs_exist_ok=True)
    user.shell("chmod -R u+w .")
    user.own_installation()
    shutil.copyfile(folder / "gridgames.ini", user.installed("SYSCONFDIR") / "gridgames.ini")
    for source in folder.glob("*.c"):
        user.build_plugin(source, source.stem, include=folder)
    for source in folder.glob("*/*.c"):  # a plugin that is a folder
        user.build_plugin(source, source.stem, include=folder)
        user.shell(f"mv plugins/{source.stem}.so {source.stem} && mv {source.stem} plugins")
    return user


@pytest.fixture
def upgraded(user):
    return upgrade(user, "1.0.0")


@pytest.fixture
def upgraded_later(user):
    return upgrade(user, "1.1.0")


@pytest.fixture
def third(user):
    return upgrade(user, "1.2.0")


def ending_in(*suffixes):
    return [(release, name) for release, commands in COMMANDS.items() for name in commands
            if name.endswith(suffixes)]


def without_new_fields(text):
    return re.sub(r',"terms":\{("(\\.|[^"])*"|[^"}])*\}|,"(files|status)":\[[^]]*\]'
                  r'|,"why":"(\\.|[^"\\])*"', "", text)


@pytest.mark.parametrize("release, name", ending_in(".jsonl", ".transcript"))
def test_records_and_the_protocol_have_the_same_bytes(user, release, name):
    out = upgrade(user, release).shell(COMMANDS[release][name]).stdout
    frozen = (FROZEN / release / name).read_text()
    assert (out if release == "1.2.0" else without_new_fields(out)) == frozen


def test_the_spreadsheet_keeps_its_columns(upgraded_later):
    """Its margins were those of four games, which give none."""
    out = upgraded_later.shell(COMMANDS["1.1.0"]["contest.csv"]).stdout.lstrip("\ufeff")
    old, new = ([*csv.reader(text.splitlines())]
                for text in ((FROZEN / "1.1.0/contest.csv").read_text(), out))
    assert new[0][:9] == old[0] and [row[:8] for row in new] == [row[:8] for row in old]


def assert_kept(old, new):
    """Fields, named items and choices may be added, and text for people may be reworded. The runs
    are short, and the margins and LOS of such runs have been corrected."""
    if isinstance(old, dict):
        for key in old.keys() - {"help", "summary", "choices", "margin", "los"}:
            assert_kept(old[key], new[key])
        assert old.keys() & {"margin", "los"} <= new.keys()
        assert set(old.get("choices", [])) <= set(new.get("choices", []))
    elif isinstance(old, list) and all(isinstance(item, dict) for item in old):
        names = [item["name"] for item in old]
        kept = [item for item in new if item["name"] in names]
        assert len(kept) == len(old)
        for pair in zip(old, kept):
            assert_kept(*pair)
    else:
        assert (old, type(old)) == (new, type(new))


@pytest.mark.parametrize("release, name", ending_in(".json"))
def test_json_keeps_every_field(user, release, name):
    assert_kept(json.loads((FROZEN / release / name).read_text()),
                json.loads(upgrade(user, release).shell(COMMANDS[release][name]).stdout))


@pytest.mark.parametrize("release, run", [
    ("1.0.0", "match"), ("1.0.0", "tournament"), ("1.0.0", "gauntlet"), ("1.1.0", "paired"),
    ("1.1.0", "contest")])
def test_a_partial_run_is_completed(user, release, run):
    command = COMMANDS[release][run + ".jsonl"].replace("--record -", f"--record {run}.partial")
    upgrade(user, release).shell(command + " --resume")
    whole, resumed = (without_new_fields((user.home / name).read_text()).splitlines()
                      for name in (run + ".jsonl", run + ".partial"))
    assert sorted(resumed) == sorted(whole)


def test_a_run_of_the_first_release_notices_edits_once_it_has_gone_on(upgraded):
    command = COMMANDS["1.0.0"]["match.jsonl"].replace("--record -",
                                                       "--record match.jsonl --resume")
    assert not upgraded.shell(command).stderr
    upgraded.shell("echo '# edited' >> bot.sh")
    assert "set aside: 12" in upgraded.shell(command).stderr


def test_a_contest_that_the_second_release_doubled(upgraded_later):
    """It was run again without --resume, once "first" was mended and "gone" had left."""
    def table(command):
        """That release worded its reasons otherwise."""
        found = user.json(command)
        return {**found, "players": [{**each, "reason": each.get("reason", "").partition(":")[0]}
                                     for each in found["players"]]}
    user = upgraded_later
    for name in "empty1", "empty2":
        user.write(f"class/{name}/notes", "")
    before = user.read_records("contest.doubled")
    command = ("tournament tictactoe --entrants class --sandbox=no --paired -n 2 "
               "-p 'bot=pipe:sh bot.sh'")
    fresh = table(f"{command} --seed {before[-1]['contest']['seed']}")
    assert {each["name"]: each["score"] for each in fresh["players"]} == {
        "bot": 0.875, "first": 0.875, "broken": 0, "empty1": 0, "empty2": 0}
    assert table("report contest.doubled") == fresh
    assert table(f"{command} --record contest.doubled") == fresh
    assert table("report contest.doubled") == fresh
    after = user.read_records("contest.doubled")
    assert [game["moves"] for game in after[:50]] == [game["moves"] for game in before]
    assert all({"empty1", "empty2"} & {*game["players"]} for game in after[50:])


def test_a_run_with_levels_is_extended(upgraded):
    upgraded.run("match battleship-duel -p ai:easy -p ai:expert -n 4 --record levels.partial "
                 "--resume")
    text = (upgraded.home / "levels.partial").read_text()
    assert text.startswith((FROZEN / "1.0.0/levels.partial").read_text())
    assert text.count("\n") == 4


def test_the_manuals_gomoku_preset_gives_the_same_game(upgraded):
    (record,) = upgraded.records("gomoku -c gomoku.ini", "quit\n")
    assert (record["game"], record["players"]) == ("tictactoe", ["Me", "tough"])
    assert record["options"] == {"size": "10", "line": "5", "symbols": "#,O"}


def test_records_of_the_first_release_still_replay(user):
    assert user.run(f"replay --check {FROZEN}/records.jsonl").stdout.startswith("12 games")
    assert user.json(f"report {FROZEN}/records.jsonl")["games"] == 12


@pytest.mark.parametrize("game, moves, ending", [
    ("tictactoe", "B2 A3", "Mum (X) has won!"),
    ("battleship", "B5 B3 C5 C3 E1 D3 E2 A4 E3 B4 E4", "Mum wins the series!")])
def test_saves_of_the_first_release_still_resume(user, game, moves, ending):
    assert ending in user.run(f"resume {FROZEN}/{game}.save", lines(moves)).stdout


def test_a_run_of_the_first_release_can_be_extended(user):
    user.write("r", "".join((FROZEN / "records.jsonl").read_text().splitlines(True)[:3]))
    assert user.json("match tictactoe -p random -p ai -n 5 --record r --resume")["games"] == 5


def declarations(header):
    """Its structs and ids by name, and the members of its enums, without comments or layout."""
    whole = "".join(path.read_text() for path in [header, *header.parent.glob("gridgames/*.h")])
    text = " ".join(re.sub(r"/\*.*?\*/", "", whole, flags=re.S).split())
    named = re.findall(r"struct (\w+) \{(.*?)\};", text) + re.findall(r'(GG_\w+) (".*?")', text)
    enums = " ".join(re.findall(r"enum \w* ?\{(.*?)\}", text))
    return dict(named), re.findall(r"\b(GG_[A-Z_]+)\b", enums)


@pytest.mark.parametrize("folder", [FROZEN, FROZEN / "1.1.0", FROZEN / "1.2.0"], ids=COMMANDS)
def test_no_released_struct_id_or_constant_changes(user, folder):
    (old, constants), (new, _) = (declarations(each / "gridgames.h")
                                  for each in (folder, user.installed("INCLUDEDIR")))
    assert len(old) > 30 and {name: new.get(name) for name in old} == old
    user.write("values.c", "#include <gridgames.h>\n" + "".join(
        f"int value{i} = {name};\n" for i, name in enumerate(constants)))
    assert len({user.shell(f"{os.environ['TEST_CC']} -S -o - -I{each} values.c").stdout
                for each in (folder, user.installed("INCLUDEDIR"))}) == 1


def test_plugins_of_the_second_release_still_work(upgraded_later):
    for arguments in ("checkers", "2048", "everything", "checkers -p everything"):
        assert not upgraded_later.run(f"check {arguments} -n 4").stderr


def test_what_the_second_release_stored_still_opens(upgraded_later):
    user = upgraded_later
    assert user.run("replay --check *.jsonl").stdout.startswith("18 games")
    assert "has won" in user.run("resume gomoku.save", lines("j8 a3 k8 a4 l8 no")).stdout
    user.env["XDG_STATE_HOME"] = str(user.home / "state")
    assert "C3" in user.run("replay").stdout


def test_what_was_stored_with_the_examples_opens_with_the_installed_games(user):
    user.shell(f"cp {FROZEN}/1.1.0/examples/* {FROZEN}/1.1.0/checkers.jsonl .")
    assert user.run("replay --check *.jsonl").stdout.startswith("5 games")
    for game, move in ("connectfour", "A"), ("checkers", "d4xf6"), ("2048", "down"):
        (saved,) = user.read_records(game + ".save")
        (resumed,) = user.records(f"resume {game}.save", lines(move + " quit"))
        assert resumed["moves"][:len(saved["moves"])] == saved["moves"]
        assert resumed["moves"][len(saved["moves"])][1] == move


def test_choices_of_the_second_release_still_hold(upgraded_later, terminal):
    upgraded_later.needs("curses")
    terminal.type("TERM=xterm-256color XDG_STATE_HOME=$PWD/state gridgames")
    terminal.click("Play")
    terminal.click("Gomoku")
    assert re.search(r"ize .*14", terminal.expect("ize"))


def test_an_invitation_of_the_second_release_still_holds(upgraded_later, party):
    host = Host(upgraded_later, f"resume hosted.save {LOOPBACK}")
    assert host.invitation.endswith((FROZEN / "1.1.0/hosted.code").read_text().strip())
    party.join(host.invitation).type("B2")
    host.type("A2", "A3")
    host.expect("Mum (X) has won")


def read_wire(name):
    """The first line has the host's arguments and the guest's answers; the rest were sent."""
    start, *messages = map(json.loads, (FROZEN / f"1.1.0/{name}.wire").read_text().splitlines())
    return start["host"], start["guest"].split(), messages


def assert_same_but_for_words(old, new):
    if isinstance(old, dict):
        for key in old.keys() - {"shortcuts"}:
            assert_same_but_for_words(old[key], new[key])
    elif isinstance(old, list):
        assert len(old) == len(new)
        for pair in zip(old, new):
            assert_same_but_for_words(*pair)
    else:
        assert old == new or (isinstance(old, str) and isinstance(new, str))


@pytest.mark.parametrize("name", ["checkers", "battleship"])
def test_a_released_guest_gets_what_it_knows(upgraded_later, party, name):
    arguments, answers, old = read_wire(name)
    guest = party.join_by_hand(party.host(arguments).invitation, name="Dad")
    for answer in answers[:-1]:
        guest.answer(answer)
    guest.receive("record")
    guest.send("kept")
    guest.answer(answers[-1])
    guest.receive("bye")
    for kind in {message["type"] for message in old}:
        first_old, first_new = (next(each for each in messages if each["type"] == kind)
                                for messages in (old, guest.messages()))
        assert_same_but_for_words(first_old, first_new)


@pytest.mark.parametrize("name, row", [("checkers", "4    .   r   .   .\n"),
                                       ("battleship", "3  A A A ")])
def test_a_released_host_is_understood(user, party, name, row):
    host, invitation = party.host_by_hand()
    guest = party.join(invitation, "--record r")
    host.receive("hello")
    messages = read_wire(name)[2]
    host.type(*map(json.dumps, messages))
    assert row in guest.end()
    (sent,) = [each["record"] for each in messages if each["type"] == "record"]
    assert party.friend().read_records("r")[0]["moves"] == sent["moves"]


# ---- Release 1.2.0 ----

def test_plugins_of_the_third_release_still_work(third):
    for arguments in ("everything", "mygame-big", "mygame -p everything"):
        assert not third.run(f"check {arguments} -n 4").stderr
    third.speak("de_DE")
    assert "Steine" in third.run("list mygame").stdout


@pytest.mark.parametrize("game, learned", [("mygame", "auto"), ("mygame size=4", "whole.learned")])
def test_what_the_third_release_learned_means_the_same(third, game, learned):
    """One file is packed and the other is not. Weights that were misread would not win."""
    third.write("a.ini", f"[player trained]\nplugin = ai\nlevel = 4\nlearned = {learned}\n"
                         "[player untrained]\nplugin = ai\nlevel = 4\nlearned = no\n")
    done = third.run(f"match {game} -c a.ini -p trained -p untrained -n 200 --seed 1 --json")
    assert not done.stderr and json.loads(done.stdout)["players"][0]["score"] > 0.6


def test_progress_of_the_third_release_goes_on(third):
    third.shell("mkdir .local && mv state .local")
    path = third.home / ".local/state/gridgames/progress.json"
    old = json.loads(path.read_text())["people"]["Mum"]
    solve_daily(third, options="--name Dad")
    new = json.loads(path.read_text())["people"]
    assert all(new["Mum"][key] == old[key] for key in old.keys() - {"dailies"})
    out = third.run("puzzle connectfour --name Mum --seed 1", "quit\n").stdout
    assert "win in 3" in out  # a beginner gets a win in 2
    (game,) = third.records("resume", "C3\nquit\n")
    assert [move[1] for move in game["moves"]] == ["A1", "B2", "C3"]


def test_a_contest_of_the_third_release_goes_on(third):
    """One entrant has handed in again, and another has gone."""
    before = third.read_records("marks.contest")
    third.run("tournament battleship --entrants class --sandbox=no --against random --paired -n 2 "
              "--details --record marks.contest")
    assert third.read_records("marks.contest") == before
    old, new = ([*csv.DictReader(text.splitlines())] for text in (
        (FROZEN / "1.2.0/marks.csv").read_text(),
        third.shell(COMMANDS["1.2.0"]["marks.csv"]).stdout))
    assert len(old) == len(new) and all(row.items() <= now.items() for row, now in zip(old, new))


def test_a_link_of_the_third_release_still_holds(third, party):
    third.needs("web")
    host = Host(third, f"resume web.save {LOOPBACK}")
    assert [link.split("#")[1] for link in host.links] == (
        FROZEN / "1.2.0/web.tokens").read_text().split()
    assert Browser(host.links[0]).receive("picture")["length"] == 2
    host.type("quit")
