"""The page in Chromium and in Firefox: its controls, its messages, and its picture beside a PNG."""

import re
from base64 import b64decode
from io import BytesIO

import numpy as np
import pytest
from conftest import need
from PIL import Image

from gol import load, parse, record, soup

from support.browsers import Chromium, Firefox
from support.systems import need_posix

pytestmark = pytest.mark.xdist_group("browsers")  # So that each browser starts only once.
SHOWN = "return [byId('generation').textContent, byId('play').textContent].join(' ')"
NEVER = 60_000  # Milliseconds a frame, for a page that plays but does not get anywhere.


@pytest.fixture(scope="module", params=[Chromium, Firefox])
def browser(request, tmp_path_factory):
    need_posix("driving a browser")
    need(request.param.program)
    with request.param.started(tmp_path_factory.mktemp("profile")) as browser:
        yield browser


@pytest.fixture
def visit(browser, tmp_path):
    """Record a pattern, and open its page."""

    def visit(pattern, reduced_motion=True, **options):
        page = record(pattern, tmp_path / "a.html", **options).path
        browser.prefer_reduced_motion(reduced_motion)
        browser.open(page)
        browser.wait_until("byId('problem').hidden")
        return page

    return visit


def slide(browser, index):
    browser.run(f"byId('slider').value = {index}; byId('slider').dispatchEvent(new Event('input'))")


def test_it_plays_at_once_and_stops_at_the_end(browser, visit):
    visit(load("glider"), reduced_motion=False, generations=5, wait_time=20)
    browser.wait_until("byId('generation').textContent === '5'")
    assert browser.run(SHOWN) == "5 Play"


def test_a_loop_goes_round_until_it_is_paused(browser, visit):
    visit(load("blinker"), reduced_motion=False, loop=True, wait_time=50)
    for generation in "101":
        browser.wait_until(f"byId('generation').textContent === '{generation}'")
    browser.click("play")
    paused = browser.run(SHOWN)
    for _ in range(4):
        assert browser.run(f"await new Promise((wake) => setTimeout(wake, 30)); {SHOWN}") == paused
    assert paused.endswith("Play")


def test_it_waits_for_a_reader_who_prefers_reduced_motion(browser, visit):
    visit(load("glider"), generations=20, wait_time=NEVER)
    assert browser.run(SHOWN) == "0 Play"
    for button in ("step", "step", "back"):
        browser.click(button)
    assert browser.run(SHOWN) == "1 Play"
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft"):
        browser.press(key)
    assert browser.run(SHOWN) == "2 Play"


def test_space_plays_or_pauses_once_wherever_the_focus_is(browser, visit):
    visit(load("glider"), generations=20, wait_time=NEVER)
    browser.click("step")
    for focus in ("step", "play", "back", "slider", "copy", "rle"):
        browser.run(f"byId('{focus}').focus()")
        browser.press(" ")
        assert browser.run(SHOWN) == "1 Pause"
        browser.press(" ", repeats=3)
        assert browser.run(SHOWN) == "1 Play"


def test_a_soup_is_headed_by_the_name_of_its_rule(browser, visit):
    visit(soup(9, 9, seed=1, rule="345/2/4"), generations=1)
    assert browser.run("return document.querySelector('h1').innerText") == "Star Wars"


def test_the_slider_tells_the_generation(browser, visit):
    visit(load("glider"), from_=1000, step=4, generations=40)
    slide(browser, 3)
    assert browser.run("return byId('slider').getAttribute('aria-valuetext')") == "generation 1,012"


@pytest.mark.parametrize("size", [(320, 568), (568, 260), (844, 340), (1280, 650)])
def test_the_controls_are_in_sight_and_large_and_stay_put(browser, visit, size):
    browser.resize(*size)
    visit(parse(f"#N {'A long name ' * 20}\nb2o$2o$bo!"), generations=1100, step=100, scale=8)
    ids = ["play", "back", "step", "slider", "board", "generation", "population"]
    boxes = f"return {ids}.map((id) => byId(id).getBoundingClientRect().toJSON())"
    before = browser.run(boxes)
    assert browser.run("return [innerWidth, innerHeight]") == list(size)
    assert browser.run("return document.documentElement.scrollWidth") <= size[0]
    assert min(min(box["width"], box["height"]) for box in before[:5]) >= 44
    assert max(box["bottom"] for box in before) <= size[1]
    slide(browser, 10)
    assert browser.run(boxes) == before


def test_text_from_a_file_stays_text(browser, visit):
    markup = '"></title></textarea></script><!-- <b>$x &amp;'
    page = visit(parse(f"#N {markup}\n#C {markup}\nx = 3, y = 3\nbo$2bo$3o!"), generations=2)
    assert not re.search(r"https?:|src=", page.read_text("utf-8"))
    heading = "document.querySelector('h1')"
    texts = f"document.title, {heading}.textContent, {heading}.title, byId('notes').textContent"
    assert browser.run(f"return [{texts}]") == [markup] * 4
    assert parse(browser.run("return byId('rle').value")).name == markup


