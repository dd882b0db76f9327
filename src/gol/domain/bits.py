"""Rows of cells, held as integers or as bytes.

Bit 0 of a row is its leftmost cell, so shifting the integer left moves the cells to the right.
"""

from collections.abc import Iterable

from gol.domain.grid import digits_of

# Tables for `bytes.translate`, one for each bit of a byte.
BIT_TO_DIGIT = [(b"0" * 2**bit + b"1" * 2**bit) * (128 >> bit) for bit in range(8)]
DIGIT_TO_BIT = [bytes.maketrans(b"01", bytes([0, 1 << bit])) for bit in range(8)]


def ones(count: int) -> int:
    """Return a row of `count` live cells."""
    return (1 << count) - 1


def downsample_row(bits: int, x: int, scale: int) -> tuple[int, int]:
    """Shrink a row that starts at column `x` to dots that each stand for 2^scale cells.

    Return the column of the first dot, counted in dots, and the row of dots. A dot is on if any of
    its cells is alive.
    """
    if not scale:
        return x, bits
    side = 1 << scale
    # The row may start in the middle of its first dot, so that dot is worked out by itself.
    in_first_dot = min(side - x % side, bits.bit_length())
    first = bits & ones(in_first_dot)
    rest = bits >> in_first_dot
    # Gather the cells of each other dot into its first cell, and then pick out those cells.
    for shift in range(min(scale, rest.bit_length().bit_length())):
        rest |= rest >> (1 << shift)
    if side % 8:
        dots = digits_of(rest)[::side][::-1]
    else:  # Pick from bytes where possible, because a digit for each cell may not fit in memory.
        firsts = rest.to_bytes(rest.bit_length() // 8 + 1, "little")[:: side // 8]
        dots = firsts.translate(BIT_TO_DIGIT[0])[::-1].decode()
    return x >> scale, int(dots, 2) << 1 | bool(first)


def packed(rows: Iterable[int], row_bytes: int) -> bytes:
    """Lay the rows end to end as bytes, with `row_bytes` for each and the lowest byte first."""
    return b"".join([row.to_bytes(row_bytes, "little") for row in rows])


def unpacked(data: bytes, row_bytes: int) -> list[int]:
    """Split bytes that `packed` made into rows again."""
    starts = range(0, len(data), row_bytes)
    return [int.from_bytes(data[at : at + row_bytes], "little") for at in starts]
