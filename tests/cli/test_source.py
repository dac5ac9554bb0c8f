"""What docs/design.md says of the source."""
import re

from conftest import SOURCE


def includes(folder):
    for path in (SOURCE / folder).rglob("*.[ch]"):
        for name in re.findall(r'^#include "(.*/.*)"', path.read_text(), re.M):
            yield path, name


def test_each_layer_uses_only_those_below_it():
    layers = re.findall(r"^\| `(\w+)/` \|", (SOURCE / "docs/design.md").read_text(), re.M)
    assert set(layers) == {path.parent.name for path in SOURCE.glob("src/*/*.c")}
    for depth, layer in enumerate(layers):
        for path, name in includes("src/" + layer):
            assert name.split("/")[0] in layers[depth:], path


def test_a_plugin_uses_neither_the_host_nor_another_plugin():
    folders = [path.parent for path in SOURCE.glob("plugins/*/*/plugin.c")]
    assert folders
    for folder in [*folders, SOURCE / "plugins/common"]:
        for path, name in includes(folder):
            beside = (path.parent / name).resolve()
            assert name.startswith("common/") or (beside.exists() and
                                                  folder.resolve() in beside.parents)
