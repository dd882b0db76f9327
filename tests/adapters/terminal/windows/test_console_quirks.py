"""The Windows screen allows for what a real console, and Python's stream to it, are known to do."""

import pytest

from gol.adapters.terminal.windows.screen import WindowsScreen, open_screen

from support.consoles import FakeConsole

QUICK_EDIT, EXTENDED_FLAGS = 0x40, 0x80


class EditingConsole(FakeConsole):
    """Like conhost, this console changes quick edit only for a mode with the extended flags."""

    def __init__(self, mode, has_quick_edit):
        super().__init__()
        self.input, self.has_quick_edit = mode, has_quick_edit

    def set_input_mode(self, mode):
        if mode & EXTENDED_FLAGS:
            self.has_quick_edit = bool(mode & QUICK_EDIT)
        return super().set_input_mode(mode)


@pytest.mark.parametrize(("mode", "has_quick_edit"), [(0x7, True), (0x1F7, True), (0x1B7, False)])
def test_quick_edit_is_restored_even_if_the_mode_did_not_show_it(mode, has_quick_edit):
    console = EditingConsole(mode, has_quick_edit)
    with open_screen(console):
        assert not console.has_quick_edit
    assert (console.input, console.has_quick_edit) == (mode, has_quick_edit)


def test_a_large_frame_is_written_in_pieces_that_python_does_not_cut():
    console, pieces = FakeConsole(), []
    console.write = pieces.append
    frame = "🟪" * 20_001
    WindowsScreen(console).write(frame)
    assert "".join(pieces) == frame
    assert max(len(piece.encode()) for piece in pieces) < 32_766
