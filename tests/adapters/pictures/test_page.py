"""The page in headless Chromium: its controls, and its picture beside a PNG."""

import json
import os
import re
import subprocess
from base64 import b64decode
from html import unescape
from io import BytesIO

import pytest
from conftest import need
from PIL import Image

from gol import load, parse, record

FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--virtual-time-budget=60000",
    "--dump-dom",
    *(["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
]
# This script is added to a page. It acts as a user would, and leaves what it saw in the document.
USER = """
<script type="module">
const byId = (id) => document.getElementById(id);
const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));
const seen = [];
const look = () => seen.push([byId("generation").textContent, byId("play").textContent]);
const click = (id) => byId(id).click();
const slide = (value) => {
  byId("slider").value = value;
  byId("slider").dispatchEvent(new Event("input"));
};
while (!byId("generation").textContent) await sleep(10);
%s
document.body.dataset.seen = JSON.stringify(seen);
</script>
"""


def visit(page, actions):
    """Open the page, run these actions in it, and return what they saw."""
    need("chromium")
    page.write_text(page.read_text("utf-8") + USER % actions, "utf-8")
    command = ["chromium", *FLAGS, f"--user-data-dir={page.parent / 'profile'}", page.as_uri()]
    dom = subprocess.run(command, capture_output=True, check=True, timeout=120).stdout.decode()
    return json.loads(unescape(re.search(r'data-seen="(.*?)"', dom)[1]))


def test_the_controls_work_and_the_name_stays_text(tmp_path):
    markup = "</title></script><!-- <b>$x"
    pattern = parse(f"#N {markup}\n#C {markup}\nx = 3, y = 3\nbo$2bo$3o!")
    page = record(pattern, tmp_path / "a.html", generations=20, wait_time=100).path
    assert not re.search(r"https?:|src=", page.read_text("utf-8"))
    *states, texts = visit(
        page,
        """
        look();
        click("step"); click("step"); click("back"); look();
        slide(10); look();
        click("play"); await sleep(350); look();
        click("play"); await sleep(500); look();
        click("play"); await sleep(5000); look();
        seen.push([document.title, ...[...document.querySelectorAll("h1, #notes")].map(
          (element) => element.textContent)]);
        """,
    )
    assert [" ".join(state) for state in states] == [
        *("0 Play", "1 Play", "10 Play"),
        *("13 Pause", "13 Play", "20 Play"),
    ]
    assert texts == [markup] * 3


@pytest.mark.parametrize("rule", ["B3/S23", "Star Wars"])
def test_the_page_draws_what_a_png_does_after_any_jump(rule, tmp_path):
    pattern = load("acorn" if rule == "B3/S23" else "pulsar", rule=rule)
    looks = {"theme": "aurora", "view": (-20, -15, 45, 35), "scale": 6}
    page = record(pattern, tmp_path / "a.html", from_=5, generations=150, **looks).path
    indices = [0, 150, 20, 21]
    pictures = visit(
        page, f'for (const n of {indices}) {{ slide(n); seen.push(byId("board").toDataURL()); }}'
    )
    for index, picture in zip(indices, pictures, strict=True):
        drawn = Image.open(BytesIO(b64decode(picture.partition(",")[2]))).convert("RGB")
        png = record(pattern, tmp_path / "a.png", from_=5 + index, **looks)._repr_png_()
        assert drawn.tobytes() == Image.open(BytesIO(png)).tobytes()


def test_a_thousand_generations_of_noise_make_a_page_of_under_2_mb(gol, tmp_path):
    board = ["--size", "100x100", "--edges", "wrap", "--rule", "B1357/S1357", "--seed", 1]
    assert gol("record", *board, "-g", 1000, "--theme", "trails", "-o", "a.html").status == 0
    assert (tmp_path / "a.html").stat().st_size < 2_000_000
