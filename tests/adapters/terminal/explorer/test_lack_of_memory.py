"""A lack of memory reaches the explorer as a `MemoryError`, wherever it first shows."""

import builtins
import io

import pytest

from gol.adapters.terminal.explorer.input.decoder import Decoder, Key
from gol.bootstrap.explorer import LazyPorts

from support.terminals import FakeScreen


def test_a_paste_that_does_not_fit_is_neither_cut_short_nor_taken_for_keys(monkeypatch):
    class Full(io.StringIO):
        def write(self, _text):
            raise MemoryError

    monkeypatch.setattr(io, "StringIO", Full)
    decoder = Decoder("utf-8")
    assert decoder.feed(b"\x1b[200~" + b"3o$" * 9) + decoder.feed(b"3o$" * 9) == []
    with pytest.raises(MemoryError):
        decoder.feed(b"!\x1b[201~")
    assert decoder.feed(b"s") == [Key("s")]


def test_a_module_that_finds_no_room_is_a_lack_of_memory(monkeypatch):
    def no_room(*_arguments):
        raise ImportError("zlib.so: failed to map segment from shared object")

    ports = LazyPorts(FakeScreen())
    with monkeypatch.context() as patch:
        patch.setattr(builtins, "__import__", no_room)
        with pytest.raises(MemoryError):
            _ = ports.files
