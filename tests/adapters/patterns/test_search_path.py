from gol.adapters.patterns.search_path import listing

from support.systems import posix_only


@posix_only("paths longer than 260 characters by default")
def test_folders_may_nest_deeper_than_python_calls(tmp_path, monkeypatch):
    monkeypatch.setenv("GOL_PATH", str(tmp_path))
    folders = [tmp_path / "a"]
    while len(folders) < 1200:
        folders.append(folders[-1] / "a")
    for folder in folders:
        folder.mkdir()
    file = folders[-1] / "deep.rle"
    file.write_text("o!")
    try:
        found = listing()
    finally:  # The recursive clean-up that pytest does would fail on these folders.
        file.unlink()
        for folder in reversed(folders):
            folder.rmdir()
    assert (found.find("deep").path, found.problems) == (str(file), {})


@posix_only("symbolic links for ordinary users")
def test_links_that_loop_list_each_file_once_and_in_order(tmp_path, monkeypatch):
    monkeypatch.setenv("GOL_PATH", str(tmp_path))
    for name in ["z.rle", "a/y.rle", "a/inner/x.rle", "b/w.rle"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("o!")
    (tmp_path / "a/up").symlink_to(tmp_path)
    (tmp_path / "b/across").symlink_to(tmp_path / "a")
    (tmp_path / "itself").symlink_to(tmp_path / "itself")
    found = listing()
    assert list(found.files) == ["z", "y", "x", "w"]
    assert list(found.problems) == [str(tmp_path / "itself")]
