"""Count the ways that dice can give each joint answer to some readings.

Faces are dealt from the highest down, one roll at a time, and deals that reach the same position are merged. A roll
that nothing watches any more is added up at once. A position counts the dice dealt and not the dice left, so one deal
serves every size of roll up to the largest.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from math import comb
from typing import Any, TypeVar

from ..formula import Side
from .budget import Budget
from .folds import Contest, Reading, restated, rolls_read, watched_by
from .pool_expressions import DiceGroup, Drop, Only, PoolExpression, within
from .positions import Layout
from .sums import add_up, chained, drawn

Answers = dict[tuple[Any, ...], int]
Sizes = tuple[int, ...]
Positions = dict[int, int]  # with the ways to reach each
Moves = list[tuple[int, int, int]]  # the state that follows, what is added to the position, and in how many ways

_STATE_ROOM = 9_000  # the bits that a state takes in memory

K = TypeVar("K")
V = TypeVar("V")


def deal(readings: Sequence[Reading], sizes: Sequence[range], budget: Budget) -> dict[Sizes, Answers]:
    """The answers for every mix of these sizes. Rolls are named 0, 1, 2…, and each has the largest of its sizes."""
    return _Dealer(tuple(readings), sizes, budget).run()


class _Memo(dict[K, V]):
    """A table that fills itself in. Looking up is quicker than calling a cached function."""

    def __init__(self, find: Callable[[K], V]) -> None:
        self.find = find

    def __missing__(self, key: K) -> V:
        found = self[key] = self.find(key)
        return found


class _Dealer:
    def __init__(self, readings: tuple[Reading, ...], sizes: Sequence[range], budget: Budget) -> None:
        self.sizes, self.budget = sizes, budget
        self.parts = [part for reading in readings for view in reading.views for part in within(view)]
        self.rolls = sorted({part for part in self.parts if isinstance(part, DiceGroup)})
        self.discarded = {part.face for part in self.parts if isinstance(part, Drop)}
        self.has_contest = any(isinstance(reading, Contest) for reading in readings)
        self.readers = [[at for at, each in enumerate(readings) if roll in rolls_read(each)] for roll in self.rolls]
        self.layout = Layout(readings, self.rolls)
        self.states, self.numbers = {0: readings}, {readings: 0}  # a state's number is its bits in a position
        self.watched: _Memo[int, set[Hashable]] = _Memo(lambda state: self._watched(self.states[state]))
        self.watched_for: dict[Hashable, set[Hashable]] = {}
        self.kinds: dict[Hashable, Side] = {}
        self.alike = _Memo(self._alike)
        self.steps = _Memo(self._step)
        self.endings = _Memo(self._ending)
        self.sums: dict[Hashable, dict[int, int]] = {}

    def run(self) -> dict[Sizes, Answers]:
        playing = {self.layout.start: 1}
        finished: Positions = defaultdict(int)
        faces = sorted({face for roll in self.rolls for face in roll.faces} or {0}, reverse=True)
        smallest_first = sorted(enumerate(self.rolls), key=lambda each: each[1].size)
        if not self.watched[0]:  # each roll is added up whole at its top face
            faces = sorted({next(iter(roll.faces), 0) for roll in self.rolls} or {0}, reverse=True)
        costs = []
        for dealt, face in enumerate(faces, 1):
            before = self.budget.left
            numbers = [number for number, roll in smallest_first if self._is_dealt(roll, face)]
            for number in numbers:
                ends = number == numbers[-1] and (self.has_contest or face in self.discarded)
                playing = self._deal(playing, number, face, ends)
            if not (playing := self._unfinished(playing, finished)):
                break
            costs.append(before - self.budget.left)
            if dealt > 1 and costs[-1] >= costs[-2]:  # the work is not dying down, so expect more of the same
                self.budget.expect(costs[-1] * (len(faces) - dealt - 1))
        return self._answers(finished)

    def _is_dealt(self, roll: DiceGroup, face: Side) -> bool:
        return face in roll.faces if self.watched[0] else face == next(iter(roll.faces), 0)

    def _deal(self, playing: Positions, number: int, face: Side, ends: bool) -> Positions:
        """Deal one face from one roll. If that `ends` the face, it is judged at once, so that more positions merge."""
        layout, alike = self.layout, self.alike[face]
        mask = layout.state_mask | layout.dealt[number].mask
        moves: _Memo[int, list[tuple[int, int, int]]] = _Memo(
            lambda situation: [
                layout.move(change + (self.endings[state, alike] if ends else 0), ways)
                for state, change, ways in self._moves(number, face, situation)
            ]
        )
        choices = [moves[position & mask] for position in playing]
        self.budget.spend(sum(map(len, choices)) + 2 * len(choices), self._bits(playing))
        safe = sure_to_fit = self.budget.room(layout.most_bits) // 2
        after: Positions = {}
        so_far = after.get
        for (position, before), choice in zip(playing.items(), choices, strict=True):
            for change, ways, shift in choice:
                moved = position + change
                after[moved] = so_far(moved, 0) + (before * ways << shift)
            if len(after) > safe:
                self.budget.hold(len(after), self._bits(after))
                safe += sure_to_fit
        return after

    def _bits(self, positions: Positions) -> int:
        return self.layout.slot_at + sum(map(int.bit_length, positions.values())) // len(positions)

    def _unfinished(self, playing: Positions, finished: Positions) -> Positions:
        all_done = self.layout.all_done
        for position in [each for each in playing if each & all_done == all_done]:
            finished[position] += playing.pop(position)
        return playing

    def _answers(self, finished: Positions) -> dict[Sizes, Answers]:
        layout = self.layout
        answers: _Memo[int, tuple[Any, ...]] = _Memo(self._answer)
        found: dict[Sizes, Answers] = defaultdict(lambda: defaultdict(int))
        dice_mask = sum(dealt.mask for dealt in layout.dealt)
        self.budget.spend(sum(map(int.bit_length, finished.values())) // (8 * layout.slot_bytes) + 5 * len(finished))
        for position, packed in finished.items():
            own = found[tuple([dealt.read(position) for dealt in layout.dealt])]
            for amounts, ways in layout.unpacked(position & ~dice_mask, packed):
                own[answers[amounts]] += ways
        return found

    def _answer(self, position: int) -> tuple[Any, ...]:
        self.budget.spend(10, position.bit_length())
        return tuple(
            reading.leader if isinstance(reading, Contest) else self.layout.amount(index, position)
            for index, reading in enumerate(self.states[position & self.layout.state_mask])
        )

    def _moves(self, number: int, face: Side, situation: int) -> Moves:
        """Every way to deal this face from one roll."""
        roll, sizes, place = self.rolls[number], self.sizes[number], self.layout.dealt[number]
        state, dealt, one = situation & self.layout.state_mask, place.read(situation), place.one
        if situation & place.done:
            return [(state, 0, 1)]
        if number not in self.watched[state]:
            self.budget.spend(5 * len(sizes))
            return [
                (state, change + (size - dealt) * one + place.done, ways * orders)
                for size in sizes
                if (orders := comb(size, dealt))
                for change, ways in self._sums(state, number, face, size - dealt).items()
            ]
        self.budget.spend(5 * (roll.size - dealt), 8 * self.layout.slot_bytes)
        moves, change, ways = [], 0, 1
        each, alike, last = roll.faces[face], self.alike[face], face == next(reversed(roll.faces))
        for size in range(dealt, roll.size + 1):
            if size > dealt:
                state, step = self.steps[state, number, alike]
                change += step + one
                ways = ways * (each - roll.die.is_drawn * (size - dealt - 1)) * size // (size - dealt)
                if not ways:  # the deck has no more of this card
                    break
            if size == roll.size or (last and size in sizes):
                moves.append((state, change + place.done, ways))
            elif not last:
                moves.append((state, change, ways))
        return moves

    def _sums(self, state: int, number: int, top: Side, count: int) -> dict[int, int]:
        """What the rest of a roll can add to the measures, on this face and those below."""
        if (key := (state, number, top, count)) not in self.sums:
            roll = self.rolls[number]
            self.budget.spend(len(roll.faces), self.layout.slot_at)
            die, exploding = defaultdict[int, int](int), defaultdict[int, int](int)
            for face, ways in roll.faces.items():
                if face <= top:
                    adds_one = roll.die.adds_dice and face in roll.die.explodes_on
                    (exploding if adds_one else die)[self.steps[state, number, self.alike[face]][1]] += ways
            one = chained(die, exploding, self.budget) if exploding else die
            self.sums[key] = (drawn if roll.die.is_drawn else add_up)(one, count, self.budget)
        return self.sums[key]

    def _step(self, key: tuple[int, int, Side]) -> tuple[int, int]:
        """The state after one more die, and the change to the position."""
        state, number, face = key
        self.budget.spend(40)
        readings, change = list(self.states[state]), 0
        for index in self.readers[number]:
            readings[index], dice = readings[index].deal(number, face)
            if dice:
                change += dice * self.layout.amounts[index].worth(face)
        after = self._number(tuple(readings))
        return after, change + after - state

    def _ending(self, key: tuple[int, Side]) -> int:
        """The change to a position when a face is done: contests are judged, and discards of that face forgotten."""
        state, face = key

        def passed(view: PoolExpression) -> PoolExpression:
            return view.inner if isinstance(view, Drop) and view.face == face else view

        readings = [each.judged() if isinstance(each, Contest) else each for each in self.states[state]]
        if face in self.discarded:
            readings = [restated(reading, passed) for reading in readings]
        return self._number(tuple(readings)) - state

    def _number(self, readings: tuple[Reading, ...]) -> int:
        state = self.numbers.setdefault(readings, len(self.numbers) << self.layout.state_at)
        if state not in self.states:
            self.states[state] = readings
            self.budget.hold(len(self.states), _STATE_ROOM)
        return state

    def _watched(self, readings: tuple[Reading, ...]) -> set[Hashable]:
        if (views := tuple([reading.views for reading in readings])) not in self.watched_for:
            self.watched_for[views] = {roll.name for reading in readings for roll in watched_by(reading)}
        return self.watched_for[views]

    def _alike(self, face: Side) -> Side:
        """One face to stand for all those that no reading tells apart from it."""
        told = face in self.discarded or any(amount.of != "size" for amount in self.layout.amounts.values())
        kind = face if told else tuple(face in part.faces for part in self.parts if isinstance(part, Only))
        return self.kinds.setdefault(kind, face)
