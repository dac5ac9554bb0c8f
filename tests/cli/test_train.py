"""gridgames train, and the files that it makes."""
import hashlib
import json
import re
import signal

import pytest
from conftest import SOURCE, not_sanitized, wait_until

LEARNED = ".local/share/gridgames/learned"
QUICK = "-n 200 -j 1 --seed 1"
SAME_EVERYWHERE = "13d4927f137184a7"


def build(user, name, source=None, flags=""):
    user.build_plugin(source or f"tests/bench/games/{name}.c", name, f"-O2 {flags}")


def steps(user, flags=""):
    build(user, "steps", "tests/plugins/steps.c", flags)


def build_changed(user, name, old, new):
    source = (SOURCE / f"tests/bench/games/{name}.c").read_text()
    assert source.count(old) == 1
    changed = user.write("changed.c", source.replace(old, new))
    build(user, name, changed, f"-I{SOURCE}/tests/bench/games")


def with_file(user, path):
    user.write("a.ini", f"[player ai]\nlearned = {path}\n")
    return "-c a.ini"


def score(user, arguments):
    result = user.json(f"match {arguments} --seed 2 -j 2")
    first = result["players"][0]
    return (first["wins"] + first["draws"] / 2) / result["games"]


@pytest.fixture
def trained(user):
    """Reversi, briefly, in a copy that comes with no file. Returns what train has printed."""
    build(user, "reversi", "plugins/games/reversi/reversi.c")
    user.write(".config/gridgames/gridgames.ini", "[player ai]\neffort = 10\n"
               "[player untrained]\nplugin = ai\neffort = 10\nlearned = no\n")
    return user.json("train reversi -n 2500 -j 1 --seed 1")


@not_sanitized
def test_what_was_learned_is_used_and_is_part_of_the_players_version(user, trained):
    file = user.home / LEARNED / "reversi.learned"
    assert trained == {**trained, "games": 2500, "file": str(file.resolve()), "kept": True}
    assert trained["score"] > 0.7 and 0 < trained["margin"] < 0.5
    assert [path.name for path in file.parent.iterdir()] == [file.name]
    assert score(user, "reversi -p ai -p untrained -n 20 --openings random:3") >= 0.8
    assert score(user, "reversi -p random -p ai:easy -n 200") >= 0.15
    match = "match reversi -p ai:2 -p random -n 2 --seed 1 --record r --resume"
    user.run(match)
    (played,) = user.records("reversi -p ai:1 -p random")
    assert played["learned"][0] and user.read_records("r")[0]["learned"] == played["learned"]
    assert not user.run(match).stderr
    file.unlink()
    user.shell("cp r mixed; gridgames match reversi -p ai:2 -p random -n 2 --record mixed")
    assert "ai:2 has played in several versions" in user.run("report mixed").stderr
    assert "ai:2 has changed" in user.run(match).stderr
    assert ["learned" in game for game in user.read_records("r")] == [True, True, False, False]


@not_sanitized
def test_a_file_in_use_is_replaced_only_by_a_better_one(user, trained):
    file, more = (user.home / LEARNED / f"reversi.learned{end}" for end in ("", ".training"))
    before = file.read_bytes()
    again = user.json("train reversi -n 1 --seed 1")
    assert (again["kept"], again["file"]) == (False, str(more.resolve()))
    assert file.read_bytes() == before
    user.shell("ulimit -f 100; gridgames train reversi -n 1", status=1)
    assert file.read_bytes() == before and len([*file.parent.iterdir()]) == 2
    assert user.json("train reversi -n 12000 -j 1 --seed 2")["kept"]
    assert file.read_bytes() != before and not more.exists()


def test_a_file_is_the_same_on_every_machine_and_training_goes_on_from_it(user):
    """After a change to the learner, renew the sum. `make sanitize` has another compiler."""
    build(user, "hex")
    sums = []
    for _ in range(2):
        user.run(f"train hex size=4 {QUICK} --output f")
        sums.append(hashlib.sha256((user.home / "f").read_bytes()).hexdigest()[:16])
    assert sums[0] == SAME_EVERYWHERE != sums[1]


