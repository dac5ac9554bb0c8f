"""The benchmarks of the general search, of `train` and of the strengths."""
import json
import os
import shlex
import shutil
from collections import Counter
from pathlib import Path

from measuring import (SEED, SOURCE, build_plugin, given_path, match, mean_and_error,
                       peak_megabytes, run, summary)

GAMES = 200


def build(game: str) -> None:
    """A copy of an installed game has only its rules: no estimate, and nothing learned."""
    installed = SOURCE / f"plugins/games/{game}/{game}.c"
    if not installed.exists():
        return build_plugin(f"tests/bench/games/{game}.c")
    Path(f"{game}.c").write_text(installed.read_text().replace("{GG_ESTIMATE,", '{"",'))
    build_plugin(Path(f"{game}.c").absolute())


def use_installed(game: str) -> None:
    """Removes the copy that an earlier part may have built."""
    Path(f"{game}.so").unlink(missing_ok=True)


def train(game: str, minutes: float) -> None:
    build(game)
    result = json.loads(run(f"gridgames train {game} --plugin-dir . --minutes {minutes} -j 2 "
                            f"--seed {SEED} --json").output)
    size = Path(result.pop("file")).stat().st_size
    print(f"{game}, {minutes} minutes: {result}, {size / 1e6:.1f} MB", flush=True)


def player(name: str, effort: int, plugin: str = "ai", more: str = "",
           level: str = "expert") -> str:
    """Adds a player to the configuration, and returns its -p."""
    sections = [each for each in Path("bench.ini").read_text().split("[player ")
                if not each.startswith(name + "]")]
    sections.append(f"{name}]\nplugin={plugin}\nlevel={level}\neffort={effort}\n{more}\n")
    Path("bench.ini").write_text("[player ".join(sections))
    return f"-p {name}"


def old_player(effort: int, more: str = "", level: str = "expert") -> str:
    shutil.copy(given_path("OLD_AI"), "old.so")
    return player("former", effort, "old", more, level)


def play(title: str, arguments: str, games: int = GAMES) -> None:
    """A move's time is taken by the referee. With two jobs on two cores, that is CPU."""
    Path("games.jsonl").write_text("")
    result = match(f"{arguments} --plugin-dir . -n {games} --seed {SEED} -j 2 --timeout 60000 "
                   "--record games.jsonl --details")[0]
    spent: Counter[str] = Counter()
    moves: Counter[str] = Counter()
    for record in map(json.loads, Path("games.jsonl").read_text().splitlines()):
        assert record["end"] == "rules", record
        timed = [*zip(record["moves"], record["times"])]
        for move, milliseconds in timed[record.get("opening", 0):]:
            spent[record["players"][move[0] - 1]] += milliseconds
            moves[record["players"][move[0] - 1]] += 1
    times = ", ".join(f"{name} {spent[name] / moves[name]:.1f} ms" for name in sorted(moves))
    print(f"{title}: {mean_and_error(result)} in {games} games; {times}", flush=True)


def untrained() -> None:
    build("hex")
    if bot := given_path("HEX_BOT"):
        play("hex against the bot", f"hex {player('new', 180)} -p bot=pipe:{bot} --paired")


def former() -> None:
    """Against 1.1.0, where hearsay may mislead, or there are dice, secrets or three seats."""
    if not given_path("OLD_AI"):
        return print("nothing to play: give OLD_AI")
    search = "method=search"
    for game, effort in (("connectfour", 50), ("reversi", 30), ("checkers", 30), ("dicerace", 100),
                         ("battleship", 50), ("tictactoe size=6 line=4 seats=3", 20)):
        if not game.startswith(("battleship", "tictactoe")):
            build(game)
        others = f"{old_player(effort, search, 'hard')} " * (2 if "seats" in game else 1)
        new = player("new", effort, more=f"{search}\nlearned=no", level="hard")
        play(game, f"{game} {new} {others}" + "--paired" * ("seats" not in game), 198)


