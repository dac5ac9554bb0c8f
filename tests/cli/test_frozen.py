"""What the first release wrote and printed, which every later one must keep to."""
import json
import shutil

import pytest
from conftest import SOURCE, lines

FROZEN = SOURCE / "tests/frozen"
RELEASE = FROZEN / "1.0.0"
COMMANDS = dict(line.split(None, 1) for line in (RELEASE / "commands").read_text().splitlines()
                if not line.startswith("#"))


@pytest.fixture
def upgraded(user):
    """Somebody with that release's files, whose upgrade has kept its gridgames.ini."""
    shutil.copytree(RELEASE, user.home, copy_function=shutil.copyfile, dirs_exist_ok=True)
    user.home.chmod(0o700)
    user.own_installation()
    shutil.copyfile(RELEASE / "gridgames.ini", user.installed("SYSCONFDIR") / "gridgames.ini")
    return user


def ending_in(*suffixes):
    return [name for name in COMMANDS if name.endswith(suffixes)]


@pytest.mark.parametrize("name", ending_in(".jsonl", ".transcript"))
def test_records_and_the_protocol_have_the_same_bytes(upgraded, name):
    assert upgraded.shell(COMMANDS[name]).stdout == (RELEASE / name).read_text()


def assert_kept(old, new):
    """Fields, named items and choices may be added, and text for people may be reworded."""
    if isinstance(old, dict):
        for key in old.keys() - {"help", "summary", "choices"}:
            assert_kept(old[key], new[key])
        assert set(old.get("choices", [])) <= set(new.get("choices", []))
    elif isinstance(old, list):
        names = [item["name"] for item in old]
        kept = [item for item in new if item["name"] in names]
        assert len(kept) == len(old)
        for pair in zip(old, kept):
            assert_kept(*pair)
    else:
        assert (old, type(old)) == (new, type(new))


@pytest.mark.parametrize("name", ending_in(".json"))
def test_json_keeps_every_field(upgraded, name):
    assert_kept(json.loads((RELEASE / name).read_text()),
                json.loads(upgraded.shell(COMMANDS[name]).stdout))


@pytest.mark.parametrize("run", ["match", "tournament", "gauntlet"])
def test_a_partial_run_is_completed(upgraded, run):
    upgraded.shell(COMMANDS[run + ".jsonl"].replace("--record -", f"--record {run}.partial")
                   + " --resume")
    whole, resumed = ((upgraded.home / name).read_text().splitlines()
                      for name in (run + ".jsonl", run + ".partial"))
    assert sorted(resumed) == sorted(whole)


def test_a_run_with_levels_is_extended(upgraded):
    upgraded.run("match battleship-duel -p ai:easy -p ai:expert -n 4 --record levels.partial "
                 "--resume")
    text = (upgraded.home / "levels.partial").read_text()
    assert text.startswith((RELEASE / "levels.partial").read_text()) and text.count("\n") == 4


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
