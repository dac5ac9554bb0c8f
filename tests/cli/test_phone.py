"""host --web in Chromium, at a phone's size and by touch."""
import itertools
import json
import random
import re
import threading

import pytest
from conftest import wait_until
from party import Host
from phone import Browser, Phone, Relay, make_certificate

MARKUP = "<img src=x><b>&amp;"


@pytest.fixture
def phones(browser):
    """Opens one for a link."""
    opened = []

    def open_phone(link, **settings):
        opened.append(Phone(browser, link, **settings))
        return opened[-1]
    browser.get_log("browser")
    yield open_phone
    for phone in opened:
        phone.close()
    assert not [each for each in browser.get_log("browser") if each["source"] != "network"]


@pytest.fixture
def relay():
    network = Relay()
    yield network
    network.close()


def play_in_background(link):
    threading.Thread(target=Browser(link).play_to_the_end, daemon=True).start()


def is_over(phone):
    """Waits until it is, or the phone is to move."""
    wait_until(lambda: phone.all(f".over, {phone.PLAYABLE}"), phone.shown)
    return bool(phone.all(".over"))


def names(phone, selector="", word=""):
    """Of the cells that can be tapped."""
    return [label.split(", ")[0] for label in phone.labels(phone.PLAYABLE + selector)
            if re.search(word, label)]


# ---- Whole games. Each function makes a move by what the page shows, and returns its name. ----

def tap_a_cell(word, times=1):
    def move(phone, chance):
        name = chance.choice(names(phone, word=word) or ["pass"])
        phone.press(name) if name == "pass" else phone.tap(*[name] * times)
        return name
    return move


def fill_a_row(phone, chance):
    name = names(phone, word="empty")[0]
    phone.tap(name)
    phone.expect(f"Play {name}")
    assert f"{name}, empty" in phone.labels()
    phone.tap(name)
    return name


def drop_a_disc(phone, chance):
    column = chance.choice(names(phone, word="1, empty"))[0]
    phone.tap(f"{column}{chance.randint(1, 6)}")
    return column


def pick_cells(phone, chance):
    path = []
    while offered := names(phone, ".next" if path else ".start"):
        path.append(chance.choice(offered))
        phone.tap(path[-1])
    return "-".join(path)


def lay_or_shoot(phone, chance):
    if "Where do you want your ship" not in phone.shown():
        return tap_a_cell("unknown|hint")(phone, chance)
    is_first = "1 of 2" in phone.shown()
    phone.tap("B1" if is_first else "E5")
    if is_first:
        phone.touch(phone.middle_of_cell("B1"), phone.middle_of_cell("A2"))
    while not (ends := re.search(r"([A-E])\d-\1\d", phone.text("#question"))):
        phone.press("Turn")
    assert (ends[1] == "A") == is_first
    phone.press("Place", *["Keep it"] * (not is_first))
    return ends[0]


@pytest.mark.parametrize("game, move", [
    ("tictactoe", tap_a_cell("empty")), ("gomoku", fill_a_row), ("connectfour", drop_a_disc),
    ("reversi", tap_a_cell("legal")), ("checkers", pick_cells),
    ("battleship best-of=1", lay_or_shoot), ("hex size=5", tap_a_cell("empty|[.]"))],
    ids=lambda each: each if isinstance(each, str) else "")
def test_a_whole_game(user, party, phones, game, move):
    if game.startswith("hex"):
        user.build_plugin("tests/bench/games/hex.c", "hex")
    host = party.host_on_web(f"{game} -p Ann=guest -p guest --seed 1 --record r")
    phone = phones(host.links[0])
    play_in_background(host.links[1])
    chance, moves = random.Random(1), []
    while not is_over(phone):
        moves.append(move(phone, chance))
    phone.press("Stop playing")
    phone.expect("The host has closed the game.")
    host.end()
    record = user.read_records("r")[0]
    assert [each[1].replace("x", "-") for each in record["moves"] if each[0] == 1] == moves
    assert ("You" in phone.text("#turn")) == (record.get("winner") == 1)
    assert phone.all("html", "[each.scrollWidth, each.scrollHeight]") == [[390, 844]]


def test_2048_takes_swipes_and_arrow_keys(user, party, phones):
    host = party.host_on_web("2048 --seed 1 --record r")
    phone = phones(host.links[0], prefers_reduced_motion="reduce")
    phone.press("Not now")
    keys = pytest.importorskip("selenium.webdriver").Keys
    ways = ["left", "up", "right", "down"]
    for way in itertools.cycle(ways):
        if is_over(phone):
            break
        if way in ways[:2]:
            phone.swipe(way)
        else:
            phone.use().switch_to.active_element.send_keys(getattr(keys, way.upper()))
        assert not phone.run("return document.getAnimations()")
    host.expect("Stuck")
    wait_until(lambda: user.read_records("r"))
    record = user.read_records("r")[0]
    assert {each[1] for each in record["moves"]} == set(ways)
    assert f"{record['scores'][0]} points" in phone.text("#turn")


