"""Whatever one connection does, the game goes on."""
import signal
import socket

import pytest
from conftest import PATIENCE
from party import LOOPBACK


@pytest.fixture
def host(party):
    return party.host("tictactoe first=2")


def can_be_played(party, host):
    party.join(host.invitation).type("B2")
    return "O plays B2" in host.expect("plays B2")


def connect(host):
    return socket.create_connection(("127.0.0.1", host.port), timeout=PATIENCE / 4)


def is_hung_up_on(connection):
    try:
        while connection.recv(1 << 16):
            pass
    except ConnectionResetError:
        pass
    return True  # or else the wait has raised an error


@pytest.mark.parametrize("change", [
    lambda code: code[:-1] + "AB"[code[-1] == "A"], lambda code: "1" + code[1:],
    lambda code: code[:-1], lambda code: code + "0"])
def test_a_wrong_code(party, host, change):
    address, code = host.invitation.split("/")
    assert "the code is wrong" in party.join(f"{address}/{change(code)}").end(status=1)
    assert can_be_played(party, host)


def forbid(user, *rules):
    policy = user.write("policy", "\n".join(["[overrides]", *rules, ""]))
    user.env["GNUTLS_SYSTEM_PRIORITY_FILE"] = str(policy)


@pytest.mark.parametrize("rule", ["tls-disabled-kx = ECDHE-PSK", "disabled-version = tls1.3"])
def test_a_policy_that_forbids_hosting_and_joining_is_named(user, party, host, rule):
    forbid(user, rule)
    for command in (f"join {host.invitation}", f"host tictactoe {LOOPBACK}"):
        assert "this machine's TLS policy" in user.run(command, status=1).stderr


def test_a_missing_tls_module_is_named_and_stops_no_other_game(user):
    user.needs("gnutls")
    user.own_installation()
    (user.installed("PLUGINDIR") / "tls.module").unlink()
    error = user.run(f"host tictactoe {LOOPBACK}", status=1).stderr
    assert "GnuTLS: cannot be loaded" in error and "tls.module" in error
    assert "It's a draw" in user.run("tictactoe -p ai:expert -p ai:expert").stdout


def test_policies_that_do_not_meet_are_not_blamed_on_the_code(user, party):
    forbid(user, "tls-disabled-cipher = CHACHA20-POLY1305")
    forbid(party.friend(), *(f"tls-disabled-cipher = AES-128-{mode}" for mode in ("GCM", "CCM")))
    error = party.join(party.host("tictactoe").invitation).end(status=1)
    assert "TLS policy" in error and "code" not in error


def test_a_code_opens_only_its_own_seat(party):
    host = party.host("tictactoe seats=3 first=2")
    second, third = host.invitations
    assert "the code is wrong" in party.join(third.replace("/3", "/2")).end(status=1)
    guest = party.join(second)
    host.expect("Player 2 (O) has joined")
    assert "To invite Player 3 (A), send" in host.text
    assert "already playing" in party.join(second).end(status=1)
    party.join(third).expect("You are A.")
    guest.type("B2")
    host.expect("O plays B2")


def test_a_move_out_of_turn_is_not_kept_for_later(party):
    host = party.host("tictactoe")
    guest = party.join_by_hand(host.invitation)
    number = guest.receive("ask")["number"]
    for guess in range(number - 1, number + 3):
        guest.send("line", number=guess, text="B2")
        guest.expect("It is not your turn.")
    host.type("A1")
    guest.expect('"move":true')
    guest.send("line", number=number, text="B2")
    guest.send("line", text="board", number=0)
    guest.send("line", number=guest.messages()[-1].get("number", 0), text="say done")
    assert "B2" not in host.expect("says: done")


def test_silent_connections_make_way_and_are_dropped(party, host):
    crowd = [connect(host) for _ in range(33)]
    assert is_hung_up_on(crowd[0])
    assert can_be_played(party, host)
    assert all(map(is_hung_up_on, crowd))


@pytest.mark.parametrize("junk", [b"GET / HTTP/1.0\r\n\r\n", bytes(range(256)) * 64])
def test_junk_in_place_of_tls(party, host, junk):
    stranger = connect(host)
    stranger.sendall(junk)
    assert is_hung_up_on(stranger) and can_be_played(party, host)


@pytest.mark.parametrize("junk, cause", [
    (b"\xff\x00\033[2J\n", "made no sense"), (b"[1]\n", "made no sense"),
    (b'{"type":7}\n', "made no sense"), (b"[" * 100000 + b"\n", "made no sense"),
    (b" " * (1 << 20), "limit of 1 MiB")], ids=range(5))
def test_junk_from_a_guest(party, host, junk, cause):
    guest = party.join_by_hand(host.invitation)
    guest.write(junk)
    assert "\033" not in host.expect(cause)
    assert can_be_played(party, host)


def test_a_message_at_the_limit_is_read(party, host):
    guest = party.join_by_hand(host.invitation)
    guest.write(b'{"type":"line","text":"say just fits"}'.ljust((1 << 20) - 1) + b"\n")
    host.expect("says: just fits")


def test_a_guest_that_never_reads(party):
    host = party.host("tictactoe")
    guest = party.join(host.invitation)
    host.expect("Where")
    guest.process.send_signal(signal.SIGSTOP)
    for _ in range(100):  # the system's buffers take some megabytes too
        host.type(*["say " + "x" * 1000] * 1000, "say full")
        if "not being read" in host.expect("say: full"):
            break
    assert "not being read" in host.text
    host.type("A1")
    assert can_be_played(party, host)


def test_a_closed_laptop_is_noticed_and_keeps_nobody_out(party, host):
    guest = party.join(host.invitation)
    guest.expect("Where")
    guest.process.send_signal(signal.SIGSTOP)
    host.expect("O does not answer.")
    assert can_be_played(party, host)


def test_a_host_that_sleeps_is_noticed_and_waited_for(party, host):
    guest = party.join(host.invitation)
    guest.expect("Where")
    host.process.send_signal(signal.SIGSTOP)
    guest.expect("The host does not answer.")
    host.process.send_signal(signal.SIGCONT)
    guest.expect("The host is back.")
    guest.type("B2")
    host.expect("O plays B2")


def test_names_and_talk_stay_text(party):
    host = party.host("tictactoe seats=3")
    bystander = party.join(host.invitations[0])
    guest = party.join_by_hand(host.invitations[1], name="%n\033[31m\u009b\nEve",
                               languages="../../x:%s")
    guest.send("line", text="say %s%n\033]0;x\007\r\n$(touch y) end")
    for listener in (host, bystander):
        said = listener.expect("$(touch y) end")
        assert "Eve" in said and "%s%n" in said and not set(said) & set("\033\007\r\u009b")
    guest.send("line", text="say " + "x" * 1001)
    guest.expect("the limit is 1000 bytes")
