"""What hosts and guests can do, through pipes."""
import json

import pytest
from conftest import wait_until
from party import LOOPBACK, Host, Program
from test_manual import HOST, examples
from test_saves import autosaves, make_read_only


def records(user, name):
    return [json.loads(line) for line in (user.home / name).open()]


def moves_of(record):
    return " ".join(move[1] for move in record["moves"])


def test_a_series_is_recorded_on_both_sides(user, party):
    host = party.host("tictactoe best-of=3 --record a.jsonl")
    guest = party.join(host.invitation, "--name Zoë --record b.jsonl")
    host.type("A1", "A2", "A3", "resign", "A1", "A2", "C1", "no")
    guest.type("B1", "B2", "B1", "B2", "B3", "yes")
    assert "Zoë" in host.end() and "does not want to play again" in guest.end()
    games = records(user, "a.jsonl")
    assert games == records(user, "friend/b.jsonl")
    assert [(game["winner"], game["end"]) for game in games] == [
        (1, "rules"), (2, "resign"), (2, "rules")]
    assert not list(user.home.glob(".local/state/gridgames/*.save"))


def test_a_record_comes_after_the_game_and_its_seed_tells_nothing_of_the_next(user, party):
    def fleet(record):
        return [move[1] for move in record["moves"][:2]]
    host = party.host("battleship first=1 best-of=5 size=9 -p random -p guest --seed 5")
    guest = party.join(host.invitation, "--record b.jsonl")
    guest.type("random")
    guest.expect("shoot")
    assert not records(user, "friend/b.jsonl")
    guest.type("resign", "random", "resign", "quit")
    guest.end()
    first, second = records(user, "friend/b.jsonl")
    assert len({"5", first["seed"], second["seed"]}) == 3
    guessed = user.records("match battleship first=1 size=9 -p random -p random -n 2 "
                           f"--seed {first['seed']}")
    assert fleet(guessed[0]) == fleet(first) and fleet(guessed[1]) != fleet(second)


def test_codes_do_not_come_from_the_seed(party):
    codes = [code.split("/")[1] for _ in range(2)
             for code in party.host("tictactoe seats=3 --seed 1").invitations]
    assert len({code[1:] for code in codes}) == 4


def test_eight_seats(user, party):
    user.build_plugin("tests/plugins/faulty.c", "faulty", "-DSEATS=8")
    host = party.host("faulty first=1 --record a.jsonl")
    everybody = [host, *(party.join(invitation) for invitation in host.invitations)]
    for person in everybody:
        person.type("tails" if person is host else "heads", "heads", "yes")
    for person in everybody:
        assert "tails" not in person.expect("a draw between") or person is host
        person.expect("play again?")
    assert records(user, "a.jsonl")[0]["scores"] == [1] * 7 + [0]


def test_a_host_that_only_watches_a_guest_play_a_bot(user, party):
    host = party.host(f"tictactoe -p guest {user.bot()}")
    guest = party.join(host.invitation)
    guest.type("B2", "B3", "C2", "A2", "no")
    assert "bot (O) plays A1" in guest.end() and "X plays B2" in host.end()


def test_people_talk_while_a_bot_thinks(user, party):
    bot = user.bot('touch thinking; until test -f done; do sleep 0.05; done; echo "$id $move"')
    host = party.host(f"tictactoe seats=3 {bot} -p keyboard -p guest --timeout 100000")
    guest = party.join(host.invitation)
    wait_until((user.home / "thinking").exists)
    guest.type("say It takes its time.")
    host.expect("A says: It takes its time.")
    user.write("done", "")
    guest.expect("plays A1")


def test_the_others_hear_of_a_suggestion_but_not_what_it_was(party):
    host = party.host("tictactoe --from 'A1 B1 A2'")
    guest = party.join(host.invitation)
    guest.type("suggest")
    guest.expect("Try A3.")
    guest.type("C3")
    told = host.expect("plays C3")
    assert "O has asked the computer to suggest a move." in told and "Try" not in told


def test_a_hint_is_given_to_a_guest(party):
    host = party.host("battleship first=2 hint=1")
    guest = party.join(host.invitation)
    host.type("A1-C1", "A2-D2", "A1")
    guest.type("A1-C1", "A2-D2", "E5")
    guest.expect("You get a hint")


@pytest.mark.parametrize("answer, moves", [("yes", "B2 C3"), ("no", "A1 B1 B2 C3")])
def test_undo_needs_consent(user, party, answer, moves):
    host = party.host("tictactoe --record a.jsonl")
    guest = party.join(host.invitation)
    host.type("A1", "undo", "B2", "quit")
    guest.type("B1", answer, "C3")
    host.end()
    assert "May X take back a move?" in guest.end(status=1)
    assert moves_of(records(user, "a.jsonl")[0]) == moves


