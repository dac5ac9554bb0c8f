"""host --web, without a browser: links, requests, limits, and what is sent to whom."""
import http.client
import json
import re
import socket
import ssl

import pytest
from conftest import PATIENCE, SOURCE, wait_until
from party import LOOPBACK, Host, Program
from phone import Browser, make_certificate

BLOCKS = {" ": (0, 0), "▀": (1, 0), "▄": (0, 1), "█": (1, 1)}


@pytest.fixture(autouse=True)
def web(user):
    user.needs("web")


def request(host, method="GET", path="/", body=None, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", host.port, timeout=PATIENCE)
    connection.request(method, path, body, headers)
    reply = connection.getresponse()
    reply.text = reply.read().decode()
    return reply


def scan(user, rows):
    """Draws a QR code's characters in white on black, and has zbar read that."""
    user.needs_programs("zbarimg")
    lines = [[1] * 3 + [1 - BLOCKS[each][half] for each in row] + [1] * 3
             for row in rows for half in (0, 1)]
    lines = [[1] * len(lines[0])] * 3 + lines + [[1] * len(lines[0])] * 3
    pixels = "".join(("".join(str(dot) * 6 for dot in line) + "\n") * 6 for line in lines)
    user.write("code.pbm", f"P1 {6 * len(lines[0])} {6 * len(lines)}\n{pixels}")
    return user.shell("zbarimg --quiet --raw --nodbus code.pbm").stdout.strip()


# ---- Links ----

def test_each_seat_has_a_link_and_its_code_and_then_comes_one_for_watching(user, party):
    host = party.host_on_web("tictactoe-trio")
    tokens = [re.fullmatch(rf"http://127.0.0.1:{host.port}/#(\w{{22}})", link)[1]
              for link in host.links]
    assert len(set(tokens)) == 3 and "could read along" in host.text
    codes = re.findall(r"(?:^[ ▀▄█]+\n)+", host.text, re.M)
    assert [scan(user, code.splitlines()) for code in codes] == host.links[:2]
    assert [Browser(link).receive("about")["watching"] for link in host.links] == [
        False, False, True]


@pytest.mark.parametrize("setting", ["", "NO_COLOR=1"])
def test_the_screen_shows_one_code_at_a_time_in_black_on_white(user, party, setting):
    user.needs("curses")

    def scanned():
        rows = re.findall(r"\x1b\[38;5;231m\x1b\[48;5;16m([ ▀▄█]+)", window.screen("-e", "-N"))
        return scan(user, rows)
    window = party.terminal(user)
    window.type(f"{setting} TERM=xterm-256color gridgames host gomoku first=2 --web {LOOPBACK}")
    seat, watching = re.findall(r"http://\S+", window.expect("To let others watch"))
    assert scanned() == seat
    window.keys("Tab")
    wait_until(lambda: seat not in window.screen())
    assert scanned() == watching
    Browser(seat)
    window.expect("Waiting for O...")
    window.type("invite")
    window.expect(watching)
    assert scanned() == seat
    window.keys("Enter")
    assert seat not in window.expect("Waiting for O...")


def test_the_home_screen_offers_it_and_remembers(user, party):
    user.needs("curses")
    window = party.terminal(user)
    for is_first in [True, False]:
        window.type(f"clear; TERM=xterm-256color gridgames {LOOPBACK}")
        window.click("Invite a friend")
        window.click("Gomoku")
        window.expect("At a terminal" if is_first else "On a phone too")
        window.keys(*["Down", "Right", "Up"] * is_first, "Enter")
        assert "http://127.0.0.1:" in window.expect("to join...")
        window.keys("C-c")
        wait_until(lambda: "to join..." not in window.screen())


@pytest.mark.parametrize("arguments, cause", [
    ("--url https://example.org", "need --web"), ("--web --cert c", "given together"),
    ("--web --url example.org", "starts with https://"), ("--web --url http://a/#b", "without")])
def test_flags_that_do_not_fit(user, party, arguments, cause):
    assert cause in user.refusal(f"host tictactoe {LOOPBACK} {arguments}")


def test_resume_keeps_the_links_and_can_add_them(user, party):
    host = party.host("tictactoe first=1")
    party.join(host.invitation)
    host.type("B2", "quit")
    host.expect("Waiting for O...")
    host.process.terminate()
    host.end(None)
    first = Host(user, "resume --web --log log --record r")
    guest = Browser(first.links[0])
    guest.answer("A1")
    first.expect("O plays A1")
    first.process.terminate()
    assert guest.receive("bye") == {"type": "bye", "finished": False}
    first.end(None)
    again = Host(user, "resume")
    assert again.links == first.links
    guest = Browser(again.links[0])
    assert guest.receive("picture")["length"] == 2
    again.type("resign")
    guest.play_to_the_end()
    guest.send("line", text="quit")
    again.type("no")
    again.end()
    files = [path for path in user.home.rglob("*") if path.is_file()]
    assert user.home / "r" in files
    assert not [path for path in files for link in first.links
                if link[-22:].encode() in path.read_bytes()]


def test_resume_asks_again_whether_to_keep_a_fleet(user, party):
    host = party.host_on_web("battleship first=1 -p guest -p ai")
    Browser(host.links[0]).answer("random")
    host.expect("hides the fleet")
    for asked in ["Keep this fleet?", "Where do you want to shoot?"]:
        wait_until(lambda: any(b"second-try" in path.read_bytes()
                               for path in user.home.rglob("*.save")) == ("Keep" in asked))
        host.process.kill()
        host.end(None)
        host = Host(user, "resume")
        guest = Browser(host.links[0])
        question = guest.question()
        assert question["text"] == asked
        guest.send("line", number=question["number"], text="yes")


# ---- Requests ----

def test_without_the_flag_no_page_is_served(party):
    with pytest.raises((OSError, http.client.HTTPException)):
        request(party.host("tictactoe"))


def test_without_a_token_there_is_only_the_empty_page(user, party):
    host = party.host_on_web("battleship -p Mum=keyboard")
    other = party.host_on_web("reversi")
    pages = set()
    for reply in [request(other), *(request(host, path=path) for path in [
            "/", "/../../etc/passwd", f"/?stream=1&count=0&token={host.links[0][-22:]}"])]:
        policy = reply.headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy and "unsafe" not in policy
        pages.add(reply.text.replace(re.search(r"nonce-(\w+)", policy)[1], ""))
    assert len(pages) == 1 and not re.search("Mum|attleship|eversi", pages.pop())
    token = host.links[0][-22:]
    for wrong in ["", token[:-1], token + "0", token[:-1] + "01"[token[-1] == "0"],
                  token.swapcase(), other.links[0][-22:], host.invitation[-19:]]:
        assert Browser(host.links[0].replace(token, wrong)).reply.status == 403
    assert "has joined" not in host.text


def test_the_page_has_all_its_words_in_the_browsers_language(user, party):
    user.speak("en_US")
    host = party.host_on_web("tictactoe")
    page = request(host, **{"Accept-Language": "xx-YY, de-AT;q=0.9,fr;q=0.8"}).text
    words = json.loads(re.search("id=words>(.*?)</script>", page)[1])
    assert '<html lang="de"' in page and words["Resign"] == "Aufgeben"
    scripts = "".join(path.read_text() for path in SOURCE.glob("src/display/browser/*.js"))
    assert set(re.findall(r'\bt\("(.*?)"', scripts)) == set(words)


def test_a_message_that_is_sent_twice_counts_once(party):
    host = party.host_on_web("2048")
    guest = Browser(host.links[0])
    guest.question()
    assert guest.send("line", text="say one") == 204
    guest.count -= 1
    assert guest.send("line", text="say one") == 204
    assert guest.send("line", text="say two") == 204
    assert host.expect("says: two").count("says: one") == 1
    guest.count += 1
    assert guest.send("line", text="say out of order") == 410


def test_a_token_reaches_no_other_seats_stream(party):
    host = party.host_on_web("tictactoe -p guest -p guest")
    first, second, spectator = [Browser(link) for link in host.links]
    for other in second, spectator:
        other.id = first.id
        assert other.send("line", text="resign") == 410


def test_a_request_that_is_too_large_is_refused_at_once(party):
    host = party.host_on_web("tictactoe")
    for reply in [request(host, "POST", **{"Content-Length": str(1 << 40)}),
                  request(host, Cookie="x" * 16384)]:
        assert reply.status == 413 and "16 KiB" in reply.text
    assert request(host, "POST", body="x" * 16000).status == 403


def is_closed(connection):
    try:
        return connection.recv(1, socket.MSG_DONTWAIT) == b""
    except BlockingIOError:
        return False
    except ConnectionError:
        return True


def test_a_crowd_leaves_room_for_the_seats_and_is_sent_away(party):
    host = party.host_on_web("tictactoe first=1 -p guest -p guest")
    spectators = [Browser(host.links[2]) for _ in range(57)]
    assert [each.reply.status for each in spectators] == [200] * 56 + [503]
    assert b"The limit is 56" in spectators.pop().reply.read()
    crowd = [socket.create_connection(("127.0.0.1", host.port)) for _ in range(150)]
    for connection in crowd[50:]:
        connection.sendall(b"POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 99\r\n\r\nslowly")
    first, second = Browser(host.links[0]), Browser(host.links[1])
    first.answer("B2")
    second.answer("A1")
    for each in spectators:
        while each.receive("picture")["length"] < 2:
            pass
    assert sum(not is_closed(each) for each in crowd[50:]) <= 64 - 56 - 2
    spectators[0].hang_up()
    wait_until(lambda: Browser(host.links[2]).reply.status == 200)
    wait_until(lambda: all(map(is_closed, crowd)))


def test_a_guest_with_many_connections_keeps_no_other_out(party):
    host = party.host_on_web("tictactoe -p guest -p guest")
    greedy = Browser(host.links[0])
    kept = []
    for _ in range(70):
        greedy.send("alive")
        kept.append(greedy.last_socket)
    assert Browser(host.links[1]).receive("welcome")


@pytest.mark.parametrize("address, status", [("203.0.113.5", "403"), ("100.64.0.5", "200")])
def test_plain_http_is_not_served_to_a_public_address(user, party, address, status):
    """The host runs in a network of its own, which has only loopback."""
    user.needs_programs("unshare", "ip")
    if user.shell("unshare -rn ip link set lo up || echo no").stdout:
        pytest.skip("this system allows no such network")
    user.write("network", f"""ip link set lo up; ip address add {address} dev lo
        gridgames host tictactoe --web --listen {address}:4000 >out </dev/null &
        until grep -qs 'to join' out; do sleep 0.02; done
        exec 3<>/dev/tcp/{address}/4000; printf 'GET / HTTP/1.0\\r\\n\\r\\n' >&3
        head -n 1 <&3; kill $!; wait; cat out""")
    text = Program(user, "unshare -rn bash network").end()
    assert text.split()[1] == status and ("public address" in text) == (status == "403")


# ---- HTTPS ----

def test_https_shares_its_port_with_join_and_is_resumed_from_anywhere(user, party):
    flags = make_certificate(user)
    context = ssl.create_default_context(cafile=user.home / "cert.pem")
    host = party.host_on_web(f"tictactoe first=1 -p guest -p guest {flags}")
    assert host.links[0].startswith("https://") and "read along" not in host.text
    with pytest.raises((OSError, http.client.HTTPException)):
        request(host)
    Browser(host.links[0], context)
    party.join(host.invitations[1]).expect("Waiting for X")
    host.process.terminate()
    host.end(None)
    again = Program(user, "sh -c 'cd / && exec gridgames resume'")
    assert host.links[0] in again.expect("...")
    assert Browser(host.links[0], context).receive("about")["title"] == "Tic-tac-toe"
    again.process.terminate()
    again.end(None)
    (user.home / "cert.pem").unlink()
    assert "--cert= --key=" in user.run("resume", status=1).stderr
    assert Host(user, "resume --cert= --key=").links[0] == host.links[0].replace("https", "http")


@pytest.mark.parametrize("command, cause", [
    ("rm key.pem", "key.pem: No such file"),
    ("openssl x509 -in cert.pem -outform der -out c && mv c cert.pem", "cert.pem: this is no"),
    ("openssl genpkey -algorithm ed25519 -out key.pem", "do not match")])
def test_a_certificate_that_will_not_do(user, party, command, cause):
    flags = make_certificate(user)
    user.shell(command)
    assert cause in user.run(f"host tictactoe --web {flags} {LOOPBACK}", status=1).stderr


# ---- At the table ----

def test_a_seat_goes_to_whoever_comes_first(party):
    host = party.host_on_web("tictactoe first=1 -p guest -p guest")
    browser = Browser(host.links[0], name="Ann", page="1")
    friend = party.join(host.invitations[1])
    browser.answer("B2")
    friend.expect("Ann (X) plays B2")
    assert "already playing" in party.join(host.invitations[0], name="late").end(1)
    for link in host.links[:2]:
        assert Browser(link, page="2").receive("refuse", "welcome")["type"] == "refuse"
    assert Browser(host.links[0], page="1").receive("refuse", "welcome")["type"] == "welcome"


def test_spectators_have_their_own_language_and_are_out_of_the_talk(user, party):
    user.speak("en_US")
    host = party.host_on_web("tictactoe first=2")
    early = Browser(host.links[1], languages="de")
    guest = Browser(host.links[0])
    guest.answer("B2")
    guest.send("line", text="say between us")
    host.expect("between us")
    late, french = Browser(host.links[1], languages="de"), Browser(host.links[1], languages="fr")
    assert late.send("line", text="say psst") == 410
    french.receive("ask"), late.receive("ask")
    host.type("A1")
    guest.answer("resign", "yes")
    for each in early, late, french:
        while "verdict" not in each.receive("picture")["picture"]:
            pass
        assert b"between us" not in each.data and not each.of_kind("record")
    assert [each.data.count(b"spielt B2") for each in (early, late, french)] == [1, 1, 0]
    assert b"joue" in french.data and guest.receive("record") == {"type": "record"}
