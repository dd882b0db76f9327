"""Keep the tests away from the preferences and the recovery files of whoever runs them."""

import os
import site
from pathlib import Path
from unittest.mock import patch

import click


def moved_to(folder):
    """Return the variables that move gol's preferences and recovery files into a folder.

    On macOS and Windows they would move the user's own Python packages too, so those are pinned.
    """
    moved = dict.fromkeys(["XDG_CONFIG_HOME", "XDG_STATE_HOME", "HOME", "APPDATA"], str(folder))
    return {**moved, "PYTHONUSERBASE": site.getuserbase()}


def preferences_in(folder):
    """Return the path at which gol looks for its preferences once they are moved to a folder."""
    with patch.dict(os.environ, moved_to(folder)):
        path = Path(click.get_app_dir("gol"), "config.toml")
    path.parent.mkdir(parents=True, exist_ok=True)
    return path