def test_a_file_keeps_within_a_size_and_a_folder_gets_it_under_its_own_name(user):
    build(user, "hex")
    user.shell("mkdir folder")
    assert "must be over" in user.refusal("train hex size=5 --size 1")
    result = user.json("train hex size=5 -n 3000 -j 1 --seed 1 --size 12 --output folder")
    (file,) = (user.home / "folder").iterdir()
    assert result["file"] == str(file.resolve()) and 11000 < file.stat().st_size <= 12000
    assert re.fullmatch(r"hex-\w{12}\.learned", file.name)
    user.write("a.ini", f"[player ai]\nlearned = {file}\n[player raw]\nplugin = ai\n")
    assert score(user, "hex size=5 -c a.ini -p ai:4 -p raw:4 -n 100") > 0.65


def test_training_an_installed_game_goes_on_from_its_file_and_leaves_that_alone(user):
    result = user.json("train connectfour -n 1 --seed 1")
    assert result["file"].startswith(str(user.home.resolve())) and result["score"] >= 0.3


def test_what_does_not_play_better_is_not_used(user):
    done = user.run(f"train tictactoe {QUICK}")
    assert "200 games" in done.stdout and "so it is not used" in done.stdout and not done.stderr
    assert "learned" not in user.records("match tictactoe -p ai -p ai -n 1")[0]


@pytest.mark.parametrize("game, source, games", [
    ("2048", "plugins/games/2048/2048.c", 300), ("dicerace", None, 20000)])
@not_sanitized
def test_games_with_dice_are_learned(user, game, source, games):
    build(user, game, source)
    user.run(f"train {game} -n {games} -j 1 --seed 1 --output f")
    match = f"{game} {with_file(user, 'f')} -p ai:7"
    if game == "2048":
        assert user.json(f"match {match} -n 10 --seed 1")["players"][0]["score_mean"] > 10000
    else:
        assert score(user, f"{match} -p random -n 300") > 0.75
    few = f"match {match} {'-p ai:3' * (game != '2048')} -n 3 --seed 1"
    assert user.records(f"{few} -j 1") == user.records(f"{few} -j 3")
    (best,) = user.json(f"analyze {game} --from '' -c a.ini -p ai:5 --top 1 --seed 1")["top"]
    assert best["line"] == [best["move"]]
    assert 2000 < best["expected"] < 100000 if game == "2048" else 0.3 < best["expected"] < 0.7


@not_sanitized
def test_so_is_one_whose_sample_often_fails(user):
    build_changed(user, "dicerace", "return true;", "return seed % 3 == 0;")
    assert score(user, "dicerace -p ai:5 -p random -n 300") > 0.75
    user.run("train dicerace -n 20000 -j 1 --seed 1 --output f")
    assert score(user, f"dicerace {with_file(user, 'f')} -p ai:5 -p random -n 300") > 0.75


def test_a_lucky_game_or_two_is_no_gain(user):
    build(user, "mygame", "docs/template/game.c")
    result = user.json("train mygame -n 3000 -j 1 --seed 6")
    assert 0.5 < result["score"] < 0.5 + result["margin"] / 1.96 and not result["kept"]


def test_the_final_match_ends_though_the_former_computer_goes_round_in_circles(user):
    steps(user, "-DSEATS=1 -DFAULT=step--")
    user.env["POOR_EXPERT"] = "1"
    result = user.json(f"train steps {QUICK}")
    assert result["kept"] and result["score"] == 1


