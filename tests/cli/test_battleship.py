import json
import re

import pytest
from conftest import lines

FLEETS = "A1-C1 A2-D2 A5-C5 E1-E4 "
FIRST_WINS = lines(FLEETS + "A5 A3 B5 B3 C5 C3 E1 D3 E2 A4 E3 B4 E4")


def test_outcomes_in_words_and_in_the_record(user):
    done = user.run("battleship first=1 best-of=1 -p pipe -p pipe --record -", FIRST_WINS)
    for word in ("A5. Hit!", "A3. Miss.", "Sunk: Cruiser (3)!", "gets a hint", "pipe has won!"):
        assert word in done.stderr
    assert '[1,"C5","sink 3"],[2,"C3","miss hint ' in done.stdout


def test_best_of_three_stops_at_two_wins(user):
    done = user.run("battleship-duel first=1", FIRST_WINS * 2)
    assert done.stdout.count("has won!") == 2 and "Player 1 wins the series!" in done.stdout


def test_the_starter_is_drawn_for_each_game(user):
    records = user.records("battleship -p random -p random best-of=31 --seed 3")
    assert {record["first"] for record in records} == {1, 2}
    assert all(record["moves"][0][0] == record["first"] for record in records)


def test_a_lone_person_sees_the_enemy_fleet_only_at_the_end(user):
    out = user.run("battleship first=1 best-of=1 --seed 1", lines("random resign")).stdout
    enemy_rows = re.findall(r"^\d  (?:\S ){5} +\d  (.*)$", out, re.M)
    assert "".join(enemy_rows[:-5]).count("S") == 0 and "".join(enemy_rows[-5:]).count("S") == 7
    assert out.count("Computer hides the fleet.") == 1 and "Computer places a ship at" not in out


def test_a_ship_can_be_taken_back_but_not_a_shot(user):
    done = user.run("battleship first=1 best-of=1 --record -",
                    lines("A5-C5 undo A1-C1 A2-D2 undo A3-D3 B2 undo quit"))
    assert '"moves":[[1,"A1-C1"],[1,"A3-D3"],[2,' in done.stdout and '[1,"B2",' in done.stdout
    assert "revealed a secret" in done.stderr and done.stderr.count("that followed it") == 1


@pytest.mark.parametrize("their_ships", ["A5-C5 E1-E4", "random"])
def test_undo_leaves_another_persons_ships_alone(user, their_ships):
    game = "battleship-duel first=1 --seed 1 --record -"
    fleets = f"A1-C1 A2-D2 {their_ships} "
    done = user.run(game, lines(fleets + "undo quit"))
    assert "another player's secret moves" in done.stderr
    moves = user.records(game, lines(fleets + "quit"))[0]["moves"]
    assert len(moves) == 4 and json.loads(done.stdout)["moves"] == moves


def test_solitaire(user):
    cells = " ".join(f"{column}{row}" for column in "ABCDE" for row in range(1, 6))
    (record,) = user.records("battleship seats=1 -p pipe", lines(cells))
    assert record["winner"] == 1 and record["moves"][-1][2].startswith("sink")
    assert sum(not move[2].startswith("miss") for move in record["moves"]) == 7


@pytest.mark.parametrize("options", [
    "battleship", "battleship-duel turn=salvo", "battleship-classic turn=again",
    "battleship size=10 ships=4,3,3,2,2,2,1,1,1,1 touch=no", "battleship size=5 ships=5,5,5,5,5"])
@pytest.mark.parametrize("player", ["ai:easy", "ai", "mcts"])
def test_computers_play_to_the_end(user, options, player):
    user.write("a.ini", "[player mcts]\nplugin = ai\nmethod = search\nlevel = easy\n")
    (record,) = user.records(f"{options} best-of=1 -p random -p {player} -c a.ini --seed 2")
    assert record["end"] == "rules"


def test_the_hand_over_hides_each_fleet(terminal):
    terminal.type("gridgames battleship-duel first=1 --plain")
    for name, ships in (("Player 1", "A1-C1 A2-D2"), ("Player 2", "A5-C5 E1-E4")):
        terminal.expect(f"Only {name} may look")
        for word in ("board", "save"):
            terminal.type(word)
            terminal.expect(f'"{word}" works when')
        assert "S S" not in terminal.screen("-S", "-")
        terminal.type("")
        terminal.type(ships.split()[0])
        terminal.expect("S S S")
        terminal.type(ships.split()[1])
        terminal.expect("Keep this fleet?")
        terminal.type("")
    terminal.expect("Everybody may look")
    terminal.type("")
    terminal.expect("Where do you want to shoot?")
    assert "S S" not in terminal.screen("-S", "-") and "A5-C5" not in terminal.screen("-S", "-")
