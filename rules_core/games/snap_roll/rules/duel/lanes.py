"""Arithmetic on many positions of a duel at once, which is what makes a large one quick.

A row is one integer that holds fixed-point numbers side by side, in a lane for each position. Every
lane has room to be multiplied by a weight, so one multiplication and one sum serve them all.
"""

from array import array
from math import ceil, log2
from struct import Struct

_CHANCE_BITS = 29
"""Enough for a chart. A weight is then one of Python's digits, and a lane is eight bytes."""
_EXACT_BITS = 50
_MOST_HITS_BITS = 12
"""Room for the number of attacks that can hurt in one fight."""
_SCORE_BITS = 42


class Lanes:
    """Rows of `width` lanes. `used` has the bits that a lane's numbers may take up."""

    def __init__(self, width: int, bits: int, used: int) -> None:
        self.bits = bits
        self.one = 1 << bits
        """The weight of a certainty."""
        self._size = ceil((used.bit_length() + bits) / 8)
        self._layout = Struct(f"{self._size}s" * width)
        self._each = self.from_flags(b"\1" * width)
        self._used = used * self._each

    def settled(self, weighted: int) -> int:
        """A sum of rows times weights, as a row again."""
        return weighted >> self.bits & self._used

    def turned(self, rows: list[int]) -> list[int]:
        """The columns of these rows, each as a row."""
        length, cut = self._layout.size, self._layout.unpack
        cells = [cut(row.to_bytes(length, "little")) for row in rows]
        return [int.from_bytes(b"".join(column), "little") for column in zip(*cells, strict=True)]

    def mixed(self, row: int, other: int, taken: int) -> int:
        """The row, with the other's lanes wherever `taken` has a 1."""
        return row ^ (row ^ other) & (taken << 8 * self._size) - taken

    def from_flags(self, flags: bytes | bytearray) -> int:
        """A row with each of these bytes in a lane."""
        row = bytearray(self._layout.size)
        row[:: self._size] = flags
        return int.from_bytes(row, "little")

    def to_flags(self, row: int) -> bytes:
        return row.to_bytes(self._layout.size, "little")[:: self._size]


class Chances(Lanes):
    """Each lane holds one chance."""

    def __init__(self, width: int) -> None:
        super().__init__(width, _CHANCE_BITS, (2 << _CHANCE_BITS) - 1)
        self.certain = self.one * self._each

    def turned(self, rows: list[int]) -> list[int]:
        length = self._layout.size
        cells = array("Q", b"".join([row.to_bytes(length, "little") for row in rows]))
        width = length // self._size
        return [int.from_bytes(cells[lane::width], "little") for lane in range(width)]


class Outlooks(Lanes):
    """Each lane holds the chance that the first side wins, above the mean number of rounds left.

    The rarer the `rarest_hurt`, the more bits a long wait for it needs.
    """

    def __init__(self, width: int, rarest_hurt: float) -> None:
        waiting_bits = ceil(-log2(rarest_hurt))
        bits = _EXACT_BITS + waiting_bits
        mean_bits = bits + waiting_bits + _MOST_HITS_BITS
        self._mean = (1 << mean_bits) - 1
        self._win_at = mean_bits + bits
        super().__init__(width, bits, (4 << bits) - 1 << self._win_at | self._mean)
        self.one_round = self.one * self._each
        # Chances are rounded to scores, so that equal ones compare as equal.
        score_at = self._win_at + bits - _SCORE_BITS
        self._half_a_point = self._each << score_at - 1
        self._scores = ((2 << _SCORE_BITS) - 1) * self._each << score_at
        self._borrow_at = self._win_at + bits + 1
        self._borrows = self._each << self._borrow_at

    def ending(self, *, first_wins: bool) -> int:
        """The fight ends in this round."""
        return (self.one_round << self._win_at if first_wins else 0) | self.one_round

    def repeats(self, quiet: int) -> tuple[int, int]:
        """What `repeated` needs, where a round in which nobody is hurt has this weight."""
        # Neither can hurt the other only at pairs of places that no fight reaches.
        tries = self.one * self.one // (self.one - quiet) if quiet < self.one else 0
        return quiet * self._each, tries

    def repeated(self, eventful: int, repeats: tuple[int, int]) -> int:
        """The outlooks at the start of a round, from the share of it in which somebody is hurt."""
        wait, tries = repeats
        return self.settled((eventful + wait) * tries)

    def below(self, row: int, other: int) -> int:
        """A row with a 1 in each lane where the first side does worse in `row`."""
        half, scores, borrows = self._half_a_point, self._scores, self._borrows
        if (row | borrows) - other & borrows == borrows:  # As is usual, even before rounding.
            return 0
        unborrowed = (row + half & scores | borrows) - (other + half & scores) & borrows
        return (unborrowed ^ borrows) >> self._borrow_at

    def first_wins(self, outlook: int) -> float:
        return (outlook >> self._win_at) / self.one

    def mean_rounds(self, outlook: int) -> float:
        return (outlook & self._mean) / self.one
