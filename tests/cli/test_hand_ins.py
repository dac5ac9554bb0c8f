"""Downloads from course sites, and finding and building the program in a hand-in."""
import csv
import io
import stat
import zipfile

import pytest
from conftest import SOURCE

CONTEST = "tournament tictactoe -n 2 --seed 1 --timeout 60000 --against random"
PYTHON, SHELL, C, JAVA, JAVASCRIPT = ((SOURCE / "docs/examples" / name).read_text() for name in [
    "bot.py", "bot.sh", "bot.c", "Bot.java", "bot.js"])
HELPED = "import helper\nhelper.main()\n"


@pytest.fixture(autouse=True)
def tools(user):
    user.needs("zip")
    user.needs_sandbox()


def packed(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def sheet(user, files, options="", is_packed=True):
    """The CSV of a contest among these files, by name."""
    user.shell("rm -rf download")
    for name, data in ({"": packed(files)} if is_packed else files).items():
        user.write(f"download/{name}".rstrip("/"), data)
    user.run(f"{CONTEST} --entrants download --record r {options}")
    text = user.run("report r --csv").stdout.lstrip("\ufeff")
    return {row["name"]: row for row in csv.DictReader(text.splitlines())}


def reasons(rows):
    return {name: row["reason"].removeprefix("crash: did not start: ")
            for name, row in rows.items() if row["forfeits"] != "0"}


def folders(hand_ins):
    return {f"{name}/{path}": data for name, files in hand_ins.items()
            for path, data in files.items()}


@pytest.mark.parametrize("is_packed", [True, False])
def test_canvas_from_week_to_week(user, is_packed):
    first = sheet(user, {
        "a_11_501_bot.py": HELPED, "a_11_502_helper.py": PYTHON, "b_12_503_bot.sh": SHELL,
        "c_LATE_13_504_work.zip": packed({"w/w/bot.py": PYTHON, "__MACOSX/w/._bot.py": "x"}),
        "d_14_505_bot.sh": SHELL, "d_15_506_bot.sh": "exit 1", "e_16_text.html": "<p>Soon</p>",
        "f_17_507_2048_X_3_assignsubmission_file_bot.sh": SHELL}, is_packed=is_packed)
    assert {name: row["id"] for name, row in first.items()} == {
        "a": "11", "b": "12", "c": "13", "d (14)": "14", "d (15)": "15", "e": "16", "f": "17"}
    assert set(reasons(first)) == {"d (15)", "e"} and "as a file" in first["e"]["reason"]
    before = len(user.read_records("r"))
    second = sheet(user, {
        "a_LATE_21_601_bot-1.py": HELPED, "a_LATE_21_602_helper-2.py": PYTHON,
        "b_12_603_bot-1.sh": SHELL + "# new\n", "b_12_503_bot.sh": "exit 1",
        "c_13_604_work-1.zip": packed({"w/w/bot.py": PYTHON})}, is_packed=is_packed)
    assert {name: row["id"] for name, row in second.items()} == {"a": "21", "b": "12", "c": "13"}
    assert not reasons(second)
    assert [sorted(each["players"]) for each in user.read_records("r")[before:]] == [
        ["b", "random"]] * 2
    assert not [*(user.home / ".cache/gridgames/runs").iterdir()]


def test_numbers_that_are_the_students_own_are_kept(user):
    bot = "open('level-1.txt'), open('level-2.txt'), open(f'book-{7}.txt')\n" + PYTHON
    files = ["level-1.txt", "level-2-1.txt", "book-7-3.txt"]
    assert not reasons(sheet(user, {"a_1_9_bot.py": bot, **{
        f"a_1_{number}_{name}": "" for number, name in enumerate(files)}}))


@pytest.mark.parametrize("locale", ["C", "C.UTF-8"])
def test_moodle(user, locale):
    user.env["LC_ALL"] = locale
    rows = sheet(user, {f"Course 1/{name}": data for name, data in {
        "Élève Un_7_assignsubmission_file_/bot.py": PYTHON,
        "Élève Un_7_assignsubmission_onlinetext_/onlinetext.html": "Here it is",
        "Student Two_8_assignsubmission_file/all.ZIP": packed({"src/bot.sh": SHELL}),
        "Student Three_9_assignsubmission_file_bot.py": HELPED,
        "Student Three_9_assignsubmission_file_helper.py": PYTHON}.items()})
    assert {name: (row["id"], row["forfeits"]) for name, row in rows.items()} == {
        "Élève Un": ("7", "0"), "Student Two": ("8", "0"), "Student Three": ("9", "0")}


def test_nothing_leaves_its_folder_and_a_bad_hand_in_stops_nobody(user):
    link = zipfile.ZipInfo("linked/up")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    bomb = bytearray(packed({"a": "x", "b": "x"}).replace(b"\1\0\0\0\1\0", b"\0\0\0\x30\1\0"))
    damaged = packed({"bot.sh": SHELL}).replace(zipfile.crc32(SHELL.encode()).to_bytes(4, "little"),
                                                b"1234")
    rows = sheet(user, {
        "good/bot.sh": SHELL, "climber/../good/bot.sh": "exit 1", "../../../../../hit": "",
        f"{user.home}/hit": "", link: str(user.home), "linked/up/hit": "", "linked/bot.sh": SHELL,
        "inner/a.zip": packed({"../../hit": ""}), "cut/a.zip": packed({"bot.sh": SHELL})[:-30],
        "bomb/a.zip": bytes(bomb), "deep/a.zip": packed({"b.zip": packed({"bot.sh": SHELL})}),
        "damaged/a.zip": damaged, "long/a.zip": packed({("a" * 200 + "/") * 25: ""}),
        "wide/a.zip": packed({f"{number}/" + "a/" * 999: "" for number in range(2000)})})
    assert not [*user.home.rglob("hit")]
    assert reasons(rows) == {
        "climber": "its hand-in has a file whose name cannot be used",
        "inner": '"a.zip" has a file whose name cannot be used',
        "cut": '"a.zip" is not a whole zip file',
        "damaged": '"a.zip" has a file that is damaged, or packed by a rare method such as '
                   'Deflate64',
        "long": '"a.zip" has a file whose name cannot be used',
        **dict.fromkeys(["bomb", "wide"], "its folder has more than 50000 files or 1024 MB"),
        "deep": 'it has no program, but "b.zip"; hand in a zip with no zip in it'}
    assert {"good", "linked"} < set(rows)


def test_a_download_that_broke_off_or_is_too_large_is_refused(user):
    whole = packed({f"{name}/a": "x" for name in "abcdef"})
    user.write("cut.zip", whole[:len(whole) // 2])
    assert "nor a whole zip" in user.refusal(f"{CONTEST} --entrants cut.zip")
    user.write("large.zip", whole.replace(b"\1\0\0\0\3\0", b"\0\0\0\x30\3\0"))
    assert "4 GB" in user.refusal(f"{CONTEST} --entrants large.zip")


def test_the_zips_in_a_download_count_towards_its_limit(user):
    """The files of a to d claim to have nearly 1 GB each, which leaves 1 MB."""
    files = {f"{name}/a": "x" for name in "abcd"}
    for name, size in ("e", 800000), ("f", 400000):
        files[f"{name}/a.zip"] = packed({"bot.sh": SHELL, "book": bytes(size)})
    user.write("full.zip", packed(files).replace(b"\1\0\0\0\3\0", b"\0\0\xfc\x3f\3\0"))
    error = user.run(f"{CONTEST} --entrants full.zip", status=1).stderr
    assert "4 GB" in error and "are from e." in error
    assert not [*(user.home / ".cache/gridgames/runs").iterdir()]


def test_the_program_is_found_among_other_files(user):
    rows = sheet(user, folders({
        "helped": {"play.py": HELPED, "helper.py": PYTHON.partition("if __name__")[0]},
        "tested": {"a.py": PYTHON, "test_a.py": "import a", "plot.py": "print(1)", "a.pdf": ""},
        "archived": {"bot.py": PYTHON, "old/bot.py": "ready = 1"},
        "wrapped": {"start.sh": "python3 bot.py 1", "bot.py": "import sys; sys.argv[1]\n" + PYTHON},
        "unflushed": {"bot.py": PYTHON.replace(", flush=True", "")},
        "project": {"p/src/bot.py": "open('book')\n" + PYTHON, "p/book": "", "README": ""},
        "windows": {"my bot.sh": SHELL.replace("\n", "\r\n").encode("utf-16")},
        "tried": {"bot.py": PYTHON, "run.sh": "gridgames check x --hand-in bot.py", ".a/run": "",
                  "try.sh": "python3 bot.py < moves", "Makefile": "all:\n\tfalse\n"},
        "zipped": {"a.zip": packed({"bot.py": PYTHON}), "test_bot.py": "import bot", "plot.py": ""},
        "twice": {"a.zip": packed({"bot.py": PYTHON}), "bot.py": PYTHON},
        "data": {"a.zip": packed({"book": ""}), "bot.py": "open('a.zip')\n" + PYTHON},
        "loud": {"a.zip": packed({"book": ""}), "BOT.PY": "open('a.zip')\n" + PYTHON},
        "starter": {"bot.py": PYTHON, "mine/bot.py": PYTHON + "pass"},
        "stale": {"bot.sh": SHELL, "new.zip": packed({"bot.py": PYTHON})},
        "mute": {"bot.py": PYTHON, "mine.py": PYTHON.replace("ready", "hello")},
        "foreign": {"bot.py": PYTHON, "mine.rb": "STDIN.each { puts 'ready' }"},
        "modest": {"bot.py": PYTHON, "test_2.py": PYTHON + "pass"},
        "unclear": {"bot.py": PYTHON, "bot_old.py": PYTHON + "pass"}}))
    assert reasons(rows) == {
        name: f'its program may be any of "{one}", "{other}"; hand in one bot'
        for name, one, other in [
            ("starter", "bot.py", "mine/bot.py"), ("stale", "bot.sh", "new.zip/bot.py"),
            ("mute", "bot.py", "mine.py"), ("foreign", "bot.py", "mine.rb"),
            ("modest", "bot.py", "test_2.py"), ("unclear", "bot.py", "bot_old.py")]}


@pytest.mark.parametrize("tool, name, text", [
    ("cc", "bot.c", C), ("c++", "bot.cpp", C), ("javac", "Bot.java", JAVA),
    ("javac", "src/a/b/Bot.java", "\ufeff/* A\nB */ package a.b;\r\n" + JAVA),
    ("node", "bot.js", JAVASCRIPT),
], ids=["C", "C++", "Java", "a package", "JavaScript"])
def test_the_starters_pass_a_students_check(user, tool, name, text):
    user.needs_programs(f"/usr/bin/{tool}")
    user.write(f"mine/{name}", text)
    done = user.run(f"check tictactoe -n 2 --timeout 60000 --hand-in mine/{name}")
    assert "is ready" in done.stdout and "its program is" in done.stdout and not done.stderr
    assert len([*(user.home / "mine").rglob("*.*")]) == 1


def test_java_as_a_students_computer_has_saved_it(user):
    user.needs_programs("/usr/bin/javac")
    assert not reasons(sheet(user, {
        "windows/Bot.java": f"// Élève\r\n{JAVA}".encode("cp1252"), "capitals/Bot.JAVA": JAVA,
        "again/Bot (1).java": JAVA.replace("public class", "class First {}\npublic class")}))


def test_builds(user):
    user.needs_programs("/usr/bin/cc", "/usr/bin/make")
    split = "int dice(void);\n" + C.replace("rand()", "dice()")
    rows = sheet(user, folders({
        "parts": {"bot.c": split, "setup.c": "int dice(void) { return 4; } // for main()",
                  "test_dice.c": "int main(void) {}", "a.out": "MZ"},
        "made": {"x.c": split, "x": "stale", "Makefile": "x:\r\n\tcc -Ddice=rand x.c -o x\r\n"},
        "emptied": {"bot.c": C, "bin/": "", "Makefile": "all:\n\tcc bot.c -o bin/bot\n"},
        "capitals": {"BOT.C": "static int class;\n" + C},
        "scripted": {"build": "cp text run", "text": SHELL},
        "both": {"build": "cp text made", "text": SHELL, "run": "exec sh made"},
        "typo": {"bot.c": C.replace("return 0;", "return zero;")}, "unlinked": {"bot.c": split},
        "idle": {"bot.c": C, "Makefile": "all:\n"}}))
    found = reasons(rows)
    assert set(found) == {"typo", "unlinked", "idle"} and "made no program" in found["idle"]
    assert found["typo"].startswith("it does not build: bot.c:") and "zero" in found["typo"]
    assert "dice" in found["unlinked"]
    page = user.run("report r --html").stdout
    assert "undeclared" in page and "return zero;" not in page
    assert "return zero;" in (user.home / "r").read_text()
    assert found["typo"] in user.run("check tictactoe --entrants download -n 1", status=1).stderr


def test_a_build_is_made_once_for_each_version_on_a_copy(user):
    user.write("class/a/build", f"echo >> {user.home}/builds; touch made")
    for version, builds in [("", 1), ("", 1), ("#", 2), ("", 2)]:
        user.write("class/a/bot.sh", SHELL + version)
        user.run(f"{CONTEST} --entrants class --sandbox=no -j 2")
        assert (user.home / "builds").read_text().count("\n") == builds
    assert not (user.home / "class/a/made").exists()


def test_neither_a_build_nor_a_bot_sees_the_others(user):
    look = f"! grep -rqs 'se[c]ret' {user.home}"
    user.env["XDG_CACHE_HOME"] = str(user.home / "shared/cache")
    (user.home / "shared").mkdir()
    rows = sheet(user, folders({
        "a": {"build": f"touch {user.home}/shared/hit; {look}", "run": f"{look} || exit\n{SHELL}"},
        "b": {"build": "true", "b.sh": SHELL + "# secret"}}), "--share shared")
    assert not reasons(rows) and not (user.home / "shared/hit").exists()


def test_a_build_that_fills_the_disk_is_stopped(user):
    rows = sheet(user, {"a/build": "truncate -s 2G big.log; sleep 600", "b/bot.sh": SHELL})
    assert reasons(rows) == {"a": "its folder has more than 50000 files or 1024 MB"}
    assert not [*user.home.rglob("big.log")]


@pytest.mark.parametrize("old, new, advice", [
    ('print("ready"', 'print("Hello"', "standard error"), ("choose(rest[2:])", "'Z9'", "lists"),
    ("choose(rest[2:])", "1 / 0", "ZeroDivisionError"), ("print(rest[0], ", "print(", "its number"),
    ("import sys", "import nothing", "No module")])
def test_check_gives_the_contests_verdict_and_what_to_try(user, old, new, advice):
    bot = user.write("bot.py", PYTHON.replace(old, new)).read_text()
    said = user.run("check tictactoe --hand-in bot.py", status=1).stderr
    kind, _, detail = sheet(user, {"a_1_2_bot.py": bot})["a"]["reason"].partition(": ")
    verdict = said.splitlines()[0]
    assert "would forfeit" in verdict and "Try this" in said and advice in said
    assert detail in verdict and (kind in verdict or "did not start" in detail)
