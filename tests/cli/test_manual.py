"""The man pages and the shell completion."""
import json
import os
import re

import pytest
from party import Peer

MAIN, INI, PROTOCOL = "man6/gridgames.6", "man5/gridgames.ini.5", "man7/gridgames-protocol.7"
HOST, WIRE = "man6/gridgames-host.6", "man7/gridgames-wire.7"
CONTEST, MATCH = "man6/gridgames-contest.6", "man6/gridgames-match.6"
RECORD, TRAIN = "man5/gridgames-record.5", "man6/gridgames-train.6"
GAMES = {game: f"man6/gridgames-{game}.6" for game in (
    "2048", "battleship", "checkers", "connectfour", "gomoku", "reversi", "tictactoe")}
WITH_COMMANDS = [MAIN, MATCH, CONTEST, *GAMES.values(), "man3/gridgames-plugin.3"]


def page(user, name):
    text = (user.installed("MANDIR") / name).read_text()
    for escape, plain in (("\\-", "-"), ("\\(aq", "'"), ("\\&", ""), ("\\e", "\\")):
        text = text.replace(escape, plain)
    return text


def examples(user, name):
    return re.findall(r"^\.EX\n(.*?)^\.EE", page(user, name), re.M | re.S)


@pytest.mark.parametrize("name", [*WITH_COMMANDS, INI, RECORD, PROTOCOL, HOST, WIRE, TRAIN])
def test_pages_pass_the_linter(user, name):
    user.needs_programs("mandoc")
    assert not user.shell(f"mandoc -Tlint {user.installed('MANDIR') / name}").stdout


def test_every_command_flag_and_word_is_documented(user):
    usage = user.run("--help").stdout
    commands = re.findall(r"^  ([a-z]+) ", usage, re.M)
    usage += "".join(user.run(name + " --help").stdout for name in commands)
    words = user.run("tictactoe -p keyboard", "help\nquit\n").stdout.split("these words:\n")[1]
    names = re.findall(r"--[a-z-]+", usage) + commands + re.findall(r"^([a-z]+) ", words, re.M)
    entries = " ".join(re.findall(r"^\.TP\n(.*)", page(user, MAIN), re.M))
    assert len(names) > 30 and [name for name in names if name not in entries] == []
    listed = re.findall(r"^\.B (-\S+ -.*)\nFor .*\n\.BR (\S+)", page(user, MAIN), re.M)
    assert len(listed) == 5
    for flags, name in listed:
        entries = " ".join(re.findall(r"^\.TP\n(.*)", page(user, f"man6/{name}.6"), re.M))
        assert [flag for flag in flags.split() if flag not in entries] == []


def test_every_key_is_documented(user):
    def keys(name):
        return set(re.findall(r"^  (\S+) = ", user.run("list " + name).stdout, re.M))

    def bold(name):
        return set(re.findall(r"^\.BR? \"?([a-z-]+)", page(user, name), re.M))
    host_keys = user.refusal("list -c <(echo '[gridgames]'; echo 'zzz=1')").split("from: ")[1]
    assert set(host_keys.strip().split(", ")) <= bold(INI)
    for game, name in GAMES.items():
        assert keys(game) <= bold(name) | bold(INI)
    assert keys("ai") | keys("pipe") <= bold(MAIN)


@pytest.mark.parametrize("name", WITH_COMMANDS)
def test_the_examples_run(user, name):
    """But for those that need other machines."""
    user.needs("ttt")
    user.needs_programs("cc", "pkg-config")
    if name == CONTEST:
        user.needs_sandbox()
    docdir = os.environ["TEST_DOCDIR"]
    script = examples(user, name)[-1].replace(docdir, str(user.installed("DOCDIR")))
    assert user.shell("set -e\n" + script).stdout


def test_the_recipe_for_gnu_parallel_works_with_a_bot(user):
    """Its machine ":" is this one."""
    user.needs_programs("parallel")
    (recipe,) = [each for each in examples(user, MATCH) if each.startswith("parallel")]
    bot = user.bot()
    user.shell(recipe.replace("one,two", ":").replace("-p random -n 1000", bot + " -n 20"))
    records = [json.loads(line) for line in (user.home / "all.jsonl").open()]
    assert sorted(records, key=lambda record: record["number"]) == user.records(
        f"tournament battleship -p ai -p ai:easy {bot} -n 20 --seed 7")