def reversi() -> None:
    use_installed("reversi")
    if given_path("RHINO"):  # at level 5, it may think for minutes about one move
        engine = f"{SOURCE}/docs/examples/gtp.py {given_path('RHINO')} -l 4 -b 0"
        play("reversi against GRhino 4", f"reversi {player('new', 100)} "
             f"-p {shlex.quote('rhino=pipe:' + engine)} --openings random:4", GAMES // 2)
    ladder("reversi --openings random:2")


def connectfour() -> None:
    use_installed("connectfour")
    if not given_path("SOLVED"):
        return
    rows = [line.split("\t") for line in Path(given_path("SOLVED")).read_text().splitlines()
            if not line.startswith(("#", "moves"))]
    Path("positions").write_text("".join(row[0] + "\n" for row in rows))
    for learned in "auto", "no":
        done = run("sh -c 'gridgames analyze connectfour --plugin-dir . -c bench.ini "
                   f"--seed {SEED} {player('new', 100, more=f'learned={learned}')} < positions'")
        kept = sum(move in row[2].split() for move, row in zip(done.output.split(), rows))
        print(f"learned={learned}: {kept} of {len(rows)} keep the value; "
              f"{1000 * done.cpu / len(rows):.0f} ms a move", flush=True)


def checkers() -> None:
    use_installed("checkers")
    other = old_player(100) if given_path("OLD_AI") else player("former", 100, more="learned=no")
    play("checkers against the estimate",
         f"checkers {player('new', 100)} {other} --openings random:3", GAMES // 4)


def tiles() -> None:
    use_installed("2048")
    players = [(player("quick", 3), 100), (player("new", 100), 6)]
    for each, games in players + ([(old_player(100), 30)] if given_path("OLD_AI") else []):
        result, done = match(f"2048 {each} --plugin-dir . -n {games} --seed {SEED} -j 2")
        (first,) = result["players"]
        print(f"2048 {each}: {first['score_mean']:.0f} +/- {first['score_stderr']:.0f}; "
              f"{1000 * done.cpu / games / first['moves_mean']:.2f} ms a move", flush=True)


def strangers() -> None:
    """Nothing was tuned on the first two."""
    for game in "breakthrough", "dicerace", "hex":
        train(game, 1)
        play(f"{game}, trained against untrained", f"{game} {player('new', 100, level='hard')} "
             f"{player('untrained', 100, more='learned=no', level='hard')} --paired")


def ladder(game: str) -> None:
    """The score of each strength against the one below. The strongest play fewer games."""
    scores = []
    for strength in range(2, 11):
        games = GAMES // 2 ** max(strength - 8, 0)
        first = match(f"{game} -p ai:{strength} -p ai:{strength - 1} --plugin-dir . -n {games} "
                      f"--seed {SEED} -j 2")[0]["players"][0]
        scores.append(round(100 * (first["wins"] + first["draws"] / 2) / games))
    print(f"{game}: {scores}", flush=True)


def strengths() -> None:
    os.environ["XDG_DATA_HOME"] += "/untrained"
    for game in "connectfour", "hex":
        build(game)
    for game in ("connectfour", "hex size=7", "gomoku", "tictactoe size=10 line=5",
                 "battleship-classic"):
        ladder(game)
    os.environ["XDG_DATA_HOME"] = str(Path.cwd())


def trainer() -> None:
    def games(game: str, jobs: int) -> int:
        Path("file").unlink(missing_ok=True)
        return int(json.loads(run(f"gridgames train {game} --plugin-dir . --minutes 0.1 -j {jobs} "
                                  "--output file --json").output)["games"])
    for game in "reversi", "hex", "2048":
        build(game)
    gains = [games("reversi", 2) / games("reversi", 1) for _ in range(3)]
    print(f"reversi: -j 2 gives {summary(gains)}")
    for game in "hex size=26", "2048":
        peak = peak_megabytes(f"gridgames train {game} --plugin-dir . --minutes 0.1 --output large")
        size = Path("large").stat().st_size / 1e6
        command = f"gridgames analyze {game} --plugin-dir . -c bench.ini"
        players = [player(file, 1, more=f"learned={file}") for file in ("large", "no")]
        starts = [[run(f"sh -c '{command} {each} </dev/null'").cpu for each in players]
                  for _ in range(20)]
        print(f"{game}: {peak:.0f} MB in training; a file of {size:.1f} MB adds "
              f"{summary([1000 * (slow - quick) for slow, quick in starts])} ms", flush=True)
        Path("large").unlink()


PARTS = (untrained, former, reversi, connectfour, checkers, tiles, strangers, strengths, trainer)