def test_a_solitaire_whose_moves_can_be_taken_back_is_solved(user):
    """One step back or two forward: ten moves are the fewest."""
    steps(user, "-DSEATS=1 '-DFAULT=if(step==1)step=-(state->at>0)'")
    assert "mean moves" in user.run("train steps -n 1000 -j 1 --seed 1 --output f").stdout
    user.write("a.ini", "[player ai]\nlearned = f\neffort = 1\n")
    (result,) = user.json("match steps -c a.ini -p ai:10 -n 5 --seed 1")["players"]
    assert result["moves_mean"] == 10
    user.env["POOR_ESTIMATE"] = "1"  # which alone would never leave the start
    user.write("a.ini", "[player ai]\nlearned = no\neffort = 1\n")
    assert user.json("match steps -c a.ini -p ai:10 -n 1 --seed 1")["players"][0]["score_mean"] == 1


def test_a_game_that_is_always_unsettled_gets_an_answer(user):
    build_changed(user, "hex", "static const void *get(const char *id)\n{", """
        static int estimate(const void *rules, const void *state, int seat)
        {
            static long calls;
            (void)rules, (void)state, (void)seat;
            if (calls++ > 1000000)
                abort();
            return (int)(calls * 7919 % 101);
        }
        static bool always(const void *rules, const void *state) { return rules && state; }
        static const void *get(const char *id)
        {
            static const struct gg_estimator estimator = {estimate, always};
            if (strcmp(id, GG_ESTIMATE) == 0)
                return &estimator;""")
    assert user.run("analyze hex -p ai:3", "A1\n").stdout.strip() not in ("", "A1")


def test_a_grid_that_changes_only_in_size_is_learned(user):
    steps(user, "'-DSHOWN=(state->at > 0 ? state->at : 1)'")
    user.run("train steps -n 3000 -j 1 --seed 1 --output f")
    answers = user.run(f"analyze steps -p ai:4 {with_file(user, 'f')} --seed 1 --json --top 1",
                       "step1\nstep2\n").stdout.split()
    assert [json.loads(each)["top"][0]["expected"] > 0.5 for each in answers] == [True, False]


def damage(content):
    return content[:-9] + bytes([content[-9] ^ 1]) + content[-8:]


def test_a_file_that_does_not_fit_is_never_used(user):
    steps(user)
    user.run(f"train steps {QUICK}")
    own = user.home / LEARNED / "steps.learned"
    whole = own.read_bytes()
    user.run(f"train tictactoe size=4 {QUICK} --output other")
    for content, cause in [
            (whole[:-8], "cut short"), (whole[:30], "cut short"), (b"", "cut short"),
            (damage(whole), "damaged"), (whole + bytes(8), "damaged"), (b"text\n", "not a learned"),
            (whole.replace(b"\r\n", b"\n"), "not a learned"),
            (whole[:20] + b"\2" + whole[21:], "newer gridgames"),
            ((user.home / "other").read_bytes(), 'made for "tictactoe seats=2 size=4')]:
        own.write_bytes(content)
        error = user.refusal(f"match steps -p ai -p random {with_file(user, own)}")
        assert "a.ini:2" in error and str(own) in error and cause in error
        done = user.run("match steps -p ai -p random -n 1 --record -")
        assert f"{own} is passed over" in done.stderr and cause in done.stderr
        assert "learned" not in json.loads(done.stdout)
    assert "Remove that file" in user.refusal("train steps --output other")
    user.write("f.training", "precious")
    assert "f.training: it is not" in user.refusal("train steps --output f")
    assert "size=4" in user.refusal(f"match tictactoe -p ai -p ai {with_file(user, 'other')}")
    user.run("match tictactoe size=4 symbols=A,B -p ai:1 -p ai:1 -n 1 -c a.ini")
    assert "made for" in user.run(f"train steps {QUICK}").stderr and own.read_bytes() == whole
    assert own.with_suffix(".learned.unfit").read_bytes() == content


