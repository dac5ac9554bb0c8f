"""Each limit, from both sides, with little memory and little processor time."""
import json

import pytest
from conftest import SANITIZED
from party import Host

PLAY = "tictactoe -p random -p random"
SECTION = "[game other]\n"
KIB, MIB = 1024, 1024 * 1024


def capped(user, command, status=0):
    """The sanitizers reserve terabytes of address space, so they get only the cap on time."""
    memory = "" if SANITIZED else f"-v {64 * KIB}"
    return user.shell(f"ulimit -t 20 {memory}; {command}", status=status)


def filled(size):
    return (SECTION + "; a comment\n" * size)[:size - 1] + "\n"


@pytest.mark.parametrize("make, limit, message", [
    (filled, 256 * KIB, "256 KiB"),
    (lambda count: SECTION + "".join(f"k{i}=1\n" for i in range(count)), 4000, "4000"),
    (lambda count: "".join(f"[game g{i}]\n" for i in range(count)), 4000, "4000"),
    (lambda size: SECTION + "k = ".ljust(size, "v") + "\r\n", 1000, "1000"),
], ids=["bytes", "keys", "sections", "line"])
def test_a_configuration_file(user, make, limit, message):
    user.write("a.ini", make(limit))
    capped(user, f"gridgames {PLAY} -c a.ini && gridgames config -c a.ini")
    user.write("a.ini", make(limit + 1))
    assert message in capped(user, f"gridgames {PLAY} -c a.ini", 2).stderr


@pytest.mark.parametrize("source, arguments, status, message", [
    ("yes ';'", "list -c /dev/stdin", 2, "256 KiB"),
    ("yes | tr -d '\\n'", "list -c /dev/stdin", 2, "1000"),
    ("yes | tr -d '\\n'", "tictactoe -p pipe -p pipe", 1, "65536"),
    ("yes | tr -d '\\n'", "tictactoe -p keyboard -p keyboard", 1, "65536"),
    ("yes | tr -d '\\n'", "tictactoe -p pipe:- -p random", 1, "65536"),
    ("cat /dev/zero", "analyze tictactoe", 1, "64 MiB"),
    ("yes | tr -d '\\n'", "report -", 1, "1048576"),
    ("echo '{'; seq -f '\"%.0f\": 1,' 1 1e15", "report -", 1, "1048576"),
    ("yes '['", "replay --check -", 1, "not valid JSON"),
    ("yes | tr -d '\\n'", "resume /dev/stdin", 1, "1048576"),
])
def test_input_without_end(user, source, arguments, status, message):
    error = capped(user, f"{{ {source}; }} 2>&- | gridgames {arguments}", status).stderr
    assert message in error


def test_analyze_goes_on_after_a_long_line_that_ends(user):
    source = f"head -c {64 * MIB} /dev/zero; echo; echo A1 B1 A2 B2"
    assert capped(user, f"{{ {source}; }} | gridgames analyze tictactoe", 1).stdout == "-\nA3\n"


def test_a_piped_line(user):
    command = "gridgames tictactoe -p pipe -p pipe < moves"
    user.write("moves", "A1".ljust(64 * KIB) + "\nB1\nA2\nB2\nA3\n")
    assert "X has won!" in capped(user, command).stdout
    user.write("moves", "A1".ljust(64 * KIB + 1) + "\n")
    assert "65536" in capped(user, command, 1).stderr


@pytest.mark.parametrize("size, end", [(64 * KIB, "rules"), (64 * KIB + 1, "forfeit")])
def test_a_bots_line(user, size, end):
    bot = user.bot(f'printf "%-{size}s\\n" "$id $move"')
    done = capped(user, f"gridgames tictactoe {bot} -p random --timeout 60000 --record -")
    assert json.loads(done.stdout)["end"] == end


def test_a_record_must_show_its_moves_early(user):
    line = json.dumps(user.records(PLAY)[0])
    for size, status in ((MIB, 0), (MIB + 1, 1)):
        note = "x" * (size - len('{"note": "", "moves"') - line.index('"moves"') + 1)
        user.write("r", f'{{"note": "{note}", {line[1:]}\n')
        for command in ("report", "replay --check"):
            assert ("1048576" in capped(user, f"gridgames {command} r", status).stderr) == status


