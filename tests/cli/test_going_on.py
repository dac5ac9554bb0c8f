"""A record file goes on through every change, and always gives the table of one fresh run."""
import json
import random
import signal

import pytest
from conftest import SANITIZED, wait_until

CONTEST = "tournament tictactoe --entrants class --sandbox=no --timeout 60000 -p random"
MATCH = "match tictactoe -n 4 --seed 1 -p random --record r --resume"
REPLY = 'echo "$id $move"'


def picks(step):
    """A bot whose moves depend on the position alone. It waits for as long as ~/stall is there."""
    return (f'[ $id -gt 5 -a -e ~/stall ] && {{ : > ~/stalled; sleep 300; }}; '
            f'set -- $move $rest; shift $(({step} % $#)); echo "$id $1"')


def counting(user):
    return [game for game in user.read_records("r") if not game.get("aside")]


def by_name(result):
    return {each["name"]: each for each in result["players"]}


class Term:
    """What a teacher and a class may do, picked at random."""

    def __init__(self, user, seed):
        self.user, self.random, self.games, self.seed = user, random.Random(seed), 4, seed
        self.games_ever = set()
        for name in "ab":
            user.entrant(name, picks(1))
        self.edit_reference()
        user.shell("mkdir away; : > ok")

    def command(self):
        return f"{CONTEST} -p 'bot=pipe:sh bot' --paired -n {self.games} --seed {self.seed}"

    def any_in(self, folder):
        names = sorted(path.name for path in (self.user.home / folder).iterdir())
        return self.random.choice(names) if len(names) > (folder == "class") else None

    def hand_in(self):
        first = self.random.choice(["", "", "exit 1", "test -e ~/ok || exit 2"])
        self.user.entrant(self.random.choice("abcd"), picks(self.random.randrange(3)), first)

    def edit_reference(self):
        self.user.bot(picks(self.random.randrange(3)))

    def withdraw(self):
        if name := self.any_in("class"):
            self.user.shell(f"rm -rf away/{name}; mv class/{name} away")

    def come_back(self):
        if name := self.any_in("away"):
            self.user.shell(f"rm -rf class/{name}; mv away/{name} class")

    def rename(self):
        if name := self.any_in("class"):
            self.user.shell(f"mv class/{name} renamed; rm -rf class/e; mv renamed class/e")

    def change_length(self):
        self.games = self.random.choice([2, 4, 6])

    def change(self):
        for _ in range(self.random.randint(1, 3)):
            self.random.choice([self.hand_in, self.hand_in, self.edit_reference, self.withdraw,
                                self.come_back, self.rename, self.change_length])()

    def play_while_broken(self):
        self.user.shell(f"rm ok; gridgames {self.command()} --record r; : > ok")

    def cut_short(self):
        user = self.user
        user.shell("rm -f stalled; : > stall")
        run = user.start(f"{self.command()} --record r -j 2 --json")
        wait_until(lambda: (user.home / "stalled").exists() or run.poll() is not None)
        ending = self.random.choice([signal.SIGINT, signal.SIGKILL])
        run.send_signal(ending)
        out, _ = run.communicate()
        user.shell("rm stall")
        assert not out or json.loads(out) == user.json("report r")

    def play_and_compare(self):
        user = self.user
        table = user.json(f"{self.command()} --record r -j {self.random.randint(1, 3)}")
        fresh = user.run(f"{self.command()} --record - --json")
        assert table == json.loads(fresh.stderr.splitlines()[-1]) == user.json("report r")
        # After a kill, an edit may have come during the run, so `files` is not a fresh run's.
        games, fresh_games = (sorted(self.essence(game, "") for game in each) for each in (
            counting(user), map(json.loads, fresh.stdout.splitlines())))
        assert games == fresh_games
        kept = set(map(self.essence, user.read_records("r")))
        assert kept >= self.games_ever
        self.games_ever = kept

    @staticmethod
    def essence(game, more="files"):
        return json.dumps([*map(game.get, f"run number players moves scores {more}".split())])


