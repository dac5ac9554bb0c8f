"""report --html, as a file and in a browser."""
import collections
import contextlib
import html
import json
import re

import pytest
from conftest import not_sanitized, wait_until
from phone import Window

MARKUP = ["<img src=x onerror=document.title=1>", "</script><script>document.title=1</script>",
          '"><b>&amp;', "<!--<script>"]


class Page(Window):
    def __init__(self, user, browser, records="r"):
        super().__init__(browser)
        user.run(f"report {records} --html > page.html")
        self.address = (user.home / "page.html").as_uri()
        browser.get(self.address)

    def rows(self, table):
        return self.all(f"{table} tbody tr", "[...each.cells].map(cell => cell.textContent.trim())")

    def click(self, selector):
        self.browser.find_element("css selector", selector).click()

    def press(self, key):
        keys = pytest.importorskip("selenium.webdriver").Keys
        self.browser.switch_to.active_element.send_keys(getattr(keys, key))

    def watch_first_game(self):
        self.click(".standings a")
        wait_until(lambda: self.all("details[open]"))
        self.click("details[open] .games a")
        wait_until(lambda: self.all("dialog[open]"))


def write_records(user, records):
    user.write("r", "".join(json.dumps(record) + "\n" for record in records))


def write_numbered(user, records):
    write_records(user, [{**record, "number": i + 1} for i, record in enumerate(records)])


def games_of(page):
    return re.findall(r"id=data-game-\w+>(.*?)</script>", page)


@pytest.mark.parametrize("game", ["tictactoe size=4", "gomoku size=7"])
@not_sanitized
def test_stepping_through_a_game(user, browser, game):
    user.run(f"match {game} -p a=random -p b=random -n 1 --seed 1 --record r")
    moves = user.read_records("r")[0]["moves"]
    page = Page(user, browser)
    page.watch_first_game()

    def assert_shows(count):
        assert page.text("#count") == f"{count} / {len(moves)}"
        for seat in [1, 2]:
            assert page.cells(f".cell.seat-{seat} path") == {
                move[1] for move in moves[:count] if move[0] == seat}
        assert page.cells(".last") == {move[1] for move in moves[:count][-1:]}
        assert bool(page.text("#result")) == (count == len(moves))
    for count, move in enumerate(moves):
        assert_shows(count)
        page.press("ARROW_RIGHT") if count % 2 else page.click("#forward")
        assert move[1] in page.text("#event")
    for action, control, count in [
            (page.press, "ARROW_RIGHT", len(moves)), (page.press, "ARROW_LEFT", len(moves) - 1),
            (page.click, "#back", len(moves) - 2), (page.press, "HOME", 0),
            (page.click, "#back", 0), (page.press, "END", len(moves)), (page.click, "#first", 0),
            (page.click, "#last", len(moves))]:
        action(control)
        assert_shows(count)
    page.click("#back")
    page.click("#play")
    wait_until(lambda: page.text("#result"))
    page.press("ESCAPE")
    wait_until(lambda: "#" not in browser.current_url)
    page.click("details[open] .games a")
    wait_until(lambda: page.all("dialog[open]"))
    assert_shows(0)
    assert not page.errors()


def test_both_fleets_are_drawn_and_an_address_opens_a_game(user, browser):
    user.run("match battleship -p a=random -p b=ai -n 1 --seed 1 --record r")
    moves = user.read_records("r")[0]["moves"]
    page = Page(user, browser)
    address = page.all(".games a", "each.href")[0]
    browser.get("about:blank")
    browser.get(address)
    assert not page.all(".hull")
    page.press("END")
    assert len(page.all(".hull")) == 4
    for seat, name in [(1, "b"), (2, "a")]:
        grid = 1 + page.all("figcaption").index(f"Fleet ({name})")
        assert page.cells(f"figure:nth-child({grid}) .splash") == {
            move[1] for move in moves if move[0] == seat and "miss" in move[-1]}
    assert not page.errors()