def test_a_long_game_is_read_again(user):
    user.build_plugin("tests/plugins/marathon.c", "marathon")
    match = "match marathon -p random -p random --seed 1 --record r --resume -n "
    user.run(match + "1")
    assert (user.home / "r").stat().st_size > MIB and user.json(match + "2")["games"] == 2
    assert user.run("replay --check r").stdout.startswith("2 games")
    for indent in (None, 1):
        user.write("list", json.dumps(user.read_records("r"), indent=indent))
        assert user.json("report list")["games"] == 2


def test_a_long_game_is_saved_and_kept_in_the_history(user, terminal):
    user.build_plugin("tests/plugins/marathon.c", "marathon")
    game = "marathon first=2 -p keyboard -p random"
    assert user.run(game, "save s\nsave s\nquit\n").stdout.count("resume s") == 2
    terminal.type("GRIDGAMES_PLUGIN_PATH=~/plugins gridgames resume s --plain; echo status $?")
    terminal.expect("Where do you want to move?")
    terminal.type("one-more-step-on-a-long-way\rno")
    terminal.expect("status 0")
    assert (user.home / ".local/state/gridgames/history.jsonl").stat().st_size > MIB
    stats = user.run("stats")
    assert "marathon" in stats.stdout.lower() and not stats.stderr
    assert "has won" in user.run("replay").stdout


def test_records_are_streamed(user):
    """These are more bytes than the cap on memory."""
    user.write("r", json.dumps({**user.records(PLAY)[0], "note": "x" * 100 * KIB}) + "\n")
    done = capped(user, "seq 1000 | xargs -I{} cat r | gridgames replay --check -")
    assert done.stdout.startswith("1000 games")


def test_one_long_name_is_not_paid_for_in_every_row(user):
    (record,) = user.records(PLAY)
    names = ["x" * (MIB // 2)] + [f"p{i}" for i in range(254)]
    user.write("r", "".join(json.dumps({**record, "number": i + 1, "players": [name, "all"]}) + "\n"
                            for i, name in enumerate(names)))
    assert len(capped(user, "gridgames report r").stdout) < 2 * MIB


def test_games_in_a_run(user):
    match = "gridgames match tictactoe -p ai -p random --seed 1 --json"
    assert json.loads(capped(user, f"{match} -n {2**53} --sprt 0,50").stdout)["sprt"]["verdict"]
    last = json.loads(capped(user, f"{match} -n {2**53} --shard {2**53}/{2**53} --record -").stdout)
    assert last["number"] == 2**53
    assert str(2**53) in capped(user, f"{match} -n {2**53 + 1}", 2).stderr
    assert "2^53" in capped(user, f"gridgames tournament {PLAY} -p ai -n {2**52}", 2).stderr


def test_players_in_a_tournament(user):
    tournament = "gridgames tournament tictactoe -n 1 --json"
    assert json.loads(capped(user, tournament + " -p random" * 256).stdout)["games"] == 32640
    assert "256" in capped(user, tournament + " -p random" * 257, 2).stderr


def test_jobs(user):
    match = f"gridgames match {PLAY} -n 1000 --json -j "
    assert json.loads(capped(user, match + "256").stdout)["games"] == 1000
    assert "256" in capped(user, match + "257", 2).stderr


def test_a_guest_gets_the_record_of_a_long_game(user, party):
    user.build_plugin("tests/plugins/marathon.c", "marathon")
    host = party.host("marathon first=1 -p guest -p random")
    party.join(host.invitation).expect("Where")
    host.process.terminate()
    host.end(status=None)
    (path,) = user.home.glob(".local/state/gridgames/*.save")  # playing would save at every move
    step = "one-more-step-on-a-long-way"
    path.write_text(json.dumps({**json.loads(path.read_text()), "first": 2,
                                "moves": [[2, step]] * 39999}))
    host = Host(user, "resume")
    party.friend().run(f"join {host.invitation} --record r", step + "\n")
    assert len(party.friend().read_records("r")[0]["moves"]) == 40000