def test_moves_without_a_cell_are_buttons(user, party, phones):
    user.build_plugin("tests/plugins/pile.c", "pile")
    host = party.host_on_web("pile first=1 -p Ann=guest -p guest")
    phone, other = phones(host.links[0]), Browser(host.links[1])
    phone.expect("Your turn")
    move = phone.all("#actions button")[-1]
    phone.press(move)
    other.question()
    assert move in other.of_kind("tell")[-1]["text"]


# ---- At the table ----

def test_two_browsers_and_a_spectator(user, party, phones):
    host = party.host_on_web("tictactoe first=1 -p guest -p guest")
    ann = phones(host.links[0])
    ann.type("#naming input", MARKUP)
    bob = phones(host.links[1].replace("127.0.0.1", "localhost"), size=(844, 390))
    bob.type("#naming input", "Bob")
    spectator = phones(host.links[2], size=(1280, 720))
    ann.expect("Bob")
    ann.run("window.animations = 0; const animate = Element.prototype.animate; "
            "Element.prototype.animate = function (...all) { "
            "    window.animations++; return animate.apply(this, all); }")
    ann.tap("B2")
    bob.tap("B2")
    bob.expect("B2 is already taken")
    assert ann.run("return animations") == 1 and "help" not in bob.shown()
    ann.press("Undo")
    bob.expect(f"May {MARKUP} (X) take back a move?\n")
    bob.press("Allow it")
    ann.expect("Your last move is taken back")
    ann.press("Suggest")
    suggested = ann.middle_of(".advised") and names(ann, word="suggested")[0]
    ann.press(f"Play {suggested}", "Talk")
    ann.type("#say input", MARKUP)
    bob.expect(f"{MARKUP} (X) {MARKUP}")
    spectator.expect("Waiting for Bob")
    assert f"{suggested}, X, last move" in spectator.labels() and not names(spectator)
    assert spectator.all("#tools button:not([hidden])") == ["Rules"]
    bob.press("Rules")
    bob.expect("in a row")
    bob.press("Close", "Resign", "Give up", "Play again")
    ann.press("Close", "Play again")
    spectator.expect(f"{MARKUP}: 1, Bob: 0")
    wait_until(lambda: sum("empty" in label for label in spectator.labels()) == 9)
    assert not any(phone.all("img") for phone in (ann, bob, spectator))


def test_by_keyboard_in_german_against_the_computer_over_https(user, party, phones):
    user.speak("en_US")
    host = party.host_on_web(f"gomoku first=1 -p Ann=guest -p ai:1 {make_certificate(user)}")
    phone = phones(host.links[0], language="de-AT,fr")
    phone.expect("Aufgeben")
    keys = pytest.importorskip("selenium.webdriver").Keys
    phone.middle_of_cell("H8")
    for key in [keys.TAB, keys.RIGHT, keys.DOWN]:
        phone.use().switch_to.active_element.send_keys(key)
    assert phone.labels(":focus") == ["I9, leer"]
    phone.use().switch_to.active_element.send_keys(keys.ENTER)
    host.expect("Ann (X) plays I9")
    phone.expect("Computer (O) spielt")
    assert "I9" in phone.text("[role=log]") and phone.labels(":focus")[0].startswith("I9, ")


@pytest.mark.parametrize("size", [(390, 844), (390, 664), (320, 568), (844, 390)])
def test_the_board_is_large_and_stays_still_between_two_taps(party, phones, size):
    host = party.host_on_web("gomoku first=1 -p Ann=guest -p guest")
    phone = phones(host.links[0], size=size)
    Browser(host.links[1])
    before = phone.middle_of_cell("O15")
    phone.tap("A1")
    phone.expect("Play A1")
    assert phone.middle_of_cell("O15") == before
    assert phone.all(".frame", "each.offsetWidth")[0] > 0.9 * min(size)
    for box in phone.all("#actions button, #tools button", "each.getBoundingClientRect().toJSON()"):
        assert box["height"] >= 44 and box["right"] <= size[0] and box["bottom"] <= size[1]


def test_each_seat_has_its_checkers_at_the_bottom(party, phones):
    host = party.host_on_web("checkers -p Ann=guest -p Bob=guest")
    both = [phones(host.links[0]), phones(host.links[1].replace("127.0.0.1", "localhost"))]
    both[0].tap("c3", "d4")
    both[1].tap("f6", "e5")
    both[1].use().refresh()
    for phone, near, far in zip(both, ["a1", "h8"], ["h8", "a1"]):
        assert phone.middle_of("button", near)["y"] > phone.middle_of("button", far)["y"]
    host.expect("plays f6-e5")


