"""What the tic-tac-toe expert and its manual claim, played out by tests/claims."""
import json
import os
import shutil

import pytest
from conftest import BUILD, SOURCE, not_sanitized


def check(user, size, line, task, plugin=None):
    plugin = plugin or user.installed("PLUGINDIR") / "tictactoe.so"
    done = user.shell(f"{BUILD}/tests/claims/claims {plugin} {size} {line} 1 {task}")
    return json.loads(done.stdout)


SAMPLES = [(5, 4, "random 40"), (6, 4, "random 100"), (8, 4, "random 100"),
           pytest.param(10, 5, "random 40", marks=not_sanitized)]


@not_sanitized
@pytest.mark.parametrize("size, line, task", SAMPLES)
def test_a_claimed_win_beats_every_defence(user, size, line, task):
    found = check(user, size, line, task)
    assert found["claims"] > 10 and found["false"] == 0


@not_sanitized
def test_a_prover_that_tries_only_four_defences_is_caught(user):
    shutil.copytree(SOURCE / "plugins", user.home / "plugins", copy_function=shutil.copyfile,
                    ignore=shutil.ignore_patterns(".*", "*.o"))
    prover = user.home / "plugins/games/tictactoe/ai/prover.c"
    every_defence = "while (ranking.count > 0) {"
    assert prover.read_text().count(every_defence) == 1
    prover.write_text(prover.read_text().replace(
        every_defence, "for (int tried = 0; tried < 4 && ranking.count > 0; tried++) {"))
    user.shell(f"{os.environ['TEST_CC']} -O2 -shared -fPIC -DPACKAGE='\"\"' -I{SOURCE}/src "
               "-Iplugins plugins/games/tictactoe/{,ai/}*.c "
               "plugins/common/{cell,choice,five/*}.c -o mutant.so -lm")
    assert check(user, *SAMPLES[1], plugin="./mutant.so")["false"] > 0


@pytest.mark.parametrize("size, line", [(size, 3) for size in range(4, 11)]
                         + [(size, 4) for size in range(6, 11)])
def test_moving_first_the_expert_wins_every_line(user, size, line):
    found = check(user, size, line, "seat 1")
    assert found["claims"] > 0 and found["false"] == found["lost"] == found["drawn"] == 0


@pytest.mark.parametrize("seat", [1, 2])
@pytest.mark.parametrize("size, line", [pytest.param(5, 4, marks=not_sanitized)]
                         + [(size, size) for size in range(3, 11)])
def test_the_expert_loses_no_line_of_a_drawn_game(user, size, line, seat):
    found = check(user, size, line, f"seat {seat}")
    assert found["positions"] > size and found["false"] == found["lost"] == 0


def test_moving_second_in_a_lost_game_it_does_lose(user):
    assert check(user, 4, 3, "seat 2")["lost"] > 0