@pytest.mark.parametrize("rule", ["B3/S23", "Star Wars"])
def test_the_copied_rle_is_the_first_frame(browser, visit, rule):
    pattern = parse(f"x = 5, y = 3, rule = {rule}:T20,12\n5o$b3o$2obo!")
    visit(pattern, from_=7, generations=5, theme="aurora", view=(0, 0, 3, 3))
    browser.click("step")
    browser.click("copy")
    assert browser.run("return byId('about').textContent") == "Copied."
    browser.run("byId('rle').value = ''; byId('rle').readOnly = false; byId('rle').focus()")
    browser.paste()
    pasted = parse(browser.run("return byId('rle').value"))
    assert (pasted, pasted.generation) == (pattern.advance(7), 7)


def test_it_says_when_the_pattern_is_too_large_to_offer(browser, visit):
    visit(parse("x = 200001, y = 1\n200001o!"), generations=0, view=(0, 0, 9, 9))
    offer = browser.run("return byId('offer').innerText")
    assert offer.strip() == "The pattern is too large to offer as RLE."
    assert browser.run("return byId('rle').offsetHeight") == 0


def test_a_page_that_is_cut_short_says_so(browser, visit):
    page = visit(load("glider"), generations=4)
    assert "cut short" not in browser.run("return document.body.innerText")
    whole = page.read_text("utf-8").rstrip()
    marks = ["<!--", "</title>", "</style>", "</button>", "</textarea>", '"data"', "function"]
    for end in [*(whole.index(mark) + 3 for mark in marks), len(whole) - 1]:
        page.write_text(whole[:end], "utf-8")
        browser.open(page)
        seen = browser.run("return document.body.innerText")
        assert seen.startswith("This page was cut short")
        assert not re.search("Play|Copy", seen)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("<main>", "<script>delete window.DecompressionStream</script><main>", "too old"),
        ('"data":["', '"data":["AAAA', "damaged"),
        ('"data":["', "", "damaged"),
    ],
)
def test_a_page_that_cannot_play_says_why(browser, visit, old, new, message):
    page = visit(load("glider"), generations=4)
    page.write_text(page.read_text("utf-8").replace(old, new), "utf-8")
    browser.open(page)
    browser.wait_until(f"document.body.innerText.includes('{message}')")
    assert "Step" not in browser.run("return document.body.innerText")


@pytest.mark.parametrize(
    ("rule", "scale"), [("B3/S23", 6), ("Star Wars", 6), ("B2/S34H", 7), ("B2/S34H", 5)]
)
def test_the_page_draws_what_a_png_does_after_any_jump(browser, visit, rule, scale, tmp_path):
    pattern = load("acorn" if rule == "B3/S23" else "pulsar", rule=rule)
    looks = {"theme": "aurora", "view": (-20, -15, 45, 35), "scale": scale}
    visit(pattern, from_=5, generations=150, **looks)
    for index in [0, 150, 20, 21]:
        slide(browser, index)
        png = record(pattern, tmp_path / "a.png", from_=5 + index, **looks)._repr_png_()
        assert drawn(browser).tobytes() == Image.open(BytesIO(png)).tobytes()


@pytest.mark.parametrize("ship", ["bo$2bo$3o!", "3o$o$bo!", "x=3,y=3,rule=2/2/4H\nC2A$.2A$C.C!"])
def test_the_page_follows_a_ship_as_a_gif_does(browser, visit, ship, tmp_path):
    options = {"theme": "aurora", "scale": 8, "from_": 3, "generations": 70, "follow": True}
    visit(parse(ship), **options)
    paper, *_, line = browser.run("return JSON.parse(byId('recording').textContent).colours")
    with Image.open(record(parse(ship), tmp_path / "a.gif", **options).path) as gif:
        for index in [0, 70, 21, 22, 23]:
            slide(browser, index)
            gif.seek(index)
            page = np.array(drawn(browser))
            page[(page == line).all(axis=2)] = paper  # This GIF has gaps, and no border.
            assert np.array_equal(page[1:-1, 1:-1], np.array(gif.convert("RGB"))[1:-1, 1:-1])


@pytest.mark.parametrize(("rule", "theme"), [("B3/S23", "aurora"), ("Star Wars", "classic")])
def test_a_zoomed_out_page_shows_how_full_its_dots_are(browser, visit, rule, theme, tmp_path):
    pattern = soup(60, 40, seed=1, rule=rule)
    looks = {"theme": theme, "view": (-1100, -30, 2200, 60)}
    visit(pattern, generations=3, **looks)
    assert len(drawn(browser).getcolors()) > 4
    slide(browser, 3)
    png = record(pattern, tmp_path / "a.png", from_=3, **looks)._repr_png_()
    assert drawn(browser).tobytes() == Image.open(BytesIO(png)).tobytes()


def drawn(browser):
    address = browser.run("return byId('board').toDataURL()")
    return Image.open(BytesIO(b64decode(address.partition(",")[2]))).convert("RGB")


def test_a_thousand_generations_of_noise_make_a_page_of_under_2_mb(gol, tmp_path):
    board = ["--size", "100x100", "--edges", "wrap", "--rule", "B1357/S1357", "--seed", 1]
    assert gol("record", *board, "-g", 1000, "--theme", "trails", "-o", "a.html").status == 0
    assert (tmp_path / "a.html").stat().st_size < 2_000_000