def test_any_game_is_drawn_and_without_its_plugin_the_tables_remain(user, browser):
    user.build_plugin("plugins/games/connectfour/connectfour.c", "dropped")
    user.run("match dropped -p a=random -p b=random -n 1 --seed 1 --record r")
    page = Page(user, browser)
    page.watch_first_game()
    page.press("END")
    assert len(page.all(".cell")) == 42
    assert len(page.all(".cell:not(.empty)")) == len(user.read_records("r")[0]["moves"])
    tables = page.rows("table")
    (user.home / "plugins/dropped.so").unlink()
    assert '"dropped" is not installed' in user.run("report r --html").stderr
    page = Page(user, browser)
    assert page.rows("table") == tables and not page.all(".games") and not page.errors()


def test_the_tables_and_the_plot_agree_with_the_json(user, browser):
    user.run("tournament tictactoe -p ai:easy -p a=random -p b=random -n 60 --seed 1 --record r")
    players = {each["name"]: each for each in user.json("report r")["players"]}
    page = Page(user, browser)
    names = [row[1] for row in page.rows(".standings")]
    assert names == sorted(players, key=lambda name: players[name]["rank"])
    marks = page.all(".plot text", "[+each.textContent, each.x.baseVal[0].value]")
    (low, left), (high, right) = marks[0], marks[-1]
    bars = page.all(".plot line", "[each.x1, each.nextSibling.cx, each.x2].map("
                                  "x => x.baseVal.value)")
    for place, (name, row) in enumerate(zip(names, page.rows(".standings"))):
        player = players[name]
        assert [int(row[i]) for i in [0, 3, 4, 5, 6]] == [
            player[key] for key in ["rank", "wins", "draws", "losses", "forfeits"]]
        assert [low + (x - left) / (right - left) * (high - low) for x in bars[place]] == \
            pytest.approx([player["elo"] + i * player["margin"] for i in [-1, 0, 1]], abs=1)
        assert {row[0]: [*map(int, row[2:])] for row in page.rows(
            f"details:nth-of-type({place + 1})")} == player["against"]
        for other, cell in zip(names, page.rows(".cross")[place][1:]):
            wins, draws, _ = player["against"].get(other, [0, 0, 0])
            assert float(cell or 0) == pytest.approx((wins + draws / 2) / 0.6, abs=0.51)


@pytest.mark.parametrize("markup", MARKUP)
def test_names_and_output_stay_text(user, browser, markup):
    user.write("words", markup + "\n")
    bot = user.bot('cat words >&2; echo "$id $(cat words)"')
    records = user.records(f"match tictactoe first=2 {bot} -p random -n 1 --details")
    write_records(user, [{**records[0], "players": [markup, "\033[2J\u202e"]}])
    page = Page(user, browser)
    assert page.all(".standings a") == ["\\x1b[2J\\u202e", markup]
    assert page.text("pre").strip() == markup and markup[:12] in page.text(".forfeits li")
    page.watch_first_game()
    page.press("END")
    assert markup[:12] in page.text("#seats") and markup[:9] in page.text("#result")
    assert browser.title == "Tic-tac-toe" and len(page.all("script, img")) == 2
    assert not page.errors()


def luminance(color):
    parts = [int(part) / 255 for part in re.findall(r"\d+", color)]
    return sum(weight * ((part + 0.055) / 1.055) ** 2.4
               for weight, part in zip([0.2126, 0.7152, 0.0722], parts))


@contextlib.contextmanager
def on_a_phone(browser):
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride",
                            {"width": 360, "height": 740, "deviceScaleFactor": 1, "mobile": True})
    try:
        yield
    finally:
        browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})