@pytest.mark.parametrize("seed", range(1 if SANITIZED else 4))
def test_any_term_gives_the_table_of_one_fresh_run(user, seed):
    term = Term(user, seed)
    for _ in range(8):
        for _ in range(term.random.randrange(3)):
            term.change()
            term.random.choice([term.cut_short, term.cut_short, term.play_while_broken])()
        term.change()
        term.play_and_compare()
    user.run("replay --check r")


def test_a_contest_goes_on_with_its_seed_and_plays_nothing_twice(user):
    user.entrant("a", first="echo >> ~/starts")
    user.entrant("b")
    first = user.json(f"{CONTEST} -n 2 --record r")
    before = (user.home / "r").read_text()
    user.shell("mv class/b b; rm starts")
    done = user.run(f"{CONTEST} -n 2 --record r --resume --json")
    assert "b has gone" in done.stderr and json.loads(done.stdout) == user.json("report r")
    assert [*by_name(user.json("report r"))] == ["a", "random"]
    assert user.run("replay r").stdout.count("Game ") == 2
    user.shell("mv b class")
    assert user.json(f"{CONTEST} -n 2 --record r") == first
    assert (user.home / "r").read_text() == before and not (user.home / "starts").exists()


def test_a_report_says_that_a_contest_is_unfinished_even_if_its_games_are_even(user):
    user.entrant("a")
    user.run(f"{CONTEST} --record r")
    user.entrant("b", first=": > ~/stalled; [ -e ~/go ] || sleep 300")
    run = user.start(f"{CONTEST} --record r")
    wait_until((user.home / "stalled").exists)
    run.kill()
    run.communicate()
    assert "unfinished" in user.run("report r --csv").stderr
    user.shell(f": > go; gridgames {CONTEST} --record r")
    assert not user.run("report r --csv").stderr and len([*user.home.glob("r*")]) == 1


def test_other_games_in_a_contests_file_are_set_aside(user):
    user.entrant("a")
    table = user.json(f"{CONTEST} -n 2 --record r")
    user.run("match tictactoe -p ai -p random -n 3 --record r")
    assert "set aside: 3" in user.run(f"{CONTEST} -n 2 --record r").stderr
    assert user.json("report r") == table


def test_a_rewritten_file_keeps_its_link_its_rights_and_its_lock(user):
    user.entrant("a")
    user.run(f"{CONTEST} --record real")
    user.shell("chmod 640 real; ln -s real r; : > stall; : > real.gridgames-draft")
    user.entrant("a", picks(1))
    user.start(f"{CONTEST} --record r")
    wait_until((user.home / "stalled").exists)
    assert "another run is writing" in user.run(f"{CONTEST} --record real", status=1).stderr
    assert (user.home / "r").is_symlink() and (user.home / "r").stat().st_mode & 0o777 == 0o640
    assert [path.name for path in user.home.glob("real*draft")] == []


def test_a_rewrite_that_fails_changes_nothing(user):
    user.entrant("a")
    user.run(f"{CONTEST} --record r")
    before = (user.home / "r").read_text()
    user.entrant("a", picks(1))
    user.shell(f"ulimit -f 8; gridgames {CONTEST} --record r", status=1)
    assert (user.home / "r").read_text() == before and len([*user.home.glob("r*")]) == 1


def test_a_contest_that_was_begun_again_with_its_seed_counts_the_last_games(user):
    command = f"{CONTEST} -n 2 --seed 1"
    user.entrant("b", f"[ -e ~/mood ] && echo $id resign || {REPLY}")
    for on_go in "exit", "exit 1":
        user.entrant("a", on_go)
        user.run(f"{command} --record marked")
    user.entrant("a")
    user.shell(f"""sed 's/,"aside":true//' marked > r; : > mood
        gridgames {command} --record - >> r""")
    assert user.json("report r") == user.json(command) == user.json(f"{command} --record r")


@pytest.mark.parametrize("command, edit", [
    ("sh bot", "bot"), ("sh bot book", "book"), ("sh bot --book=book", "book"),
    ("sh bot lib:nowhere", "lib/Bot.class"), ("cd lib && sh ../bot", "lib/Bot.class"),
    ("sh ~/bot 2>>errors", "bot"), ("mybot", "bin/mybot"),
    ("sh $HOME/bot", "bot"), ('sh -c "sh bot"', "bot"), ("cd lib; sh ../bot data", "lib/data"),
    ("sh bot b*k", "book"), ("sh bot lib/Bot", "lib/Bot.class")])
