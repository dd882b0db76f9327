"""A program written against a release keeps working, and the files that it saved keep opening.

Each folder of `releases` holds a program, the files `saved` by that release, and what the program
printed under that release. It may also hold a `config.toml` that the release took.
"""

import json
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from support.preferences import moved_to, preferences_in
from support.terminals import ENVIRONMENT

RELEASES = sorted((Path(__file__).parent / "releases").iterdir())


def without_new_keys(value, old):
    """Drop from a result what later versions are free to add: more keys, and more names."""
    if isinstance(value, dict) and isinstance(old, dict):
        if "kind" in old and old.get("name") is None:  # `identify` may learn more names.
            value = value | {"name": None}
        return {key: without_new_keys(value[key], old[key]) for key in value if key in old}
    if isinstance(value, list) and isinstance(old, list) and len(value) == len(old):
        return list(map(without_new_keys, value, old))
    if isinstance(value, str):  # The line that names a soup may gain options.
        return re.sub(r"(A soup: .* --density \S+) --.*", r"\1", value)
    return value


def with_later_gains(printed):
    """Add the objects of a Generations pattern, and the rules without which soups ran as Life."""
    ship = "[6.0, 1, None, None, None, None]"
    printed = printed.replace(f"{ship} []", f"{ship} [((0, 0),)]")
    printed = re.sub(r"soup:C2_4/mine\d", r"\g<0>/b36s23", printed)
    return re.sub(r"soup:D4_\+1/a b\d+", r"\g<0>/b3s2-i34q", printed)


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_its_program_and_its_files_give_the_same_results(release, tmp_path):
    command = [sys.executable, release / "program.py"]
    results = json.loads(subprocess.check_output(command, cwd=tmp_path, env=ENVIRONMENT))
    expected = json.loads(with_later_gains((release / "expected.json").read_text()))
    assert without_new_keys(results, expected) == expected


@pytest.mark.parametrize(
    "release", [r for r in RELEASES if (r / "config.toml").exists()], ids=lambda folder: folder.name
)
def test_its_preferences_are_still_obeyed(release, pty, tmp_path):
    saved = (release / "config.toml").read_text("utf-8")
    preferences_in(tmp_path).write_text(saved, "utf-8")
    game = pty("glider", "--paused", env=moved_to(tmp_path))
    game.see(tomllib.loads(saved)["theme"].replace(" ", ""))
