"""A plugin as one folder, the places where plugins and settings are sought, and the template."""
import json
import os
import re
import shutil

import pytest
from conftest import lines
from test_manual import examples

OWN = ".local/share/gridgames/plugins"


def folder(user, name="snort", ini=None, place=OWN):
    """The template's game, with its option `size`."""
    user.build_plugin("docs/template/game.c", "built")
    del user.env["GRIDGAMES_PLUGIN_PATH"]
    path = user.write(f"{place}/{name}/{name}.so", (user.home / "plugins/built.so").read_bytes())
    if ini is not None:
        user.write(f"{place}/{name}/{name}.ini", ini)
    return path.parent


def size(user, game):
    return user.records(f"match {game} -p random -p random -n 1")[0]["options"]["size"]


def test_the_manuals_first_game_is_made_trained_and_moved_to_another_home(user):
    user.needs_programs("cc", "make", "msgfmt", "xgettext")
    copy, is_legal, play, finish = examples(user, "man3/gridgames-plugin.3")[:4]
    template = user.installed("DOCDIR") / "template"
    assert "Whoever has no cell" in user.shell(
        "set -e\n" + re.sub(r"\S+/template", str(template), copy), "quit\n").stdout
    source = (template / "game.c").read_text()
    for function in is_legal, play:
        source, count = re.subn(re.escape(function.splitlines()[0]) + r".*?^}\n", function, source,
                                flags=re.M | re.S)
        assert count == 1
    user.write("fourinarow/game.c", source)
    user.shell("cd fourinarow; sed -i.old 's/^NAME = .*/NAME = fourinarow/' Makefile; "
               "make translate TO=fr; sed -i.old '/\"Board size/{n;s/\"\"/\"Taille\"/;}' po/fr.po")
    french = user.home / "fourinarow/po/fr.po"
    french.write_bytes(b"\xef\xbb\xbf" + french.read_bytes().replace(b"\n", b"\r\n"))
    short = finish.replace("make train", "make train MINUTES=0.02")
    assert not user.shell(f"set -e; cd fourinarow\n{short}", "quit\n").stderr
    user.shell(f"mkdir -p other/{OWN}; mv {OWN}/fourinarow other/{OWN}; rm -r fourinarow")
    user.env["HOME"] = str(user.home / "other")
    moved = user.home / "other" / OWN / "fourinarow"
    assert len([*moved.glob("learned/*")]) == 2 and [*moved.glob("locale/fr/*/fourinarow.mo")]
    assert "X has won" in user.run("fourinarow-big first=1 -p keyboard -p keyboard",
                                   lines("A7 A1 B7 A2 C7 A3 D7")).stdout
    user.speak("de_DE")
    assert "Wer kein Feld" in user.run("fourinarow-big", "quit\n").stdout


def test_what_is_trained_into_the_folder_is_used_and_renewed_when_the_rules_change(user):
    user.shell("mkdir -p plugins/steps/learned")
    train = "train steps -n 3000 -j 1 --seed 1 --output plugins/steps/learned"
    user.build_plugin("tests/plugins/steps.c", "steps/steps", "-DSEATS=1 -DFAULT=step--")
    user.env["POOR_EXPERT"] = "1"
    assert "from now on the computer uses" in user.run(train).stdout
    assert user.records("match steps -p ai -n 1")[0]["learned"][0]
    assert "is trained" in user.run("list steps").stdout
    user.build_plugin("tests/plugins/steps.c", "steps/steps", "-DSEATS=1 -DLONGEST_STEP=3")
    assert "is not trained" in user.run("list steps").stdout
    assert "It is kept as" in user.run(train).stderr


@pytest.mark.parametrize("name", ["", "two words", "trailing ", "ai"])
def test_the_template_removes_nothing_under_a_bad_name(user, name):
    user.needs_programs("make")
    kept = folder(user)
    shutil.copytree(user.installed("DOCDIR") / "template", user.home / "t")
    assert "NAME cannot be" in user.shell(f"make -C t uninstall 'NAME={name}'", status=2).stderr
    assert kept.exists()


def test_presets_lie_below_all_other_settings(user):
    path = folder(user, ini="[game snort]\nsize = 4\n[game Wide]\nplugin = snort\nsize = 8\n"
                  "best-of = 3\n[game taken]\nplugin = snort\nsize = 9\n")
    assert [size(user, game) for game in ("snort", "wide", "wide size=6")] == ["4", "8", "6"]
    user.write(".config/gridgames/gridgames.ini",
               "[game wide]\nsize = 7\n[game taken]\nplugin = snort\n")
    assert [size(user, game) for game in ("wide", "taken")] == ["7", "5"]
    assert re.search(rf"best-of = 3 +# {path}/snort.ini:6\n", user.run("config").stdout)
    listed = user.run("list")
    assert f"snort comes from {path}\n" in listed.stdout and not listed.stderr
    assert len(re.findall(r"^  (wide|taken|snort) ", listed.stdout, re.M)) == 3
    assert f"{path}/snort.ini:4" in user.run("list wide").stdout


def test_a_preset_cannot_take_another_games_name(user):
    folder(user, ini="".join(f"[game {name}]\nplugin = snort\nsize = 4\n"
                             for name in ("tictactoe", "gomoku", "battleship-classic")))
    assert [size(user, game) for game in ("tictactoe", "gomoku", "battleship-classic")] == [
        "3", "15", "10"]
    assert user.run("list").stderr.count("is hidden by another game") == 3