def test_a_bot_whose_files_have_changed_plays_again(user, command, edit):
    user.bot()
    user.shell("mkdir bin lib; touch book lib/Bot.class lib/data; install bot bin/mybot")
    user.env["PATH"] += f":{user.home}/bin"
    match = f"{MATCH} -p 'bot=pipe:{command}'"
    user.run(match)
    user.shell("touch bot book; echo >> other.py; echo >> lib/notes")
    assert not user.run(match).stderr
    user.shell(f"echo >> {edit}")
    assert "bot has changed" in user.run(match).stderr
    assert (len(user.read_records("r")), user.json("report r")["games"]) == (8, 4)


@pytest.mark.parametrize("line, module", [
    ("from lib.deep import x", "lib/deep.py"), ("import os, helper", "helper.py"),
    ("const a = require('./helper');", "helper.js"), ('#include "../up.h"', "../up.h"),
    (". ./helper.sh", "helper.sh"), ("import helper", "indirect.py")])
def test_so_does_one_whose_modules_have_changed(user, line, module):
    user.bot(name="mine/bot")
    user.write("mine/bot", (user.home / "mine/bot").read_text() + f"\n{line}\n# other\n")
    user.write("mine/helper.py", "import indirect\n")
    for name, games in (module, 4), ("other.py", 4), (module, 8):
        user.write(f"mine/{name}", f"# {games}\n")
        user.run(f"{MATCH} -p 'pipe:sh mine/bot'")
        assert len(user.read_records("r")) == games


@pytest.mark.parametrize("command, script", [
    ("mine/run", '#!/bin/sh\ncd "$(dirname "$0")"; exec sh bot'),
    ("mine/run", '#!/usr/bin/env bash\nexec sh "$(dirname "$0")/bot"'),
    ("sh mine/run", 'here=${0%/*}\nsh $here/inner.sh 2>>mine/errors'),
    ("sh mine/run", "# not other.sh\ncd mine\nsh bot")])
def test_so_does_one_whose_script_starts_what_has_changed(user, command, script):
    user.bot(name="mine/bot", first="echo $$ >&2")
    user.write("mine/inner.sh", "exec sh mine/bot")
    user.write("mine/run", script).chmod(0o755)
    for edited, games in ("other.sh", 4), ("other.sh", 4), ("bot", 8):
        user.shell(f"echo >> mine/{edited}; echo >> bot")
        user.run(f"{MATCH} -p 'pipe:{command}'")
        assert len(user.read_records("r")) == games


@pytest.mark.parametrize("build", ["make >&2 && exec ./bot", "/usr/bin/cc main.c && exec ./a.out"])
def test_so_does_one_that_builds_itself_but_only_if_a_source_has_changed(user, build):
    user.needs_programs("make", "/usr/bin/cc")
    user.bot(name="script")
    user.write("main.c", '#include <unistd.h>\n#include "part.h"\n'
                         'int main(void) { return execl("/bin/sh", "sh", "script", (char *)0); }')
    user.write("part.h", "")
    user.write("Makefile", "bot: main.c part.h\n\tcc $< -o $@")
    user.write("run", build)
    for edit, games in (":", 4), (":", 4), ("echo 'int more;' >> part.h", 8), (":", 8):
        user.shell(edit)
        assert "during the run" not in user.run(f"{MATCH} -p 'pipe:sh run'").stderr
        assert len(user.read_records("r")) == games


def test_so_does_one_that_builds_itself_only_once_and_is_then_rebuilt_by_hand(user):
    user.needs_programs("cc")
    user.bot(name="script")
    user.write("main.c", '#include <unistd.h>\n'
                         'int main(void) { return execl("/bin/sh", "sh", "script", (char *)0); }')
    user.write("run", "[ -x made ] || cc main.c -o made; exec ./made")
    for edit, games in (":", 4), ("cc -O2 main.c -o made", 8), (":", 8):
        user.shell(edit)
        user.run(f"{MATCH} -p 'pipe:sh run'")
        assert len(user.read_records("r")) == games


