"""Print each saved census, go on with a copy of it, and print the results as JSON."""

import json
import shutil
import subprocess
import sys
from pathlib import Path


def search(*options):
    command = [sys.executable, "-m", "gol", "search", "--json", "--workers", "1", *options]
    return json.loads(subprocess.check_output(command))


def reopened(file):
    shutil.copyfile(file, file.name)
    as_saved = search("--census", file.name, "--soups", "0")
    continued = search("--census", file.name, "--soups", "1")
    return {
        "opens whole": all(as_saved[key] == value for key, value in contents(file).items()),
        "soups": continued["soups"],
        "census": [f"{f['count']} {f['apgcode']} {f['soup']}" for f in continued["census"]],
        "longest": [f"{soup['soup']} {soup['settled_at']}" for soup in continued["longest"]],
        "unsettled": [continued["unsettled_count"], *continued["unsettled"]],
    }


def contents(file):
    return {key: value for key, value in json.loads(file.read_bytes()).items() if key != "format"}


saved = sorted((Path(__file__).parent / "saved").iterdir())
print(json.dumps({file.name: reopened(file) for file in saved}, indent=1))