def test_a_guest_who_is_away_neither_refuses_nor_hears(party):
    host = party.host("tictactoe first=1")
    guest = party.join(host.invitation)
    host.type("A1", "undo")
    guest.type("B1")
    guest.expect("take back a move?")
    guest.process.kill()
    host.expect("O is away, so the move cannot be taken back.")
    host.type("say Hello?")
    host.expect("O is away, and does not hear it.")
    assert "does not allow" not in host.text


def test_a_guest_names_no_file(user, party):
    host = party.host("tictactoe first=2")
    guest = party.join(host.invitation)
    guest.type("save stolen", "B2")
    host.expect("plays B2")
    assert not list(user.home.glob("**/stolen"))


def test_each_has_its_own_language(user, party):
    user.speak("fr_FR")
    party.friend().speak("de_DE")
    party.friend("other").speak("it_IT")
    host = party.host("tictactoe seats=3 first=2")
    german, other = party.join(host.invitations[0]), party.join(host.invitations[1], name="other")
    german.type("Z9", "regeln", "B2")
    assert "auf einem Brett" in german.expect("Du spielst B2")
    other.expect("O plays B2")
    other.expect("Where do you want to move?")
    assert "spielt" not in host.expect("O joue B2")


@pytest.mark.parametrize("change", [
    lambda text: f"'gridgames join {text})'".replace("127.0.0.1", "localhost"),
    lambda text: f"gridgames join {text[:5]} {text[5:-10]} {text[-10:-5]} '>' {text[-5:]}"])
def test_an_invitation_as_one_argument_or_many(party, change):
    host = party.host("tictactoe")
    party.join(change(host.invitation)).expect("You are O.")


def test_an_invitation_on_standard_input_is_followed_by_the_moves(party):
    host = party.host("tictactoe first=2")
    party.join("").type("Ann wrote:", "", "> gridgames join " + host.invitation[:-6],
                        "> " + host.invitation[-6:], "B2")
    host.expect("O plays B2")


def test_join_alone_asks_for_the_invitation(party):
    host = party.host("tictactoe")
    guest = party.terminal(party.friend())
    guest.type("gridgames join --plain")
    guest.expect("Paste or type")
    guest.type(host.invitation[:-6])
    guest.expect("Add the rest")
    guest.type(host.invitation[-6:])
    guest.expect("You are O.")


def test_other_users_cannot_read_the_code_in_ps(user, party):
    user.needs_programs("ps")
    invitation = party.host("tictactoe").invitation
    guest = party.join(invitation, "--name Dad")
    guest.expect("You are Dad")
    shown = user.shell(f"ps -ww -o args= -p {guest.process.pid}").stdout
    assert "join" in shown
    assert not any(part in shown for part in invitation.split("/")[1].split("-"))


@pytest.mark.parametrize("who", ["host", "guest"])
def test_kill_9_loses_nothing(user, party, who):
    host = party.host("battleship first=1 best-of=1 ships=2 --record a.jsonl")
    guest = party.join(host.invitation, "--name Dad")
    host.type("A1-B1", "A1")
    guest.type("A1-A2", "C3")
    host.expect("C3")
    if who == "host":
        host.process.kill()
        assert "connection to the host is lost" in guest.end(status=1)
        assert "cannot reach the host" in party.join(host.invitation).end(status=1)
        old, host = host, Host(user, "resume")
        assert host.invitations == old.invitations
    else:
        guest.process.kill()
        host.expect("Dad has lost the connection.")
    guest = party.join(host.invitation, "--record b.jsonl")
    guest.expect("You are Dad.")
    host.type("A2", "no")
    guest.type("no")
    host.end(), guest.end()
    (game,) = records(user, "a.jsonl")
    assert moves_of(game) == "A1-B1 A1-A2 A1 C3 A2" and [game] == records(user, "friend/b.jsonl")


def test_a_guest_who_misses_the_ending_gets_it_later(user, party):
    host = party.host("tictactoe --from 'A1 B1 A2 B2'")
    guest = party.join(host.invitation)
    host.expect("Where")
    guest.process.kill()
    host.expect("has lost the connection")
    host.type("A3", "no")
    assert "Saved." in host.end()
    host = Host(user, "resume")
    guest = party.join(host.invitation, "--record b.jsonl")
    guest.type("no")
    assert "X has won!" in guest.end()
    host.end()
    assert records(user, "friend/b.jsonl")[0]["winner"] == 1
    assert not list(user.home.glob(".local/state/gridgames/*.save"))