# ---- Coming back ----

def test_after_a_reload_and_after_the_host_has_stopped(user, party, phones):
    host = party.host_on_web("tictactoe first=2")
    phone = phones(host.links[0])
    phone.type("#naming input", "Ann")
    phone.tap("B2")
    host.expect("plays B2")
    host.type("say dinner is ready")
    phone.expect("dinner is ready")
    phone.use().refresh()
    phone.expect("dinner is ready")
    phone.expect("Waiting for X...")
    assert "B2, O, last move" in phone.labels() and phone.all("#naming[hidden]")
    late = phones(host.links[0])
    late.expect("Somebody else is playing with this link.")
    for stop, news, move, reply in [("terminate", "The host has left", "A1", "A2"),
                                    ("kill", "Not connected", "C2", "C1")]:
        getattr(host.process, stop)()
        phone.expect(news)
        host.end(None)
        host = Host(user, "resume")
        host.type(move)
        phone.tap(reply)
        host.expect(f"Ann (O) plays {reply}")
        assert phone.all("#trouble[hidden]")
    host.process.terminate()
    host.end(None)
    another = Host(party.friend(), f"host reversi --web --listen 127.0.0.1:{host.port}")
    phone.expect("This link leads to no game.")
    another.process.terminate()
    another.end(None)
    Host(user, "resume").expect("Ann (O) has joined")


@pytest.mark.parametrize("way", ["up", "down"])
def test_a_move_in_a_failing_network_is_made_once(party, phones, relay, way):
    """Dropping a disc would be legal again, so only the page can keep it from that."""
    host = party.host_on_web(f"connectfour first=1 -p Ann=guest -p guest --url {relay.url}")
    relay.port = host.port
    phone = phones(host.links[0])
    other = Browser(f"http://127.0.0.1:{host.port}/#{host.links[1][-22:]}")
    phone.middle_of_cell("D1")
    relay.loses.add(way)
    phone.tap("D1")
    if way == "down":
        other.answer("A")
        host.expect("plays A")
    relay.come_back()
    if way == "up":
        other.answer("A")
    phone.expect("plays A")
    phone.tap("G1")
    host.expect("plays G")
    assert re.findall(r"plays (\w)", host.text) == ["D", "A", "G"]


def test_a_locked_screen_and_a_second_tab(party, phones):
    host = party.host_on_web("tictactoe first=1 -p keyboard -p Ann=guest")
    phone = phones(host.links[0])
    phone.expect("Waiting for X...")
    hide = ("Object.defineProperty(document, 'hidden', {value: arguments[0], configurable: true});"
            "document.dispatchEvent(new Event('visibilitychange'))")
    phone.run(hide, True)
    phone.run("window.dispatchEvent(new Event('offline'))")
    host.expect("has lost the connection")
    host.type("B2")
    phone.run(hide, False)
    phone.middle_of_cell("A1")
    phone.run("window.dispatchEvent(new Event('offline'))")
    host.expect("has lost the connection")
    phone.tap("A1")
    host.type("C3")
    phone.run(hide, True)
    phones(host.links[0]).tap("A2")
    host.expect("plays A2")
    phone.expect("This game is open in another tab.")
    assert phone.text("#log").count("plays B2") == 1


# ---- Secrets ----

def test_nothing_that_a_browser_gets_depends_on_the_other_fleet(party, phones):
    """Two hosts lay different fleets, which the same shots miss. Their seeds differ too."""
    def all_that_is_sent(*fleet):
        relay = Relay()
        host = party.host_on_web(f"battleship first=1 -p Ann=guest -p keyboard --url {relay.url}")
        relay.port = host.port
        spectator = phones(host.links[1])
        spectator.expect("Waiting for")
        phone = phones(host.links[0])
        host.type(*fleet, "E5", "D5")
        for _ in fleet:
            phone.middle_of_cell("A1")
            phone.press("Place")
        phone.press("Keep it")
        phone.tap("E1", "E2")
        for each in phone, spectator:
            each.expect("shoots at D5")
        phone.middle_of_cell("A1")
        host.process.kill()
        relay.close()
        replies = [re.sub(r"\r\n[0-9A-Fa-f]+\r\n", "", each.decode()) for each in relay.sent_down]
        assert {each.split()[1] for each in replies if each} == {"200", "204"}
        return [re.sub(r'"number":\d+', "", event) for each in replies
                for event in re.findall(r"^(?:\r\n)?data: (.*)", each, re.M)]
    one, other = all_that_is_sent("A1-C1", "A2-D2"), all_that_is_sent("A3-A5", "B2-B5")
    assert set(one) - {'{"type":"alive"}'} == set(other) - {'{"type":"alive"}'}
    pictures = [each for each in map(json.loads, filter(re.compile('{"type":"pic').match, one))]
    assert {each["length"] for each in pictures} == set(range(9))
