"""Rows of cells as integers and as bytes, for the fast engines."""

from collections.abc import Iterable

from gol.domain.grid import digits_of


def ones(count: int) -> int:
    """A row of `count` live cells."""
    return (1 << count) - 1


def downsample_row(bits: int, x: int, scale: int) -> tuple[int, int]:
    """A row that starts at column `x`, in dots of 2^scale cells: where they start, and the dots."""
    if not scale:
        return x, bits
    side = 1 << scale
    room = min(side - x % side, bits.bit_length())  # How many of the cells share the first dot.
    first, rest = bits & ones(room), bits >> room
    for shift in range(min(scale, rest.bit_length().bit_length())):
        rest |= rest >> (1 << shift)
    if side % 8:
        dots = digits_of(rest)[::side][::-1]
    else:  # A byte at a time, for a row of digits can be too large to hold.
        firsts = rest.to_bytes(rest.bit_length() // 8 + 1, "little")[:: side // 8]
        dots = firsts.translate(b"01" * 128)[::-1].decode()
    return x >> scale, int(dots, 2) << 1 | bool(first)


def packed(rows: Iterable[int], row_bytes: int) -> bytes:
    return b"".join([row.to_bytes(row_bytes, "little") for row in rows])


def unpacked(data: bytes, row_bytes: int) -> list[int]:
    starts = range(0, len(data), row_bytes)
    return [int.from_bytes(data[at : at + row_bytes], "little") for at in starts]