def test_a_guest_may_leave_and_come_back(party):
    host = party.host("tictactoe first=2")
    guest = party.join(host.invitation)
    guest.type("quit")
    assert "same invitation" in guest.end()
    host.expect("O has left.")
    party.join(host.invitation).type("B2")
    host.expect("O plays B2")


def test_a_port_that_is_taken(user, party):
    port = party.host("tictactoe").port
    done = user.run(f"host tictactoe --listen 127.0.0.1:{port}", status=1)
    assert f"cannot listen on 127.0.0.1:{port}" in done.stderr and "--listen" in done.stderr


@pytest.mark.parametrize("arguments, cause", [
    ("join", "INVITATION"),
    ("join localhost", "ADDRESS:PORT/CODE"),
    ("join localhost:70000/2ABC-DEFG-HJKM-NPQR", "ADDRESS:PORT/CODE"),
    (f"join localhost:1/2ABC-DEFG-HJKM-NPQR --name {'n' * 101}", "100 bytes"),
    ("host tictactoe --listen 'a b'", "--listen cannot be"),
    (f"host tictactoe -p keyboard -p ai {LOOPBACK}", "guest"),
    (f"host battleship seats=1 {LOOPBACK}", "guest"),
    ("tictactoe -p keyboard -p guest", "host"),
    (f"tictactoe {LOOPBACK}", "--listen"),
])
def test_refusals(user, party, arguments, cause):
    assert cause in user.refusal(arguments)


def test_the_recipe_for_ssh_stops_without_its_tunnel(user):
    """The stand-in for ssh finds its port taken, and like ssh only fails if it is told to."""
    (recipe,) = [each for each in examples(user, HOST) if "ssh" in each]
    done = user.shell('ssh() { echo tried; [[ $* != *ExitOnForwardFailure=yes* ]]; }\n'
                      'gridgames() { echo went on; }\n' + recipe + "true")
    assert done.stdout == "tried\n" * 2


BRIDGE = "link virbr0 192.168.122.1/24"
WIRED = "link eth0 10.1.1.5/24"


@pytest.mark.parametrize("network, shown", [
    (f"{BRIDGE}; link odd0 10.9.9.1/24; {WIRED}; ip route add default dev eth0", "10.1.1.5"),
    (f"{BRIDGE}; {WIRED}", "10.1.1.5"),
    (f"{BRIDGE}; link eth0 'fd00::5/64 nodad'; ip -6 route add default dev eth0", "'[fd00::5]"),
    (BRIDGE, "127.0.0.1")], ids=["routed", "no router", "IPv6", "no network"])
def test_the_invitation_has_the_address_that_others_can_reach(user, party, network, shown):
    """The host runs in a network of its own, whose cables lead nowhere."""
    user.needs_programs("unshare", "ip")
    user.write("network", """set -e
        link() {
          ip link add name $1 type veth peer name $1-end; ip address add $2 dev $1
          ip link set $1-end up; ip link set $1 up
          until ip link show $1 | grep -q 'state UP'; do sleep 0.02; done
        }
        ip link set lo up; """ + network + '; exec "$@"')
    if user.shell("unshare -rn sh network true || echo no").stdout:
        pytest.skip("this system allows no such network")
    text = Program(user, "unshare -rn sh network gridgames host tictactoe").expect("to join...")
    assert f"gridgames join {shown}:" in text
    assert ("on no network" in text) == (shown == "127.0.0.1")


@pytest.mark.parametrize("has_room_again", [False, True])
def test_a_guest_is_told_the_truth_about_the_hosts_disk(user, party, has_room_again):
    read_only = make_read_only(user)
    host = party.host("tictactoe first=2")
    guest = party.join(host.invitation)
    guest.type("save", "B2")
    guest.expect("You play B2")
    assert "The host cannot save" in guest.text and "saves every move" not in guest.text
    host.expect("Where")
    if has_room_again:
        read_only.unlink()
    host.type("quit")
    assert ("Nothing is lost" in guest.end(status=1)) == has_room_again
    assert ("Saved." in host.end()) == has_room_again


def test_a_save_that_failed_between_two_games_is_tried_again_on_leaving(user, party):
    read_only = make_read_only(user)
    host = party.host("tictactoe best-of=3 --from 'A1 B1 A2 B2'")
    guest = party.join(host.invitation)
    host.expect("Where")
    guest.process.kill()
    host.expect("has lost the connection")
    host.type("A3")
    host.expect("has won")
    host.expect("to join...")
    read_only.unlink()
    host.process.terminate()
    host.end(status=None)
    (save,) = map(user.read_records, autosaves(user))
    assert (save[0]["winner"], save[0]["sitting"]["played"]) == (1, 0)