@pytest.mark.parametrize("share, name", [
    ("tools", "tools/library.sh"), (".", "tools/library.sh"), (".", "book.txt")])
def test_so_does_an_entrant_whose_shared_file_has_changed(user, share, name):
    user.needs_sandbox()
    library = user.write(name, "answer=resign").resolve()
    user.entrant("a", 'echo "$id ${answer:-$move}"', f". {library}")
    user.entrant("b")
    command = f"{CONTEST} --sandbox --share {share} -n 2 --seed 1"
    assert by_name(user.json(f"{command} --record r"))["a"]["score"] == 0
    user.write(name, "answer=")
    for marks in "12":
        user.write("marks.csv", marks)
        assert user.json(f"{command} --record r") == user.json(command)
        assert len(user.read_records("r")) == 10


def change_during(user, command, deed, gate):
    """A bot says "started" on standard error, and waits for the file `gate`."""
    run = user.start(f"{command} --log talk.log")
    wait_until(lambda: "started" in user.shell("cat talk.log || true").stdout)
    user.shell(f"{deed}; touch {gate}")
    out, error = run.communicate(timeout=60)
    return run.returncode, out, error


@pytest.mark.parametrize("edited", ["class/b/run", "tools/library.sh"])
def test_a_change_during_a_contest_is_never_counted_for_the_old_version(user, edited):
    user.needs_sandbox()
    tools = user.write("tools/library.sh", "answer=$move").resolve().parent
    user.entrant("b", f'. {tools}/library.sh; echo "$id $answer"')
    user.entrant("a", first=f"echo started >&2; until [ -e {tools}/go ]; do sleep 0.01; done")
    user.shell(f"cp {edited} first")
    command = f"{CONTEST} --sandbox --share tools -n 2 --seed 1 --json"
    edit = f"sed -i 's/answer=.*/answer=resign/; s/$answer/resign/' {edited}"
    status, out, error = change_during(user, f"{command} --record r", edit, "tools/go")
    assert status == 0 and "changed during the run, so it starts again" in error
    assert out == user.run(command).stdout and by_name(json.loads(out))["b"]["score"] == 0
    user.shell(f"cp first {edited}")
    assert user.run(f"{command} --record r").stdout == user.run(command).stdout != out


@pytest.mark.parametrize("deed, undo", [
    ("echo x > class/b/book", "rm class/b/book"), ("cp -r class/b class/c", "rm -r class/c"),
    ("ln -sfn new shelf", "ln -sfn old shelf")])
def test_so_it_is_with_what_is_added_or_linked(user, deed, undo):
    user.needs_sandbox()
    home = user.home.resolve()
    user.shell("mkdir tools old new; ln -s old shelf; echo x > old/book; echo x > new/other")
    user.entrant("a", first=f"echo started >&2; until [ -e {home}/tools/go ]; do sleep 0.01; done")
    user.entrant("b", f'[ -e book -o -e {home}/shelf/other ] && move=resign; {REPLY}')
    command = f"{CONTEST} --sandbox --share tools --share shelf -n 2 --seed 1 --json"
    out = change_during(user, f"{command} --record r", deed, "tools/go")[1]
    assert out == user.run(command).stdout
    user.shell(undo)
    assert user.run(f"{command} --record r").stdout == user.run(command).stdout != out


WAITS_IN_GAME_2 = (f"[ $id -gt 5 ] && echo started >&2 && until [ -e go ]; do sleep 0.01; done; "
                   f"[ $(cat weights) = 2 ] && move=resign; {REPLY}")
READS_WEIGHTS = ("match tictactoe -n 20 --seed 1 -p random --timeout 60000 "
                 "-p 'b=pipe:sh bot weights'")


@pytest.mark.parametrize("before, edit", [
    ("echo 1 > weights", "echo 2 > weights"), (":", "echo 2 > weights"),
    ("echo 1 > weights", "echo 2 > weights; echo 1 > weights")])
