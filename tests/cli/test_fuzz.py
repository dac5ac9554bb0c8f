"""The fuzz targets on their kept inputs: seeds, and whatever once broke a reader."""
import os
import shlex

import pytest
from conftest import SOURCE


@pytest.mark.parametrize("path", sorted(SOURCE.glob("tests/fuzz/corpus/*/*")),
                         ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_kept_input(user, path):
    target = os.path.abspath("tests/fuzz/" + path.parent.name)
    user.shell(shlex.join([target, str(path)]))