@pytest.mark.parametrize("scheme", ["light", "dark"])
@not_sanitized
def test_on_a_phone(user, browser, scheme):
    players = " ".join(f"-p {'W' * 80}{number}=random" for number in range(12))
    user.run(f"tournament battleship size=10 {players} -n 2 --seed 1 --record r")
    browser.execute_cdp_cmd("Emulation.setEmulatedMedia",
                            {"features": [{"name": "prefers-color-scheme", "value": scheme}]})
    with on_a_phone(browser):
        page = Page(user, browser)
        page.watch_first_game()
        assert page.all("html", "each.scrollWidth") == [360]
        for box in page.all("button, figure svg", "each.getBoundingClientRect().toJSON()"):
            assert box["right"] <= 360 and box["bottom"] <= 740 and box["height"] >= 44
        paper = luminance(page.all("body", "getComputedStyle(each).backgroundColor")[0])
        assert (paper < 0.1) == (scheme == "dark")
        for ink in page.all("td, a, .note, #seats span", "getComputedStyle(each).color"):
            darker, lighter = sorted([paper, luminance(ink)])
            assert (lighter + 0.05) / (darker + 0.05) >= 4.5
        assert len(set(page.all("figcaption"))) == 2
        names = "details[open] bdi, details[open] tbody th, .cross bdi, th a, #seats bdi"
        assert all(re.fullmatch(r"W{80}\d+", name) for name in page.all(names))
        assert not any(page.all(names, "each.scrollWidth > each.clientWidth + 1 || "
                                       "each.scrollHeight > each.clientHeight + 9"))


def test_figures_have_the_digits_that_they_need(user):
    won, = user.records("match tictactoe -p a=ai -p b=random -n 1 --seed 1")
    write_numbered(user, [{**won, "scores": [2, 0], "winner": 1}] * 2499
                   + [{**won, "scores": [0, 2], "winner": 2}])
    page = user.run("report r --html").stdout
    assert "<td>99.96%" in page and "<td>0.04%" in page and "<td>1.9992 ± 0.0008" in page
    assert re.findall(r"<td class=s\d>([\d.]+)", page) == ["99.96", "0.04"]
    assert re.search(r"99\.96% +1\.9992 \+/- 0\.0008", user.run("report r").stdout)


def write_crashes(user, errors):
    lost, = user.records(f"match tictactoe first=1 {user.bot('exit 1')} -p random -n 1")
    write_numbered(user, [{**lost, "fault": {**lost["fault"], "stderr": each}} for each in errors])


def traceback(line, error):
    return f'Traceback (most recent call last):\n  File "bot.py", line {line}\n{error}\n'


def test_each_crash_is_counted_with_its_own_traceback(user):
    logged = traceback(7, "IndexError")
    others = [traceback(9, "IndexError"), traceback(7, "KeyError"), "no map\nbye\n",
              "no move\nbye\n", "Exception in main\n\tat Bot.go(Bot.java:3)\n"]
    write_crashes(user, [f"thinking {i}\n{logged}" for i in range(20)]
                  + [each for i, each in enumerate(others) for _ in range(5 - i)])
    pages = [user.shell(f"{read} r | gridgames report - --html").stdout for read in ["cat", "tac"]]
    assert pages[0] == pages[1] and "<pre>thinking 0\n</pre>" in pages[0]
    assert re.findall(r"<b>(\d+) × crash.*?<pre>(.*?)</pre>", html.unescape(pages[0]), re.S) == [
        ("20", logged), *[(str(5 - i), each) for i, each in enumerate(others)]]


@pytest.mark.parametrize("name, text, tool, told", [
    ("bot.py", "def f():\n    secret = 1; 1 / 0\nf() and 'secret'", "python3", "line 2, in f"),
    ("bot.py", "secret = (1 +* 2)", "python3", "SyntaxError"),
    ("bot.py", "at = 1\nat += 'secret'", "python3", "TypeError"),
    ("bot.js", "let secret = null.x", "node", "TypeError"),
    ("bot.js", "function go() { let secret = null.x }\ngo()", "node", "at go ("),
    ("bot.sh", "echo secret; fi", "bash", "unexpected token"),
    ("bot.c", "int main(void) { int secret = 1 +; }", "cc -fsyntax-only", "bot.c:1:"),
    ("Bot.java", "class Bot { int secret = ; }", "javac", "Bot.java:1: error")])
def test_the_page_does_not_quote_a_students_program(user, name, text, tool, told):
    user.needs_programs(tool.split()[0])
    user.write(name, text + "\n")
    errors = user.shell(f"! {tool} {name}").stderr.replace(str(user.home), "/bot")
    write_crashes(user, [errors[:500]])
    shown = "".join(re.findall(r"<pre>(.*?)</pre>", user.run("report r --html").stdout, re.S))
    assert "secret" in errors[:500] and "secret" not in shown and told in shown


