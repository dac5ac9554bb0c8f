"""replay and report."""
import json
import select

import pytest
from conftest import PATIENCE

MATCH = "match battleship -p ai -p random -n 5 --seed 1"


def save(user, records, name="r"):
    user.write(name, "".join(json.dumps(record) + "\n" for record in records))


def test_report_needs_no_plugin_and_counts_each_game_once(user):
    totals = user.json(MATCH + " --record r")
    user.run("tictactoe --record r", "x\nquit\n")
    user.env["GRIDGAMES_ROOT"] = "/nowhere"
    assert user.json("report r r") == totals
    assert "not installed" in user.run("replay --check r", status=1).stderr


def test_report_names_the_games_and_rules_that_it_pools(user):
    user.run(MATCH + " --record r")
    user.run(MATCH + " --seed 2 --record r")
    assert not user.run("report r").stderr
    user.run(MATCH + " size=6 -n 2 --record r")
    user.run("match tictactoe -p ai -p random -p random -n 6 --record r")
    assert user.run("report r").stderr.splitlines()[1:] == [
        "  battleship size=5 ships=3,4 diagonal=yes touch=yes hint=3 turn=single seats=2: 10 games",
        "  battleship size=6 ships=3,4 diagonal=yes touch=yes hint=3 turn=single seats=2: 2 games",
        "  tictactoe size=3 line=3 symbols=X,O,A seats=3: 6 games"]
    user.shell(f"for hint in $(seq 10 19); do gridgames {MATCH} hint=$hint --record r; done")
    assert user.run("report r").stderr.endswith("  others: 15 games\n")


def test_the_games_of_an_edited_bot_are_not_called_repeated(user):
    for on_go in ('echo "$id $move"', "echo $id resign"):
        match = f"match tictactoe -p random {user.bot(on_go)} -n 4 --seed 1 --record r"
        user.run(match)
    done = user.run("report r --json")
    assert "r:5: game 1 of run " in done.stderr and "all counted: 4" in done.stderr
    assert "bot has played in several versions" in done.stderr
    assert "repeated" not in done.stderr and json.loads(done.stdout)["games"] == 8
    records = [json.loads(line) for line in (user.home / "r").open()]
    user.write("copy", json.dumps(records[::-1], indent=2, sort_keys=True))
    done = user.run("report r copy")
    assert "counted once: 8" in done.stderr and done.stdout.startswith("8 games")
    assert user.json(match + " --resume") == user.json("report r") == user.json(match + "2")


def test_a_game_that_was_finished_later_is_not_called_left_out(user):
    user.run("tictactoe -p keyboard -p keyboard --record r", "A1\nsave\nquit\n")
    user.run("resume", "resign\n")
    assert not user.run("report r").stderr


def test_report_warns_of_gaps(user):
    save(user, user.records(MATCH)[::2])
    assert "missing from its first 5: 2" in user.run("report r").stderr


@pytest.mark.parametrize("rewrite", [
    lambda records: "\ufeff" + "".join(f" {json.dumps(each)} \r\n\r\n" for each in records),
    lambda records: "".join(json.dumps(each, indent=2, sort_keys=True) + "\n" for each in records),
    lambda records: json.dumps(records, indent=2),
    lambda records: json.dumps(records),
    lambda records: "\n".join(json.dumps({**each, "x": [{}], "first": float(each["first"])})
                              for each in records),
    lambda records: "\n".join(map(json.dumps, records)).encode("utf-16"),
    lambda records: "[" + ",\n".join(map(json.dumps, records)) + "]\n",
    lambda records: "[\n" + ",\n".join(map(json.dumps, records)) + "]",
    lambda records: "[ " + "\n, ".join(map(json.dumps, records)) + "\n]\n",
    lambda records: "[ " + ", ".join(json.dumps(each, indent=1) for each in records) + " ]",
    lambda records: "".join(map(json.dumps, records)),
    lambda records: json.dumps([records[:2], [], records[2:]], indent=2),
    lambda records: json.dumps(records[:4], indent=2) + "\n" + json.dumps(records[4]) + "\n",
], ids=["BOM, CRLF", "jq -S .", "jq -s", "jq -sc", "extra field", "UTF-16", "a game a line",
        "bracket after the last", "commas first", "}, {", "no line breaks", "jq -s of lists",
        "lines after a list"])
def test_records_as_other_tools_leave_them(user, rewrite):
    user.write("r", rewrite(user.records(MATCH)))
    assert user.json("report r") == user.json(MATCH)
    assert user.run("replay --check - < r").stdout == "5 games follow the rules.\n"


@pytest.mark.parametrize("field, value", [
    ("format", 2), ("format", None), ("players", ["a", "a"]), ("players", []), ("seed", 7),
    ("number", 0), ("first", 3), ("moves", [[3, "A1"]]), ("end", "boredom"), ("end", "forfeit"),
    ("scores", [1]), ("winner", None), ("options", {"size": 5}), ("run", "xyz")])
def test_a_bad_record_names_its_line(user, field, value):
    records = user.records(MATCH)
    records[1][field] = value
    save(user, records)
    for command in ("report", "replay --check"):
        assert "r:2: " in user.run(command + " r", status=1).stderr


@pytest.mark.parametrize("spoil, cause", [
    (lambda record: record["moves"].pop(), "stop before"),
    (lambda record: record["moves"].append([1, "A1"]), "after the end"),
    (lambda record: record["moves"].pop(4), "is to move"),
    (lambda record: record["moves"][4].__setitem__(1, "Z9"), "not legal"),
    (lambda record: record["moves"][4].__setitem__(2, "sink 9"), "the rules give"),
    (lambda record: record.update(scores=[0, 1], winner=2), "scores"),
    (lambda record: record["options"].update(size="99"), "size cannot be"),
    (lambda record: record["options"].update(fog="yes"), "unknown key"),
])
def test_check_finds_what_breaks_the_rules(user, spoil, cause):
    records = user.records(MATCH)
    spoil(records[2])
    save(user, records)
    error = user.run("replay --check r", status=1).stderr
    assert "r:3: " in error and cause in error