def test_a_bot_whose_data_is_edited_during_a_match_plays_again(user, before, edit):
    user.bot(WAITS_IN_GAME_2)
    user.shell(before)
    _, out, error = change_during(user, f"{READS_WEIGHTS} --record r --resume", edit, "go")
    assert "so it starts again" in error and out == user.run(READS_WEIGHTS).stdout
    assert len(user.read_records("r")) == 40 and len(counting(user)) == 20


@pytest.mark.parametrize("games", [1, 20])
def test_so_it_is_however_often_the_data_is_saved(user, games):
    """The opponent stands in for an editor that saves in every game after the trial."""
    user.bot(f"[ $(cat weights) = 2 ] && move=resign; {REPLY}")
    user.bot(f"[ $(wc -l < starts) = 2 ] && echo $((id > 2 ? 2 : 1)) > $file; {REPLY}",
             first="echo >> starts; file=weights", name="edit.sh")
    user.write("weights", "1")
    match = f"match tictactoe -n {games} --seed 1 -p 'b=pipe:sh bot weights' -p 'pipe:sh edit.sh'"
    done = user.run(f"{match} --record r --resume")
    assert "so it starts again" in done.stderr and done.stdout == user.run(match).stdout


def test_a_match_that_cannot_start_again_tells_of_such_an_edit(user):
    user.bot(WAITS_IN_GAME_2)
    user.write("weights", "1")
    error = change_during(user, READS_WEIGHTS, "echo 2 > weights", "go")[2]
    assert "weights was written during the run" in error


def test_games_that_saw_an_edit_do_not_count_if_it_is_taken_back_after_a_kill(user):
    user.bot(WAITS_IN_GAME_2)
    user.write("weights", "1\n")
    run = user.start(f"{READS_WEIGHTS} --record r --resume")
    wait_until(lambda: (user.home / "r").exists() and (user.home / "r").stat().st_size)
    user.shell("echo 2 > weights")
    run.kill()
    run.communicate()
    before = len(user.read_records("r"))
    user.shell("echo 1 > weights; : > go")
    assert "b has changed" in user.run(f"{READS_WEIGHTS} --record r --resume").stderr
    assert len(user.read_records("r")) == before + 20


@pytest.mark.parametrize("on_go, first", [
    (f"echo $id >> $1; {REPLY}", ""), (REPLY, "trap 'echo >> $1' EXIT")])
def test_a_bot_that_writes_its_own_data_has_not_changed_during_the_run(user, on_go, first):
    user.bot(on_go, first=first)
    user.write("weights", "1")
    match = f"{READS_WEIGHTS} --record r --resume"
    assert "weights changes whenever b plays" in user.run(f"{match} -n 4").stderr
    assert not user.run(match).stderr and len(user.read_records("r")) == 20


def test_what_a_bot_has_written_in_a_run_is_not_overwritten_by_a_trial(user):
    user.bot(f"echo $id >> $1; {REPLY}", first=": > $1")
    for _ in range(2):
        user.run(f"{MATCH} -p 'pipe:sh bot moves.txt'")
        moves = [move for game in user.read_records("r") for move in game["moves"] if move[0] == 2]
        assert len((user.home / "moves.txt").read_text().split()) == len(moves)


def test_data_that_another_program_keeps_saving_is_no_output(user):
    user.bot(first="sleep 0.2")
    user.write("weights", "1")
    error = user.shell(f"""while sleep 0.01; do echo $RANDOM > weights; done >/dev/null 2>&1 &
        trap "kill $!" EXIT; gridgames {READS_WEIGHTS} --record r --resume""").stderr
    assert "changes whenever" not in error and "weights was written during the run" in error
    assert "b has changed" in user.run(f"{READS_WEIGHTS} --record r --resume").stderr


@pytest.mark.parametrize("saves", [1, 2])
def test_data_that_is_saved_during_a_trial_still_counts_later(user, saves):
    user.bot(first=f"echo >> starts; [ $(wc -l < starts) -le {saves} ] && echo $$ > $1")
    user.write("weights", "1")
    for games in 20, 40:
        error = user.run(f"{READS_WEIGHTS} --record r --resume").stderr
        assert ("changes whenever" in error) == (games == 20 and saves == 2)
        assert len(user.read_records("r")) == games
        user.write("weights", "2")