def test_a_log_that_never_repeats_does_not_hide_the_reason(user):
    write_crashes(user, [f"thinking {i}\n" for i in range(40)])
    page = user.run("report r --html").stdout
    assert "16 × crash</b> exited with status 1<p" in page and page.count("<pre>") == 24


def test_the_commonest_reason_is_found_among_many(user):
    write_crashes(user, [f"Error {i}" for i in range(50)] + ["ZeroDivisionError"] * 3)
    games = user.read_records("r")
    for number, game in enumerate(games):
        game["fault"]["detail"] = f"exited with status {min(number + 10, 60)}"
    for order in games, games[::-1]:
        user.write("r", "".join(json.dumps(game) + "\n" for game in order))
        assert "crash: exited with status 60" in [
            each.get("reason") for each in user.json("report r")["players"]]
        assert "3 × crash</b> exited with status 60<pre>Zero" in user.run("report r --html").stdout


def test_the_end_of_standard_error_is_in_sight(user, browser):
    write_crashes(user, ["  a line of the traceback\n" * 400 + "KeyError: 7"])
    with on_a_phone(browser):
        page = Page(user, browser)
        page.all("details", "each.open = true")
        assert page.text("pre").endswith("\nKeyError: 7")
        assert page.all("pre", """{
            const text = new Range();
            text.selectNodeContents(each);
            const box = each.getBoundingClientRect();
            return box.height < innerHeight && text.getBoundingClientRect().bottom <= box.bottom;
        }""") == [True]


@not_sanitized
def test_links_outlast_a_change_of_players(user, browser):
    def targets(page):
        return {**dict(re.findall(r"<details id=([\w-]+)>.*?<bdi>(.*?)<", page)),
                **dict(re.findall(r"id=data-([\w-]+)>(.*?)</script>", page))}
    games = {a + b: user.records(f"match tictactoe -p {a}=random -p {b}=ai -n 2 --seed 1")
             for a, b in ["ab", "cd", "ef"]}
    write_records(user, games["ab"] + games["cd"])
    before = targets(user.run("report r --html").stdout)
    write_records(user, games["cd"] + games["ef"])
    after = targets(user.run("report r --html").stdout)
    kept = before.keys() & after.keys()
    assert len(kept) == 4 and all(before[link] == after[link] for link in kept)
    page = Page(user, browser)
    for link in before:
        browser.get("about:blank")
        browser.get(f"{page.address}#{link}")
        assert page.all("#gone", "each.hidden") == [link in kept]
        assert bool(page.all("[open]")) == (link in kept)


def test_the_page_refers_to_nothing_else_and_keeps_the_seed(user):
    user.run("tournament battleship -p ai -p random -p ai:easy -n 30 --seed 987654321 --record r")
    page = user.run("report r --html").stdout
    assert not re.search(r'src=|url\(|@import|href="[^#]|987654321', page)
    backwards = user.shell("tac r | gridgames report - --html").stdout
    assert sorted(games_of(page)) == sorted(games_of(backwards))


def test_each_player_has_games_of_each_kind(user):
    bot = user.bot('[ $((id % 7)) = 0 ] && exit 3; echo "$id $move"')
    user.run(f"tournament tictactoe {bot} -p random -p ai -n 200 --seed 1 --record r")
    page = user.run("report r --html").stdout
    kinds = {html.unescape(name): collections.Counter(re.findall(r"<b class=\w+>(\w+)", section))
             for name, section in re.findall(r"<summary>.*?<bdi>(.*?)<(.*?)</details>", page, re.S)}
    assert set(kinds["ai"]) == {"Win", "Draw"} and set(kinds["random"]) == {"Win", "Draw", "Loss"}
    assert kinds["bot"]["Forfeit"] == 2 and len(games_of(page)) <= 3 * 8
    forfeits = sum(game["end"] == "forfeit" for game in user.read_records("r"))
    assert f"{forfeits} × crash</b> exited with status 3" in page