def test_the_examples_of_hosting_wait_for_guests(user, party):
    for command in examples(user, HOST)[-1].splitlines():
        host = (party.host_on_web if "--web" in command else party.host)(
            command.split(maxsplit=2)[2])
        assert len(host.invitations) == max(1, command.count("guest"))
    user.needs_programs("openssl")
    user.env["ADDRESS"], user.env["CODE"] = host.invitations[1].split("/")
    user.write("connect", examples(user, WIRE)[0])
    Peer(user, "bash connect").receive("welcome")


def test_the_example_bot_and_configuration_work(user):
    bot, command = examples(user, PROTOCOL)[:2]
    user.write("bot.sh", bot)
    assert "100 games" in user.shell(command).stdout
    user.write("a.ini", examples(user, INI)[0])
    assert user.records("five -c a.ini", "quit\n")[0]["players"] == ["Me", "tough"]


@pytest.mark.parametrize("line, offered", [
    ("gridgames t", "tictactoe tictactoe-party tictactoe-trio tournament train"),
    ("gridgames train --minutes 2 gomoku e", "exact="),
    ("gridgames train gomoku --output g", "games.jsonl"),
    ("gridgames gomoku -p ai:1", "1 10"),
    ("gridgames s", "stats"),
    ("gridgames stats battleship-d", "battleship-duel"),
    ("gridgames match battleship-c", "battleship-classic"),
    ("gridgames match --s", "--sandbox --seed --shard --share --sprt"),
    ("gridgames battleship --p", "--plain --player --plugin-dir"),
    ("gridgames report --h", "--help --html"),
    ("gridgames tournament --entrants ", "class"),
    ("gridgames tournament --memory 256 --sandbox gom", "gomoku"),
    ("gridgames check --sandbox=", "no yes"),
    ("gridgames battleship -p ", "ai keyboard pipe random"),
    ("gridgames host battleship -p Dad=g", "guest"),
    ("gridgames host --listen :1 gom", "gomoku"),
    ("gridgames host --web --url x gom", "gomoku"),
    ("gridgames join ", ""),
    ("gridgames battleship -p ai:e", "easy expert"),
    ("gridgames match -p ai battleship s", "seats= ships= size="),
    ("gridgames battleship turn=s", "salvo single"),
    ("gridgames battleship touch=", "no yes"),
    ("gridgames gomoku first=r", "random rotate"),
    ("gridgames --plugin-dir ", "class"),
    ("gridgames replay -p ", ""),
    ("gridgames gomoku e", "exact="),
    ("gridgames --color=a", "always auto"),
    ("gridgames analyze --from B2 battleship-c", "battleship-classic"),
    ("gridgames match --openings ", "class games.jsonl offsets: random:"),
    ("gridgames match --openings offsets:g", "games.jsonl"),
    ("gridgames list r", "random reversi"),
    ("gridgames report g", "games.jsonl"),
    ("ttt sy", "symbols="),
    ("ttt --record=g", "games.jsonl"),
    ("ttt -p Mum=k", "keyboard"),
    ("ttt --player=Mum=ai:h", "hard"),
    ("ttt -p pipe:g", "games.jsonl"),
])
def test_completion(user, line, offered):
    user.write("games.jsonl", "")
    user.write("class/run", "")
    script = user.installed("DATADIR") / "bash-completion/completions/gridgames"
    out = user.shell(f"source {script}; COMP_LINE='{line}' COMP_POINT={len(line)}; _gridgames; "
                     'echo "${COMPREPLY[@]}"').stdout
    assert sorted(out[:-1].split(" ")) == offered.split(" ")


@pytest.mark.parametrize("typed, completed", [
    ("report My", "report My\\ Games/"),
    ("report My\\ Games/o", "report My\\ Games/old\\ games.jsonl"),
    ("report 'My Games/old g", "report 'My Games/old games.jsonl'"),
    ('tictactoe --record="My Games/o', 'tictactoe --record="My Games/old games.jsonl"'),
    ("tictactoe --record=My\\ Games/o", "tictactoe --record=My\\ Games/old\\ games.jsonl"),
    ("tictactoe -p 'Aunt May=key", "tictactoe -p 'Aunt May=keyboard'"),
    ("-c 'My Games/a.ini' min", "-c 'My Games/a.ini' mine"),
])
def test_completion_of_quoted_words_in_a_real_shell(user, terminal, typed, completed):
    user.write("My Games/old games.jsonl", "")
    user.write("My Games/a.ini", "[game mine]\nplugin = tictactoe\n")
    script = user.installed("DATADIR") / "bash-completion/completions/gridgames"
    terminal.type(f"source {script}; PS1=$((111 * 111))")
    terminal.expect("\n12321")
    terminal.keys("-l", f"gridgames {typed}\t")
    terminal.expect("gridgames " + completed)
