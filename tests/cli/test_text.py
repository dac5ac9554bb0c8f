"""Moves as keyboards and editors leave them, and text that must do no harm."""
import json
import re

import pytest
from conftest import lines

X_WINS = ["A1", "B1", "A2", "B2", "A3"]
NASTY = "x\x1b[2J\x9b2J\u202e\x08%n%s"
CONTROLS = re.compile("[\0-\t\v-\x1f\x80-\x9f\u202e]")


@pytest.mark.parametrize("player", ["pipe", "keyboard"])
@pytest.mark.parametrize("text", [
    "\ufeffA1\r\nB1\r\nA2\r\nB2\r\nA3".encode(),
    b"A1\rB1\rA2\rB2\rA3\r",
    "A1\r\nB1\r\nA2\r\nB2\r\nA3\r\n".encode("utf-16"),
    " a1 \n\tb 1\n\u00a0A2\u200b\n2 , 2\n( 1 ,3 )\n".encode(),
    "Ａ１\nｂ\u3000１\n１，２\n（２、２）\n\u3000３ａ\u3000\n".encode(),
], ids=["BOM, CRLF", "CR", "UTF-16", "stray spaces", "full width"])
def test_moves_as_they_come(user, player, text):
    user.write("moves", text)
    record = json.loads(user.run(f"tictactoe -p {player} -p {player} --record - < moves").stdout)
    assert [move[1] for move in record["moves"]] == X_WINS


def test_words_from_a_japanese_keyboard(user):
    user.run("tictactoe first=２ -p keyboard -p keyboard", lines("Ａ１") + "save\u3000s\nｑｕｉｔ\n")
    assert json.loads((user.home / "s").read_text())["moves"] == [[2, "A1"]]


@pytest.mark.parametrize("command", [
    "report s r", "report r --json", "replay r", "replay --check r", "resume s",
    "resume s --record -", "check tictactoe -n 1 -p \"$NASTY=random\"",
    "tournament tictactoe -n 1 -p ai -p ai:easy -p \"$NASTY=random\" --record -"])
def test_names_cannot_move_the_cursor(user, command):
    user.env["NASTY"] = NASTY
    (record,) = user.records("tictactoe -p keyboard -p keyboard", lines("A1 save_s resign"))
    save = json.loads((user.home / "s").read_text())
    save["sitting"]["name"] = record["players"][0] = save["players"][0] = NASTY
    user.write("s", json.dumps(save))
    user.write("r", json.dumps(record))
    done = user.run(command, "quit\n")
    assert done.stdout and not CONTROLS.search(done.stdout + done.stderr)


def test_escaped_json_keeps_the_name(user):
    user.env["NASTY"] = NASTY
    assert user.records('tictactoe -p "$NASTY=random" -p random')[0]["players"][0] == NASTY


def test_the_title_of_a_save_cannot_move_the_cursor(user, terminal):
    user.needs("curses")
    user.run("tictactoe -p keyboard -p keyboard", lines("save_s quit"))
    save = json.loads((user.home / "s").read_text())
    save["sitting"]["name"] = "one\rtwo"
    user.write("s", json.dumps(save))
    terminal.type("gridgames resume s")
    terminal.expect("One\\x0dtwo")