def test_a_game_that_breaks_the_rules_is_left_out(user):
    records = user.records("match tictactoe -p ai -p random -n 2 --seed 1")
    records[1]["moves"][1][1] = records[1]["moves"][0][1]
    write_records(user, records)
    done = user.run("report r --html")
    assert "r:2: move 2" in done.stderr and len(games_of(done.stdout)) == 1


@pytest.mark.parametrize("command, headings", [
    ("true", 2), ("gridgames match battleship seats=1 -p ai -n 3 --record -", 2),
    ("gridgames match tictactoe size=5 -p ai:easy -p random -p random -n 9 --record -", 4)])
def test_any_number_of_seats(user, command, headings):
    page = user.shell(f"{command} | gridgames report - --html").stdout
    assert page.count("<h2>") == headings and bool(games_of(page)) == (command != "true")
    assert not re.search(r"\b(nan|inf)\b", page)


@not_sanitized
def test_the_largest_contest_stays_under_ten_megabytes(user):
    names = ["<" * 150 + f"{number:03}" + "<" * 150 * (number % 2) for number in range(256)]
    match = "match battleship size=10 hint=0 -n 1 --seed 1"
    played = user.records(f"{match} -p random -p random")[0]
    lost = user.records(f"{match} {user.bot('exit 1')} -p random")[0]
    pairs = [[one, other] for place, one in enumerate(names) for other in names[:place]]
    records = [{**played, "players": [name, names[place - 1]]} for place, name in enumerate(names)]
    records += [{**lost, "moves": [], "players": pair} for pair in pairs]
    records += [{**lost, "players": [name, names[place - 1]], "fault": {
        "seat": 1, "reason": reason, "detail": letter + "&" * 900, "stderr": "&" * 900 + "!"}}
        for place, name in enumerate(names) for letter in "ABC"
        for reason in ["crash", "timeout", "illegal", "protocol"]]
    write_numbered(user, records)
    page = user.run("report r --html").stdout
    assert 9e6 < len(page.encode()) < 10e6
    assert page.count("<details") == 256 and page.count("!</pre>") >= 256 * 11 and games_of(page)
    for name in ["<summary>.*?<bdi>(.*?)<", "<tr><th>([^<]*)<td>"]:
        assert len(set(re.findall(name, page))) == 256


def watch_last_position(user, browser, source, game):
    if source:
        user.build_plugin(source, game.split()[0])
    (record,) = user.records(f"match {game} -n 1 --seed 1")
    write_records(user, [record])
    page = Page(user, browser)
    page.watch_first_game()
    page.press("END")
    assert not page.errors()
    return page, record


def test_checkers_has_its_squares_labels_and_crowns(user, browser):
    page, record = watch_last_position(user, browser, None, "checkers -p random -p random")
    assert "".join(page.all(".axis")) == "abcdefgh87654321" and len(page.all(".ground.dark")) == 32
    assert page.cells(".last") == set(re.split("[-x]", record["moves"][-1][1]))
    assert page.cells(".crown") and page.cells(".crown") <= page.cells(".disc")


def test_2048_has_its_tiles_and_its_verdict(user, browser):
    page, record = watch_last_position(user, browser, None, "2048 -p random")
    tiles = [int(text) for text in page.all(".tile + text")]
    assert len(tiles) == 16 and not page.all(".axis")
    assert page.text("#result") == (
        f"Stuck, with a tile of {max(tiles)} and {record['scores'][0]} points.")


def test_a_games_own_colours_and_edges(user, browser):
    page, _ = watch_last_position(user, browser, None, "reversi -p random -p random")
    fills = {each: set(page.all(each, "getComputedStyle(each).fill"))
             for each in (".ground", ".disc")}
    assert fills == {".ground": {"rgb(20, 130, 44)", "rgb(16, 118, 52)"},
                     ".disc": {"rgb(8, 8, 8)", "rgb(255, 255, 255)"}}
    assert page.cells(".changed") and not page.all(".edge")
    page, _ = watch_last_position(user, browser, "tests/bench/games/hex.c",
                                  "hex -p random -p random")
    top, right, bottom, left = page.all(".edge", "getComputedStyle(each).stroke")
    assert top == bottom != left == right


