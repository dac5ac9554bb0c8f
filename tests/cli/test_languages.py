"""The translations."""
import re
import unicodedata

import pytest
from conftest import SOURCE, lines

LANGUAGES = (SOURCE / "po/LINGUAS").read_text().split()
SPEAKERS = [("de_DE", "ja", "X hat gewonnen!"), ("es_ES", "sí", "¡X ha ganado!"),
            ("fr_FR", "oui", "X a gagné"), ("ja_JP", "はい", "X の勝ちです")]
X_WINS = "A1 B1 A2 B2 A3 "


def translation(user, word):
    user.needs_programs("gettext")
    return user.shell(f"TEXTDOMAINDIR={user.installed('DATADIR')}/locale "
                      f"gettext gridgames {word}").stdout


@pytest.mark.parametrize("locale, yes, victory", SPEAKERS)
def test_playing_in_each_language(user, locale, yes, victory):
    user.speak(locale)
    undo, leave, down, at_random = (translation(user, word)
                                    for word in ("undo", "quit", "down", "random"))
    assert undo != "undo" and down != "down"
    out = user.run("tictactoe -p keyboard -p keyboard",
                   lines(f"C3 C2 {undo} C1 C2 undo {X_WINS} {yes} {X_WINS} yes {leave}")).stdout
    assert out.count(victory) == 2 and "Where do you" not in out
    (record,) = user.records("battleship first=1", lines(f"a1_{down} {at_random} {leave}"))
    assert record["moves"][0] == [1, "A1-A3"] and len(record["moves"]) == 4


@pytest.mark.parametrize("locale", [speaker[0] for speaker in SPEAKERS])
def test_machines_get_the_same_in_each_language(user, locale):
    def outputs():
        bot = user.bot("[ $id = 5 ] && exit 3; echo $id $move")
        match = f"match battleship -n 3 --seed 1 -p ai {bot}"
        user.run(f"{match} --log log")
        log = user.shell("cat log; rm log").stdout
        return user.records(match), user.run(match + " --json").stdout, user.json("list"), log
    english = outputs()
    user.speak(locale)
    assert outputs() == english


@pytest.mark.parametrize("locale", [speaker[0] for speaker in SPEAKERS])
def test_columns_stay_aligned(user, locale):
    user.speak(locale)
    table = user.run("match tictactoe -p 名前=ai -p random").stdout.splitlines()[2:5]
    widths = {sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in row) for row in table}
    assert len(widths) == 1 and "Wins" not in table[0]


def test_an_english_initial_is_not_taken_for_another_direction(user):
    user.speak("fr_FR")
    (record,) = user.records("battleship-duel first=1", lines("a1_d a1_droite a2_v quit"))
    assert [move[1] for move in record["moves"]] == ["A1-C1", "A2-A5"]


def test_a_locale_that_is_not_utf8(user):
    user.speak("fr_FR", "ISO-8859-1")
    assert "X a gagn\udce9" in user.run("tictactoe -p pipe -p pipe", lines(X_WINS)).stdout


def test_names_and_reasons_for_forfeits_follow_the_locale(user):
    user.write("class/équipe/notes", "")
    user.speak("fr_FR", "ISO-8859-1")
    table = user.run("tournament tictactoe -n 2 --entrants class -p random --sandbox=no").stdout
    assert table.count("\udce9quipe") == 4 and "é" not in table


def test_the_template_is_fresh(user):
    user.needs("nls")
    user.needs_programs("xgettext", "msgcmp")
    sources = sorted(str(path.relative_to(SOURCE)) for folder in ("src", "plugins")
                     for path in (SOURCE / folder).rglob("*.[ch]"))
    marked = [name for name in sources
              if re.search(r'\b(N?_|PLURAL)\(\s*"', (SOURCE / name).read_text())]
    assert (SOURCE / "po/POTFILES.in").read_text().split() == marked
    user.shell(f"xgettext -D {SOURCE} --from-code=UTF-8 -k_ -kN_ -kPLURAL:1,2 "
               "-kIN_CONTEXT:1c,2 -o fresh.pot "
               + " ".join(marked))
    template = SOURCE / "po/gridgames.pot"
    user.shell(f"msgcmp --use-untranslated {template} fresh.pot && "
               f"msgcmp --use-untranslated fresh.pot {template}")


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_catalog_is_complete(user, language):
    user.needs("nls")
    user.needs_programs("msgcmp", "msgfmt")
    catalog = SOURCE / f"po/{language}.po"
    user.shell(f"msgcmp {catalog} {SOURCE}/po/gridgames.pot && msgfmt -c -o /dev/null {catalog}")
    assert "Model-translated" in catalog.read_text()
