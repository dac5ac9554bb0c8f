"""The wire format, as gridgames-wire(7) has it, spoken through OpenSSL."""
import json
import re

import pytest


def sent_in_three_shots(party, fleet, display):
    """All that a guest is sent. Its last shot is at C3."""
    host = party.host("battleship first=1 --seed 1")
    guest = party.join_by_hand(host.invitation, display=display)
    host.type(*fleet, "A1", "B1", "C1", "D1")
    for line in ("A4-C4", "A5-D5", "rules", "board", "suggest", "shade", "E5", "A1", "suggest",
                 "C3"):
        guest.answer(line)
    guest.expect("D1")
    return [message for message in guest.messages() if message["type"] != "alive"]


@pytest.mark.parametrize("display", ["screen", "plain", "words"])
def test_a_hidden_fleet_changes_no_message_until_an_outcome_differs(party, display):
    one = sent_in_three_shots(party, ["A1-C1", "A2-D2"], display)
    other = sent_in_three_shots(party, ["A1-A3", "B3-E3"], display)
    first = next(i for i, pair in enumerate(zip(one, other)) if pair[0] != pair[1])
    assert re.search("C3. Miss", one[first]["text"]) and re.search("C3. Hit", other[first]["text"])


def test_a_guest_of_another_version_is_told_the_hosts(party):
    guest = party.connect(party.host("tictactoe").invitation)
    guest.send("hello", version=2)
    assert guest.receive("refuse") == {"type": "refuse", "reason": "version", "version": 1}


def test_a_host_of_another_version(party):
    host, invitation = party.host_by_hand()
    guest = party.join(invitation)
    assert host.receive("hello")["version"] == 1
    host.send("refuse", reason="version", version=2)
    assert "version 2 of the wire format, and this gridgames version 1" in guest.end(status=1)


def test_what_is_unknown_is_skipped(party):
    host = party.host("tictactoe first=2")
    guest = party.join_by_hand(host.invitation, later=[1])
    guest.send("later", text="A1")
    guest.answer("B2")
    host.expect("O plays B2")


@pytest.fixture
def welcomed(party):
    host, invitation = party.host_by_hand()
    guest = party.join(invitation, "--record b.jsonl")
    host.receive("hello")
    host.send("welcome", version=1)
    return host, guest


def test_a_hosts_text_stays_text(welcomed):
    host, guest = welcomed
    evil = "\033[2J\033]0;x\007\u009b%n"
    look = {"symbol": evil, "word": evil, "code": 27, "tone": 10 ** 9}
    grid = {"title": evil, "columns": 1, "rows": 1, "looks": [look], "cells": [-5]}
    host.send("later")
    host.send("picture", picture={"grids": [grid], "status": evil}, requested=True)
    host.send("tell", text=evil)
    host.send("ask", number=7, text=evil)
    guest.type("B2")
    assert host.receive("line") == {"type": "line", "number": 7, "text": "B2"}
    host.send("bye", finished=True)
    assert "%n" in (text := guest.end()) and not set(text) & set("\033\007\u009b")


@pytest.mark.parametrize("junk, cause", [
    (b"junk\n", "made no sense"), (b'{"type":"picture"}\n', "made no sense"),
    (b'{"type":"record","record":{}}\n', "made no sense"),
    (b" " * (1 << 20), "limit of 1 MiB")], ids=range(4))
def test_junk_from_a_host(welcomed, junk, cause):
    host, guest = welcomed
    host.write(junk)
    assert cause in guest.end(status=1)


def test_a_record_cannot_smuggle_in_a_saved_game(user, welcomed):
    host, guest = welcomed
    (record,) = user.records("tictactoe -p ai -p ai")
    seat = {"player": "host", "person": False, "labelled": False, "moves": 1}
    note = {"name": "tictactoe", "time": "2026-01-01T00:00:00Z", "seats": [seat, seat]}
    for _ in range(2):
        host.send("record", record={**record, "history": note, "sitting": {"version": 1}})
        host.receive("kept")
    assert json.loads((user.home / "friend/b.jsonl").read_text()) == record