@pytest.mark.parametrize("layout, shift, blocks", [("hex", 1, 0), ("blocks", 0, 1)])
def test_shifted_rows_and_blocks(user, browser, layout, shift, blocks):
    page, _ = watch_last_position(user, browser, "tests/plugins/shapes.c",
                                  f"shapes layout={layout} -p random -p random")
    lefts = page.all(".ground", "each.getBoundingClientRect().left")
    assert lefts[12] == pytest.approx(lefts[shift], abs=0.5) and len(page.all(".blocks")) == blocks


def record_class(user, count=2):
    """A contest of bots that make notes, but for one that takes a cell twice."""
    user.entrant("Élève 0", 'echo "$id B2"')
    for number in range(1, count):
        user.entrant(f"student {number}", 'echo "info <b>try $move"; echo "$id $move"')
    user.run("tournament tictactoe --entrants class --sandbox=no --against random --details -n 6 "
             "--seed 1 -j 2 --timeout 60000 --record r")


@not_sanitized
def test_a_link_to_a_move_outlasts_publishing_and_has_its_note(user, browser):
    record_class(user)
    with on_a_phone(browser):
        page = Page(user, browser)
        page.click(".standings a")
        assert len(page.all("details[open] .games a")) == 6
        page.click("details[open] .games a")
        wait_until(lambda: page.all("dialog[open]"))
        while not page.text("#note"):
            page.click("#forward")
        count, event = page.text("#count"), page.text("#event")
        assert page.text("#note") == "<b>try " + re.search(r"[A-C][1-3]", event)[0]
        wait_until(lambda: browser.current_url.endswith("/" + count.split()[0]))
        address, = page.all("#count", "each.href")
        assert address == browser.current_url
        record_class(user, 5)
        Page(user, browser)
        browser.get("about:blank")
        browser.get(address)
        assert (page.text("#count"), page.text("#event")) == (count, event)
        assert page.all("html", "each.scrollWidth") == [360] and not page.errors()
    assert "student 1 notes: <b>try " in user.run("replay r").stdout


@not_sanitized
def test_a_large_class_has_a_search_and_headings_that_stay(user, browser):
    record_class(user, 60)
    for screen in contextlib.nullcontext(), on_a_phone(browser):
        with screen:
            page = Page(user, browser)
            for table in [".standings", ".plot", ".cross"]:
                page.all(f"{table} tbody tr:nth-child(50)",
                         "each.scrollIntoView({block: 'center'})")
                wait_until(lambda: page.all(f"{table} thead", """{
                    const box = each.getBoundingClientRect();
                    return each.contains(document.elementFromPoint(box.left + 99, box.bottom - 3));
                }""") == [True])
            field = browser.find_element("css selector", "#search")
            for typed, names in [("ELEVE", {"Élève 0"}), ("42 stu", {"student 42"}), ("x", set())]:
                field.clear()
                field.send_keys(typed)
                assert {*page.all("th a, summary bdi", "each.offsetParent && each.textContent")} - {
                    None} == names
                assert page.all("#nobody", "each.hidden") == [bool(names)]
            assert not page.errors()


def test_reasons_are_in_the_pages_language(user, browser):
    user.write("class/none/notes.pdf", "")
    user.speak("de_DE")
    record_class(user)
    assert 'illegal: "B2" is not a legal move. B2 is already taken: choose an empty cell.' in [
        each.get("reason") for each in user.json("report r")["players"]]
    refused = user.run("analyze tictactoe --from 'B2 B2'", status=1)
    refusal = refused.stderr.strip().partition(". ")[2]
    page = Page(user, browser)
    illegal, absent = (each.strip() for each in sorted(
        page.all(".forfeits li"), key=lambda each: "B2" not in each))
    assert illegal.endswith(f"„B2“ ist kein erlaubter Zug. {refusal}") and "B2 is " not in refusal
    assert absent == ("6 × Absturz nicht gestartet: es enthält kein Programm, sondern „notes.pdf“; "
                      "füge ein Skript namens run hinzu, das den Bot startet")