@pytest.mark.parametrize("line, module", [
    ("python3 -m package.main", "package/part.py"), ("java -cp out Bot", "out/Bot.class"),
    ("make -C mine", "mine/src/part.c"), ("python3 main.py", "lib/part.py"),
    ("rustc main.rs -o made", "part.rs")])
def test_a_bot_is_followed_into_its_packages(user, line, module):
    user.bot()
    user.write("run", f"sh bot; exit\n{line}")
    user.write("main.py", 'sys.path.insert(0, "lib")')
    user.write("main.rs", "mod part;")
    for content, games in ("one", 4), ("one", 4), ("two", 8):
        user.write(module, content)
        user.run(f"{MATCH} -p 'pipe:sh run'")
        assert len(user.read_records("r")) == games


@pytest.mark.parametrize("name", ["bot.sh", "program"])
def test_a_bot_that_is_edited_during_a_match_plays_again(user, name):
    user.bot(f"echo started >&2; until [ -e go ]; do sleep 0.01; done; sleep 0.02; {REPLY}",
             name=name)
    (user.home / name).chmod(0o755)
    match = f"{MATCH} --timeout 60000 -p 'pipe:exec ./{name}'"
    status, _, error = change_during(user, match, f"sed -i '1i #' {name}", "go")
    assert status == 0 and "changed during the run" in error
    assert len(user.read_records("r")) == 8 and len(counting(user)) == 4


def test_an_entrant_that_writes_its_own_source_has_not_changed_during_the_run(user):
    user.entrant("a", first="echo $$ > made.py")
    user.write("class/a/made.py", "")
    assert "during the run" not in user.run(f"{CONTEST} -n 2").stderr


def test_source_that_comes_during_a_run_without_the_sandbox_is_no_leftover(user):
    user.entrant("a", first="[ -e part.sh ] || echo > part.sh")
    for games in 2, 4, 6:
        user.run(f"{CONTEST} -n 2 --record r")
        assert len(user.read_records("r")) == games
        user.shell("echo >> class/a/part.sh")


def test_so_does_a_plugin_that_was_rebuilt(user):
    for flags, games in ("-O0", 4), ("-O0", 4), ("-O1", 8):
        user.build_plugin("docs/examples/greedy.c", "greedy", flags)
        user.run(f"{MATCH} -p greedy")
        assert len(user.read_records("r")) == games


@pytest.mark.parametrize("command", [
    "sh bot new", "sh bot old", "sh bot /dev/null | tee -a old", "sh bot /dev/stderr 2>>old",
    "tee -a old | sh bot /dev/null", "cd . && echo $$ > made.sh && sh bot new"])
def test_what_a_bot_writes_is_no_part_of_it(user, command):
    user.bot(first="trap 'echo $$ >> $1' EXIT")
    user.write("old", "from another day")
    for games in 2, 4, 4:
        user.run(f"{MATCH} -n {games} -p 'bot=pipe:{command}'")
        assert len(user.read_records("r")) == games


def test_a_script_that_is_edited_during_a_run_is_no_output(user):
    user.bot(name="bot.sh")
    user.write("wrapper", 'trap "echo >> $1" EXIT; . ./$1')
    for games in 4, 8:
        user.run(f"{MATCH} -p 'pipe:sh wrapper bot.sh'")
        assert len(user.read_records("r")) == games


@pytest.mark.parametrize("seats, record", [(2, ""), (2, "--record r"), (3, "--record r")])
def test_those_that_never_start_score_nothing(user, seats, record):
    for name, status in ("a", 3), ("b", 4):
        user.entrant(name, first=f"exit {status}")
    players = by_name(user.json(f"{CONTEST} seats={seats} -n 1 {record}"))
    for name, status, other in ("a", 3, "b"), ("b", 4, "a"):
        assert players[name]["score"] == 0 and players[name]["against"][other] == [0, 0, 1]
        assert players[name]["forfeits"] == players[name]["losses"] == 4 - seats
        assert f"status {status}" in players[name]["reason"]
    if record:
        game = user.read_records("r")[0]
        assert game["winner"] == (None if seats == 2 else 3)
        assert [fault["seat"] for fault in game["faults"]] == [1, 2]
        assert "b (O) forfeits too" in user.run("replay r -p a -p b").stdout


