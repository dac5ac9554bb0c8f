"""`check` calls all that a plugin offers, and blames the right function."""
import re

import pytest
from conftest import SOURCE

OFFERED = "".join(path.read_text() for path in sorted(SOURCE.glob("src/gridgames/*.h"))
                  if path.stem != "services")
OF_THE_HOST = ("gg_host", "gg_canvas", "gg_scene_canvas")
FUNCTIONS = [f"{name}.{function}"
             for name, body in re.findall(r"^struct (\w+) \{\n(.*?)^\};", OFFERED, re.M | re.S)
             for function in re.findall(r"\(\*(\w+)\)\(", body)
             if name not in (*OF_THE_HOST, "gg_plugin")]
OF_PLAYERS = ("gg_player", "gg_listener", "gg_rewinder", "gg_details", "gg_analyst", "gg_adviser",
              "gg_grader", "gg_trainer", "gg_composer")


def check(user, fault, arguments="everything", status=1):
    if not (user.home / "plugins").exists():
        user.build_plugin("tests/plugins/everything.c", "everything")
    user.env["FAULT"] = fault
    return user.run(f"check {arguments} -n 20", status=status)


def test_a_sound_plugin_passes_with_every_number_of_seats(user):
    done = check(user, "", status=0)
    assert done.stdout.splitlines() == ["everything keeps to the contract (games: 20, moves: 80).",
                                        "Other numbers of seats that have passed: 1, 3, 4, 5."]
    assert not done.stderr and not check(user, "", "tictactoe -p everything", 0).stderr
    assert "do not allow them: 3 seats" in user.run("check tictactoe symbols=X,O").stdout


def test_a_crash_in_any_function_of_the_header_is_put_down_to_it(user):
    assert len(FUNCTIONS) > 50
    for function in FUNCTIONS:
        arguments = "tictactoe -p everything" if function.startswith(OF_PLAYERS) else "everything"
        blamed = re.search(r"failed in (\S+): it crashes", check(user, function, arguments).stderr)
        assert blamed[1] in (function, function.split(".")[1]), function


def test_a_crash_in_the_game_is_not_put_down_to_the_player(user):
    assert "failed in gg_game:" in check(user, "gg_game.play", "everything -p random").stderr


def test_a_fault_that_needs_more_seats_is_found(user):
    error = check(user, "fourth-seat").stderr
    assert "in play: it crashes" in error and "with seats=4" in error
    check(user, "fourth-seat", "everything seats=3", status=0)
    assert "with seats=3" in check(user, "player-of-three", "tictactoe -p everything").stderr


@pytest.mark.parametrize("fault, warning", [
    ("sample-fails", "sample: it always fails"), ("sample-ignores-seed", "sample: it ignores"),
    ("telling-outcome", "names the secret move"), ("no-turns", "aim: it must return 1"),
    ("reversible", "disclose: the last move is called reversible"),
    ("reversible-blind", "disclose: the last move is called reversible"),
    ("sample-in-part", "sample: it does not write every"), ("mirrored-path", "other cells than"),
    ("one-code", "draw: two roles of the grid main have the code ."),
    ("one-code-two-words", "draw: two roles")])
def test_what_the_first_release_allowed_gets_one_warning(user, fault, warning):
    error = check(user, fault, status=0).stderr
    assert warning in error and error.count("warning:") == 1
    user.run("match everything -p random -p ai -n 2")


@pytest.mark.parametrize("fault, call", [
    ("too-wide", "draw"), ("cell-width", "arrange"), ("same-labels", "arrange"), ("path", "trace"),
    ("edge", "paint"), ("sieve", "sift"),
    ("keys", "GG_KEYS"), ("title", "GG_TITLES"), ("no-symbol", "symbol"), ("no-paper", "suppose"),
    ("expert-move", "gg_expert.choose"), ("judge", "gg_judge.move"), ("forecast-move", "forecast")])
def test_a_broken_rule_of_an_optional_interface_fails(user, fault, call):
    error = check(user, fault).stderr
    assert f"check failed in {call}: " in error and "crashes" not in error


@pytest.mark.parametrize("fault, call", [
    ("symbol", "symbol"), ("piece", "gg_scenery.draw"), ("word", "gg_scenery.draw"),
    ("grid-title", "gg_scenery.draw"), ("label", "GG_KEYS"), ("note", "note")])
def test_every_string_is_read(user, fault, call):
    error = check(user, "wild-" + fault, "tictactoe -p everything" if fault == "note" else
                  "everything").stderr
    assert f"check failed in {call}: it crashes" in error
    assert ("with seats=4" in error) == (fault == "symbol")


def test_a_wild_string_that_menus_would_read_stops_only_its_plugin(user):
    assert "crashes while it is being loaded" in check(user, "wild-title", status=2).stderr
    listed = user.run("list")
    assert "everything.so" in listed.stderr and "tictactoe" in listed.stdout


@pytest.mark.parametrize("shows, moves_before_leak", [
    ("view", None), ("outcome", None), ("early", 1), ("late", 6)])
def test_simultaneous_moves_may_be_shown_once_all_have_moved(user, shows, moves_before_leak):
    user.build_plugin("tests/plugins/bids.c", "bids")
    user.env["SHOWS"] = shows
    error = user.run("check bids", status=1 if moves_before_leak else 0).stderr
    if moves_before_leak:
        assert "gives away" in error and error.split("after:")[1].count("bid") == moves_before_leak
    else:
        assert not error
