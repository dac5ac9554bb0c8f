"""What docs/design.md says of the source."""
import graphlib
import re

import pytest
from conftest import SOURCE

INCLUDE = r'^#include "(.*/.*)"'
LAYERS = re.findall(r"^\| `(\w+)/` \|", (SOURCE / "docs/design.md").read_text(), re.M)


def includes(folder):
    for path in (SOURCE / folder).rglob("*.[ch]"):
        for name in re.findall(INCLUDE, path.read_text(), re.M):
            yield path, name


def test_each_layer_uses_only_those_below_it():
    assert set(LAYERS) == {path.parent.name for path in SOURCE.glob("src/*/*.c")}
    for depth, layer in enumerate(LAYERS):
        for path, name in includes("src/" + layer):
            assert name.split("/")[0] in LAYERS[depth:], path


def reached_from(folder):
    """Every header that the folder includes, directly or through others."""
    found, waiting = set(), [name for _, name in includes("src/" + folder)]
    while waiting:
        name = waiting.pop()
        if name not in found:
            found.add(name)
            waiting += re.findall(INCLUDE, (SOURCE / "src" / name).read_text(), re.M)
    return found


def files_with(pattern, *folders):
    """Comments and strings do not count."""
    paths = [path for folder in folders for path in (SOURCE / "src" / folder).rglob("*.[ch]")]
    assert paths
    return {str(path.relative_to(SOURCE / "src")) for path in paths
            if re.search(pattern, re.sub(r'''/\*.*?\*/|'(\\.|[^'])'|"(\\.|[^"])*"''', "",
                                         path.read_text(), flags=re.S))}


def test_a_display_knows_only_pictures():
    assert {name.split("/")[0] for name in reached_from("display")} == {
        "display", "picture", "base"}
    assert {name.split("/")[0] for name in reached_from("picture")} == {"picture", "base"}
    assert not files_with(r"\bgg_(game|plugin|player|table|turn|move|secrets|narrator)\b",
                          "display", "picture")


@pytest.mark.parametrize("folder", ["table", "reports", "setup"])
def test_a_game_in_play_is_reached_only_through_the_session(folder):
    assert not {"referee/referee.h", "session/session_private.h"} & reached_from(folder)


def test_only_the_session_and_the_checks_call_a_game():
    assert not files_with(r"\b((?<!player->)calls|narrator|secrets|outcomes|parser|pointer)"
                          r"(->|\.)\w+\(",
                          "commands", "arena", "table", "reports", "setup")
    assert not files_with(r"\breferee_", "commands")


def test_the_layers_below_the_front_ends_are_silent():
    speaking = files_with(r"\b(stdout|stderr|f?printf|f?puts|perror|exit|abort)\b",
                          *LAYERS[LAYERS.index("display") + 1:])
    assert speaking == {"base/memory.c"}  # out of memory, nothing could be returned


def test_the_files_of_the_full_screen_form_no_circle():
    uses = {}
    for path, name in includes("src/display/screen"):
        uses.setdefault(path.stem, set()).update({name.split("/")[-1][:-2]} - {path.stem})
    assert [*graphlib.TopologicalSorter(uses).static_order()][-1] in ("screen", "terminfo")


def test_only_the_tables_loop_and_runners_know_the_clock_or_wait():
    assert files_with(r"\b(clock_seconds|signals_wait|signals_watch|loop_run)\b", "table") == {
        "table/loop.c", "table/runner.c", "table/guest_client.c"}


def test_one_file_prints_errors():
    assert files_with(r"\bis_warning\b|\bproblems->items\b", "") == {
        "base/problems.c", "base/problems.h", "display/print_problems.c"}


def test_statistics_know_of_no_process_or_plugin():
    assert {name for name in reached_from("reports/stats")
            if not name.startswith(("reports/stats/", "base/"))} == {
        "session/record.h", "referee/result.h"}
    assert not files_with(r"\b(fork|FILE|pid_t)\b", "reports/stats")


def test_the_configuration_keeps_its_pool_to_itself():
    assert all(name.startswith("config/") for name in files_with(r"config(\.|->)pool", ""))


def test_the_prompt_words_are_listed_once():
    sources = [*SOURCE.glob("src/**/*.[ch]"), *SOURCE.glob("plugins/**/*.[ch]")]
    homes = [path.name for path in sources if '_("suggest")' in path.read_text()]
    assert homes == ["prompt_words.c"]


def test_a_plugin_uses_neither_the_host_nor_another_plugin():
    folders = [path.parent for path in SOURCE.glob("plugins/games/*/*.learned")]
    folders += [path.parent for path in SOURCE.glob("plugins/*/*/plugin.c")]
    assert folders
    for folder in [*folders, SOURCE / "plugins/common"]:
        for path, name in includes(folder):
            beside = (path.parent / name).resolve()
            assert name.startswith("common/") or (beside.exists() and
                                                  folder.resolve() in beside.parents)