@pytest.mark.parametrize("options", ["", "--openings random:2", "seats=3"])
def test_nor_do_those_that_start_and_never_move(user, options):
    user.entrant("a", "exit 1")
    user.entrant("b", "echo $id Z9")
    user.entrant("c", first="exit 1")
    user.entrant("d", f"[ $id = 1 ] || exit 1; {REPLY}")
    command = f"{CONTEST} {options} -n 6 --seed 1"
    result = user.json(command)
    assert result == user.json(f"{command} --record r")
    scores = {name: each["score"] for name, each in by_name(result).items()}
    assert [scores[name] for name in "abc"] == [0, 0, 0] and scores["d"] > 0
    assert by_name(result)["a"]["against"]["b"][:2] == [0, 0]


@pytest.mark.parametrize("command", [
    f"{CONTEST} -n 4", "match tictactoe -n 4 -p random -p 'a=pipe:sh class/a/run'"])
def test_a_start_that_fails_is_tried_again(user, command):
    user.entrant("a", first="echo >> ~/starts; [ $(wc -l < ~/starts) -gt 2 ] || exit")
    result = by_name(user.json(command))["a"]
    assert result["forfeits"] == 0 and result["wins"] + result["draws"] + result["losses"] == 4


def on_one_core(user, arguments):
    user.needs_programs("taskset")
    core = user.shell("taskset -cp $$ | grep -o '[0-9]*$'").stdout.strip()
    return user.shell(f"taskset -c {core} gridgames {arguments}")


def test_a_time_out_among_more_jobs_than_cores_does_not_stand(user):
    user.entrant("a", f"[ $id = 1 ] && mkdir ~/slow 2>/dev/null && sleep 60; {REPLY}")
    done = on_one_core(user, f"{CONTEST} --timeout 1500 -n 6 -j 3 --json")
    result = json.loads(done.stdout)
    assert (result["games"], by_name(result)["a"]["forfeits"]) == (6, 0) and "-j 1" in done.stderr
    user.entrant("a", "sleep 60")
    result = json.loads(on_one_core(user, f"{CONTEST} --timeout 50 -n 6 -j 3 --json").stdout)
    assert by_name(result)["a"]["forfeits"] == 6


def test_no_more_bots_start_at_once_than_there_are_cores(user):
    user.entrant("a", first="mkdir ~/starting || echo >> ~/crowded; sleep 0.1; rmdir ~/starting")
    on_one_core(user, f"{CONTEST} -j 6")
    assert not (user.home / "crowded").exists()


def test_a_bot_that_cannot_start_is_tried_on_each_run_and_recorded_once(user):
    user.entrant("a", first="echo >> ~/starts; [ -e ~/ok ] || exit 9")
    for starts in 3, 4:
        assert by_name(user.json(f"{CONTEST} -n 4 --record r"))["a"]["forfeits"] == 4
        assert len(user.read_records("r")) == 4
        assert (user.home / "starts").read_text() == "\n" * starts
    user.write("ok", "")
    assert by_name(user.json(f"{CONTEST} -n 4 --record r"))["a"]["forfeits"] == 0
    assert [game["end"] for game in counting(user)] == ["rules"] * 4


@pytest.mark.parametrize("run, is_needed_to_start, edit", [
    (CONTEST, True, ""), (CONTEST, False, ""), (CONTEST, False, 's/,"sandbox":"[^"]*"//'),
    ("match tictactoe -p random -p a=pipe:class/a/run", False, "")])
def test_forfeits_for_want_of_a_share_are_played_again(user, run, is_needed_to_start, edit):
    user.needs_sandbox()
    need = f"test -e {user.write('tools/book', '').resolve()} || exit"
    user.entrant("a", f"{need}; {REPLY}", need if is_needed_to_start else "")
    command = f"{run} --sandbox -n 2 --record r --resume"
    assert by_name(user.json(command))["a"]["forfeits"] == 2
    user.shell(f"sed -i '{edit}' r")
    mended = user.json(f"{command} --share tools")
    assert by_name(mended)["a"]["forfeits"] == 0 and mended["games"] == 2
    assert user.json(command) == mended