def test_a_rebuilt_game_is_known_by_how_it_behaves(user):
    steps(user)
    user.run(f"train steps {QUICK} --output f")
    match = f"match steps -p ai:3 -p random -n 1 {with_file(user, '~/f')}"
    steps(user, "-O0 -DFIRST_STEP=1")
    user.run(match)
    steps(user, "-DLONGEST_STEP=3")
    assert "rules have changed" in user.refusal(match)


@pytest.mark.parametrize("arguments, cause", [
    ("tictactoe-trio", "one or two seats"), ("battleship", "secrets from each other"),
    ("tictactoe --minutes 0", "--minutes cannot be"), ("tictactoe --minutes 1e3", "cannot be"),
    ("tictactoe --minutes 1 -n 5", "cannot go with"), ("tictactoe -p ai", "does not apply")])
def test_what_cannot_be_learned_is_refused(user, arguments, cause):
    assert cause in user.refusal(f"train {arguments}")
    assert not [*user.home.glob(f"{LEARNED}/*")]


@pytest.mark.parametrize("fault, status, cause", [
    ("abort()", 1, "the game steps has crashed"), ("step=0", 2, "game of steps has not ended"),
    ("if(calls>100000)exit(0)", 1, "the game steps has crashed"),
    ("if(calls>100000)step=0", 1, "game of steps has not ended"),
    pytest.param("for(volatile\\ long\\ n=calls;n>100000;)", 1, "the game steps hangs",
                 marks=not_sanitized)])
def test_a_game_that_goes_wrong_is_named(user, fault, status, cause):
    steps(user, "-DFAULT=" + "".join(f"\\{c}" if c in "()>;" else c for c in fault))
    assert cause in user.run("train steps -n 1000000 -j 2", status=status).stderr


def test_ctrl_c_keeps_what_was_learned_and_a_second_trainer_is_refused(user):
    user.needs_programs("pgrep")
    steps(user)
    run = user.start("train steps --output f --json -j 2")
    # Until practice begins, there is one child at the most.
    wait_until(lambda: len(user.shell(f"pgrep -P {run.pid} || true").stdout.split()) == 2)
    user.shell("sleep 0.5")
    assert "another gridgames is training" in user.run("train steps --output f", status=1).stderr
    run.send_signal(signal.SIGINT)
    result = json.loads(run.communicate()[0])
    assert run.returncode == -signal.SIGINT and result["games"] > 0 and result["score"] is not None
    user.run(f"match steps -p ai -p random -n 1 {with_file(user, 'f')}")
    assert [path.name for path in user.home.glob("f*")] == ["f"]


def test_a_terminal_shows_the_progress(user, terminal):
    steps(user)
    terminal.type(f"gridgames --plugin-dir {user.home}/plugins train steps --minutes 0,05 -j 1")
    assert "left" in terminal.expect("Elo, ")
    terminal.expect("Against the computer as it was")


def test_the_gtp_adapter(user):
    """The engine fills the board from the top right, by the names of Go."""
    build(user, "hex")
    user.write("engine.py", """if True:
        import sys
        for line in sys.stdin:
            word, *rest = line.split()
            print(line, end="", file=open("heard", "a"))
            if word == "clear_board":
                free = [f"{column}{row}" for row in range(9, 0, -1) for column in "JHGFEDCBA"]
            elif word == "play" and rest[1] in free:
                free.remove(rest[1])
            move = free.pop(0) if word == "genmove" else ""
            print("noise\\n=", move, end="\\r\\n\\r\\n", flush=True)
        """)
    adapter = SOURCE / "docs/examples/gtp.py"
    records = user.records(f"match hex size=9 -p 'pipe:{adapter} --go-labels python3 engine.py' "
                           "-p random -n 2 --from 'A1 B9' --seed 1")
    assert [(game["end"], game["moves"][2][1]) for game in records][0] == ("rules", "I1")
    assert records[1]["end"] == "rules"
    assert (user.home / "heard").read_text().splitlines()[1:6] == [
        "boardsize 9", "clear_board", "play black A9", "play white B1", "genmove black"]