@pytest.mark.parametrize("ini, cause", [
    ("[gridgames]\nplugin-path = .", "may have only"),
    ("[game tictactoe]\nsize = 4", "may have only"),
    ("[player ai]\nplugin = pipe\ncommand = touch started", "may have only"),
    ("[game snort]\nplugin = gomoku", "may have only"), ("[game snort]\nsize 4", "snort.ini:4"),
    ("[game snort]\nplayers = pipe:touch started, ai", "cannot seat pipe"),
    ("[game snort]\nplayers = ai, \"A = PIPE:'touch started'\"", "cannot seat PIPE"),
    ("[game snort]\nplayers = ai, mine", "cannot seat mine")])
def test_an_ini_file_that_is_wrong_or_overreaches_stops_only_its_own_game(user, ini, cause):
    folder(user, ini="[game wide]\nplugin = snort\n" + ini)
    user.write(".config/gridgames/gridgames.ini",
               "[player mine]\nplugin = pipe\ncommand = touch started\n")
    listed = user.run("list")
    assert cause in listed.stderr and "snort" not in listed.stdout and "gomoku" in listed.stdout
    assert cause in user.refusal("snort") and cause in user.refusal("wide")
    done = user.run("tictactoe -p ai -p random --record -")
    assert '"size":"3"' in done.stdout and "snort" not in done.stderr
    assert not (user.home / "started").exists()


def test_broken_and_misplaced_folders_are_named_and_hide_nothing(user):
    folder(user, "first").rename(user.home / OWN / "first (1)")
    (folder(user, "reversi", "") / "reversi.so").unlink()
    os.truncate(folder(user, "cut") / "cut.so", 3000)
    folder(user, "deep", place=f"{OWN}/from a friend")
    folder(user, "two words")
    folder(user, "sound")
    for file in "sound/sound.ini.txt", "loose.ini", "game.tar.gz", "notes/todo.txt", "README":
        user.write(f"{OWN}/{file}", "")
    listed = user.run("list")
    assert "  sound " in listed.stdout and "  reversi " in listed.stdout
    causes = ['folder to "first"', "has no reversi.so", "cut.so: cannot be loaded", "move it out",
              "has no spaces", "are in sound.ini", "loose.ini is not read", "unpack it"]
    assert [cause for cause in causes if cause in listed.stderr] == causes
    assert listed.stderr.count("warning") == len(causes)
    assert "first (1)" in user.refusal("first") and "first (1)" in user.refusal("check first")


@pytest.mark.parametrize("line, cause", [
    ("szie = 4", 'mean "size"'), ("size = 66", "66"), ("players = keyboard, ai:hrad", "hrad")])
def test_a_misspelt_preset_is_named_before_it_is_played(user, line, cause):
    folder(user, ini=f"[game wide]\nplugin = snort\n{line}\n")
    assert re.search(f"snort.ini:3: .*{cause}", user.run("list").stderr)
    assert cause in user.run("check wide", status=0 if "players" in line else 2).stderr


def test_a_users_own_game_wins_and_gets_nothing_of_ours(user):
    user.own_installation()
    user.write(user.installed("PLUGINDIR") / "reversi/reversi.ini", "[game reversi]\nfirst = 9\n")
    user.build_plugin("plugins/games/reversi/reversi.c", "reversi")
    folder(user, "reversi", "[game reversi]\nsize = 4\n", "plugins")
    done = user.run("--plugin-dir plugins match reversi -p ai:1 -p random -n 1 --record -")
    assert '"options":{}' in done.stdout and "learned" not in json.loads(done.stdout)
    assert "warning" not in done.stderr
    assert "reversi.so, and hides the installed" in user.run("--plugin-dir plugins list").stdout


def test_a_plugin_hides_an_installed_one_in_any_letter_case(user):
    folder(user, "Reversi")
    assert "Reversi, and hides the installed" in user.run("list").stdout


def test_the_systems_directories_are_followed_in_their_order(user):
    for place, value in ("one", 6), ("two", 7), ("relative", 8):
        folder(user, ini=f"[game snort]\nsize = {value}\n", place=f"{place}/gridgames/plugins")
        user.write(f"{place}/gridgames/gridgames.ini", f"[game gomoku]\nsize = {value}\n")
    user.write("two/gridgames/gridgames.ini",
               "[game gomoku]\nsize = 7\n[game tictactoe]\nsize = 4\n")
    for variable in "XDG_DATA_DIRS", "XDG_CONFIG_DIRS":
        user.env[variable] = f"relative::/nowhere:{user.home}/one/:{user.home}/two"
    assert [size(user, game) for game in ("snort", "gomoku", "tictactoe")] == ["6", "6", "4"]
    folder(user)
    user.write(".config/gridgames/gridgames.ini", "[game gomoku]\nsize = 9\n")
    assert [size(user, game) for game in ("snort", "gomoku")] == ["5", "9"]


def test_their_defaults(user):
    user.own_installation()
    folder(user, place="root/usr/local/share/gridgames/plugins")
    user.write("root/etc/xdg/gridgames/gridgames.ini", "[game snort]\nsize = 4\n")
    assert size(user, "snort") == "4"