def test_only_the_last_line_may_be_torn(user):
    user.run(MATCH + " --record r")
    text = (user.home / "r").read_text()
    user.write("r", text[:100] + "\n" + text)
    assert "r:1: this is not valid JSON" in user.run("report r", status=1).stderr
    assert "1048576" in user.run("report /dev/zero", status=1).stderr


def test_a_last_line_may_be_torn_at_any_byte(user):
    user.run("match tictactoe -p é=ai -p random -n 2 --seed 1 --record r")
    first, second = (user.home / "r").read_bytes().splitlines(True)
    for size in range(1, len(second) - 1):
        user.write(f"torn{size}", first + second[:size])
    done = user.run("report torn* --json")
    assert done.stderr.count(":2: the last line is torn") == len(second) - 2
    assert json.loads(done.stdout)["games"] == 1


def test_what_runs_over_lines_must_be_whole(user):
    records = user.records(MATCH)
    whole = json.dumps(records, indent=2)
    for text in (whole[:-1], whole[:-50], whole[1:], "[\n" + whole, "{\n" + json.dumps(records[0])):
        path = user.write("r", text)
        for command in ("report r", MATCH + " --resume --record r"):
            assert "not valid JSON" in user.run(command, status=1).stderr
        assert path.read_text() == text


def test_a_renamed_player_makes_another_run(user):
    save(user, [{**user.records(MATCH)[0], "players": ["ai", "new"]}])
    assert "another run" in user.refusal(MATCH + " --resume --record r")


def test_an_unfinished_game_is_no_save_and_no_result(user):
    user.run("tictactoe --record r", "x\nquit\n")
    assert "left out: 1" in user.run("report r").stderr
    assert "a record, not a saved" in user.run("resume r", status=1).stderr


def test_replay_shows_secrets_harmlessly_and_starts_no_player(user):
    (record,) = user.records("match battleship -p ai -p random -n 1")
    save(user, [{**record, "players": ["pipe:touch ran", "\033[2J%n"]}])
    out = user.run("replay r").stdout + user.run("report r").stdout
    assert f"places a ship at {record['moves'][0][1]}" in out and "has won!" in out
    assert "\033" not in out and not (user.home / "ran").exists()


def test_replay_steps_on_a_terminal(user, terminal):
    user.run("tictactoe symbols=#,O -p pipe -p pipe --record r", "A1\nB1\nA2\nB2\nA3\n")
    terminal.type("gridgames replay --plain r; echo status $?")
    for key, shown in (("", "[0/5]"), ("", "[1/5]"), ("b", "[2/5]")):
        terminal.expect(shown)
        terminal.type(key)
    terminal.type("e")
    terminal.expect("pipe (#) has won!")
    terminal.type("")
    terminal.expect("status 0")


@pytest.mark.parametrize("command", [MATCH, "tictactoe -p ai -p random"])
@pytest.mark.parametrize("redirection", [
    "/dev/stdout > r", "/dev/stdout | cat > r", "r > r", "r >> r", "/dev/fd/1 > r"])
def test_records_keep_standard_output_to_themselves_under_any_name(user, command, redirection):
    assert user.run(f"{command} --record {redirection}").stderr
    assert user.json("report r")["games"] == (5 if command == MATCH else 1)


def test_a_device_may_take_both_records_and_text(user):
    assert not user.run(MATCH + " --record /dev/null --log /dev/null > /dev/null").stderr


@pytest.mark.parametrize("command", ["match", "play", "tournament"])
@pytest.mark.parametrize("files", [
    "--record new --log ./new", "--record r --log link", "--log r",
    "--record - --log /dev/stdout >> r"])
def test_a_log_never_goes_among_records(user, command, files):
    user.shell(f"gridgames {MATCH} --record r; ln r link")
    before = (user.home / "r").read_text()
    assert "--log a file" in user.refusal(f"{command} tictactoe -p ai {user.bot()} {files}")
    assert (user.home / "r").read_text() == before


def test_messages_never_go_among_records(user):
    user.run(MATCH + " --record r 2> r", status=2)
    assert "--record a file of its own" in (user.home / "r").read_text()
    assert user.run(MATCH + " --record /dev/stdout 2>&1").stdout.count('"format"') == 5


def test_a_log_and_the_table_can_share_a_file(user):
    user.run(f"match tictactoe -n 2 -p ai {user.bot()} --log /dev/stdout > out")
    out = (user.home / "out").read_text()
    assert out.startswith("bot > gridgames 1") and "bot > quit\n2 games" in out


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("resume", ["", "--resume"])
def test_nothing_is_added_after_a_list(user, indent, resume):
    text = json.dumps(user.records(MATCH), indent=indent) + "\n"
    path = user.write("r", text)
    assert "jq -c" in user.run(f"{MATCH} -n 9 --record r {resume}", status=1).stderr
    assert path.read_text() == text


@pytest.mark.parametrize("command", ["report", "replay --check"])
def test_a_warning_does_not_wait_for_the_next_file(user, command):
    user.write("torn", '{"format":1,"ga')
    process = user.start(command + " torn -")
    assert select.select([process.stderr], [], [], PATIENCE / 4)[0]
    assert process.stderr.readline().startswith("gridgames: warning: torn:1: the last line is torn")
    process.communicate("")
