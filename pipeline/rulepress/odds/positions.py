"""How a deal is written down as two integers, so that a move is an addition and a multiplication.

From its low bits up, a position holds each roll's dice dealt and whether that is all of them, then the amount of some
measures, then the number of the readings' state. The other measures number the slots of a second integer, each slot
holding the ways to those amounts. One operation on that moves a hundred counts, in the time of three or four.
"""

from collections.abc import Iterator, Sequence
from math import prod
from typing import Any

from ..formula import Side, value_of, worth
from .folds import Measure, Reading, watched_by
from .pool_expressions import DiceGroup, faces_of, sizes_of

_STATE_BITS = 32
_MOST_SLOT_BITS = 1 << 18  # past this, the empty slots cost more than is saved


class Dealt:
    """Where one roll's dice lie in a position."""

    def __init__(self, roll: DiceGroup, one: int) -> None:
        self.one = one
        self.done = one << roll.size.bit_length()
        self.mask = 2 * self.done - one

    def read(self, position: int) -> int:
        return position % self.done // self.one


class Amount:
    """One measure, as a digit that can have `span` values. Its place is given it later."""

    one = 0

    def __init__(self, measure: Measure) -> None:
        self.of, faces = measure.of, faces_of(measure.views[0])
        most = sizes_of(measure.views[0])[1]
        if self.of == "faces":
            self.faces, self.width = sorted(faces), most.bit_length()
            self.places = {face: place * self.width for place, face in enumerate(self.faces)}
            self.zero, self.span = 0, 1 << self.width * len(faces)
        else:
            low, high = (end({0, *map(self._adds, faces)}) for end in (min, max)) if self.of != "size" else (0, 1)
            self.zero, self.span = -low * most, (high - low) * most + 1

    def _adds(self, face: Side) -> int:
        return worth(face, self.of) if isinstance(self.of, tuple) else value_of(face) if self.of == "total" else 1

    def worth(self, face: Side) -> int:
        """What one die adds."""
        if self.of == "faces":
            return self.one << self.places[face]
        return self.one * self._adds(face)

    def read(self, position: int) -> Any:
        amount = position // self.one % self.span - self.zero
        if self.of != "faces":
            return amount
        faces: list[Side] = []
        while amount:
            place = (amount.bit_length() - 1) // self.width
            dice, amount = divmod(amount, 1 << place * self.width)
            faces += [self.faces[place]] * dice
        return tuple(faces)


class Layout:
    """Slots are numbered by the bits above the state, which only a change or an unpacked position has."""

    def __init__(self, readings: Sequence[Reading], rolls: Sequence[DiceGroup]) -> None:
        self.amounts = {at: Amount(each) for at, each in enumerate(readings) if isinstance(each, Measure)}
        self.slot_bytes = prod(roll.ways for roll in rolls).bit_length() // 8 + 1
        slots, slotted = 1, []
        for amount in self.amounts.values() if any(map(watched_by, readings)) else ():
            if (
                amount.of != "faces"
                and not amount.zero
                and 8 * self.slot_bytes * slots * amount.span <= _MOST_SLOT_BITS
            ):
                slots *= amount.span
                slotted.append(amount)
        self.dealt, one = [], 1
        for roll in rolls:
            self.dealt.append(Dealt(roll, one))
            one = 2 * self.dealt[-1].done
        self.all_done = sum(dealt.done for dealt in self.dealt)
        for amount in (each for each in self.amounts.values() if each not in slotted):
            amount.one, one = one, one * amount.span
        self.state_at = one.bit_length()
        self.slot_at = self.state_at + _STATE_BITS
        self.state_mask = (one := 1 << self.slot_at) - (1 << self.state_at)
        for amount in slotted:
            amount.one, one = one, one * amount.span
        self.start = sum(amount.zero * amount.one for amount in self.amounts.values())
        self.most_bits = self.slot_at + 8 * self.slot_bytes * slots  # of a position and its ways together

    def move(self, change: int, ways: int) -> tuple[int, int, int]:
        """What a change adds to the position, its ways, and the bits by which it shifts the slots."""
        slot = (change + (1 << self.slot_at - 1)) >> self.slot_at  # the rest of a change can be below 0
        return change - (slot << self.slot_at), ways, 8 * self.slot_bytes * slot

    def unpacked(self, position: int, packed: int) -> Iterator[tuple[int, int]]:
        """The position for each slot in use, with its ways."""
        size = self.slot_bytes
        data = packed.to_bytes(packed.bit_length() // 8 + 1, "little")
        for slot, start in enumerate(range(0, len(data), size)):
            if ways := int.from_bytes(data[start : start + size], "little"):
                yield position + (slot << self.slot_at), ways

    def amount(self, index: int, position: int) -> Any:
        amount = self.amounts[index]
        return amount.read(position if amount.one >> self.slot_at else position % (1 << self.state_at))
