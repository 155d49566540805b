"""OddsTable as an SVG for black ink. Lengths are points, and all styling is in attributes, which WeasyPrint needs."""

import math
import re
import textwrap
from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from html import escape

from ..ids import to_number
from ..words import say
from .outcomes import MOST_COLUMNS, OddsTable, chance_of, is_number, mean_of, outcome_words, percent

_SIZE = 7.5
_LETTER = 0.58 * _SIZE  # a wide guess, since the font is not known
_LINE = 1.3 * _SIZE
_GREY, _FAINT = "#777", "#ccc"
_NOT_XML = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_MOST_BARS = 60
_DASHES = ("none", "4 2", "1 1.6", "5 1.6 1 1.6")
_MARKS = (  # outlines around a point
    "m-1.9 0a1.9 1.9 0 1 0 3.8 0a1.9 1.9 0 1 0-3.8 0z",
    "m-1.7-1.7h3.4v3.4h-3.4z",
    "m0-2.3l2.2 3.9h-4.4z",
    "m0-2.4l2.2 2.4l-2.2 2.4l-2.2-2.4z",
)


def chart(odds: OddsTable, millimetres: float, font: str, *, title: bool, beside: Sequence[OddsTable] = ()) -> str:
    page = _Page(max(millimetres, 40) * 72 / 25.4)
    heading = odds.heading
    if title:
        page.paragraph(heading, bold=True)
        page.y += 3
    alike = [odds, *(each for each in beside if each is not odds and bool(each.ranges) == bool(odds.ranges))]
    if odds.ranges:
        (_dots if _is_across_names(odds) else _lines)(page, odds, alike)
    elif all(map(_is_a_run_of_numbers, alike)):
        _columns(page, odds, alike)
    else:
        _bars(page, odds, alike)
    for note in odds.notes:
        page.paragraph(note)
    width, height = f"{page.width:.1f}", f"{page.y + 2:.1f}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}" '
        f'font-family="{_safe(font)}" font-size="{_SIZE}" direction="ltr" role="img" aria-label="{_safe(heading)}">\n'
        f'<rect width="{width}" height="{height}" fill="#fff"/>\n' + "\n".join(page.parts) + "\n</svg>\n"
    )


def _safe(text: str) -> str:
    return escape(_NOT_XML.sub(" ", text))


def _wrapped(text: str, width: float) -> list[str]:
    return textwrap.wrap(text, max(int(width / _LETTER), 1)) or [""]


def _widest(texts: Sequence[str]) -> float:
    return max(map(len, texts)) * _LETTER


class _Page:
    """Shapes, and how far down they have come."""

    def __init__(self, width: float) -> None:
        self.width = width
        self.y = 0.0
        self.parts: list[str] = []

    def text(self, x: float, y: float, words: str, anchor: str = "start", *, bold: bool = False) -> None:
        weight = ' font-weight="bold"' * bold
        self.parts.append(f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}"{weight}>{_safe(words)}</text>')

    def paragraph(self, words: str, *, bold: bool = False) -> None:
        for line in _wrapped(words, self.width / (1.12 if bold else 1)):
            self.y += _LINE
            self.text(0, self.y - 2, line, bold=bold)

    def path(
        self, outline: str, fill: str = "none", stroke: str = "#000", width: float = 0.5, dashes: str = "none"
    ) -> None:
        dashed = f' stroke-dasharray="{dashes}"' * (dashes != "none")
        self.parts.append(f'<path d="{outline}" fill="{fill}" stroke="{stroke}" stroke-width="{width}"{dashed}/>')

    def box(self, x: float, y: float, width: float, height: float) -> None:
        self.path(f"M{x:.2f} {y:.2f}h{width:.2f}v{height:.2f}h{-width:.2f}z", fill=_GREY, stroke="none")

    def series(self, points: Sequence[tuple[float, float]], style: int, marked: Sequence[tuple[float, float]]) -> None:
        if points:
            self.path("M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points), width=0.8, dashes=_DASHES[style % 4])
        if marks := "".join(f"M{x:.1f} {y:.1f}{_MARKS[(style + style // 4) % 4]}" for x, y in marked):
            self.path(marks, fill="#fff" if style % 2 else "#000", width=0.6)


def _round_step(least: float) -> float:
    """The first of 1, 2, 5, 10, 20… (or 0.1, 0.2, 0.5…) that is no smaller."""
    power = 10.0 ** math.floor(math.log10(least))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least * 0.999)


class _Axis:
    """A vertical scale with round marks."""

    def __init__(self, values: Sequence[float], unit: str) -> None:
        low, high = min(0, *values), max(0, *values)
        step = _round_step((high - low or 1) / 5)
        self.marks = [
            step * each for each in range(math.floor(low / step), math.ceil((high or step) / step - 1e-9) + 1)
        ]
        self.labels = [f"{mark:g}{unit}" for mark in self.marks]
        self.room = _widest(self.labels) + 6

    def share(self, value: float) -> float:
        return (value - self.marks[0]) / (self.marks[-1] - self.marks[0])

    def draw(self, page: _Page, left: float, right: float, bottom: float, height: float) -> None:
        for mark, label in zip(self.marks, self.labels, strict=True):
            y = bottom - height * self.share(mark)
            page.path(f"M{left:.1f} {y:.1f}H{right:.1f}", stroke=_FAINT if mark else "#000")
            page.text(left - 3, y + _SIZE / 3, label, "end")


def _bars(page: _Page, odds: OddsTable, alike: Sequence[OddsTable]) -> None:
    """A labelled bar for each outcome."""
    likely, rest = odds.likeliest(_MOST_BARS)
    rows = [(odds.outcome(values), chance) for values, chance in likely]
    if rest:
        rows.append((say("{number} others", number=f"{len(odds.outcomes) - len(rows):,}"), rest))
    scaled = rows + [
        (each.outcome(values), chance) for each in alike[1:] for values, chance in each.likeliest(_MOST_BARS)[0]
    ]
    left = min(_widest([words for words, _ in scaled]), page.width * 0.45) + 4
    length = page.width - left - _widest([odds.said(chance) for _, chance in scaled]) - 8
    most, top = max(chance for _, chance in scaled), page.y
    for words, chance in rows:
        bar = length * float(chance / most)
        page.box(left, page.y + 1.5, bar, _LINE - 1.5)
        page.text(left + bar + 3, page.y + _LINE - 1.5, odds.said(chance))
        for line in _wrapped(words, left - 3.9):
            page.y += _LINE
            page.text(left - 4, page.y - 1.5, line, "end")
        page.y += 1.5
    page.path(f"M{left:.1f} {top:.1f}V{page.y:.1f}")
    for output in odds.outputs:
        if mean := odds.said_mean(odds.outcomes, output):
            named = say("{name}, mean: {mean}", name=odds.name_of(output), mean=mean)
            page.paragraph(named if len(odds.outputs) > 1 else say("Mean: {mean}", mean=mean))


def _is_a_run_of_numbers(odds: OddsTable) -> bool:
    output, *others = odds.outputs
    return not others and len(odds.outcomes) > 12 and all(type(values[output]) is int for values, _ in odds.outcomes)


def _columns(page: _Page, odds: OddsTable, alike: Sequence[OddsTable]) -> None:
    """A histogram. Tails too thin to see are left off, and neighbours share a column when they would not fit."""
    output, most = odds.outputs[0], max(chance for _, chance in odds.outcomes)
    chances, *others = ({values[each.outputs[0]]: float(chance) for values, chance in each.outcomes} for each in alike)
    seen = sorted(
        {
            value
            for own in (chances, *others)
            for value, chance in own.items()
            if chance * 2000 >= most or len(own) <= 40
        }
    )
    low, high = seen[0], seen[-1]
    stride = math.gcd(*(value - low for value in seen)) or 1
    each = stride * math.ceil(((high - low) // stride + 1) / (page.width / 2.5))
    heights, *theirs = ([0.0] * ((high - low) // each + 1) for _ in alike)
    for own, columns in zip((chances, *others), (heights, *theirs), strict=True):
        for value in (value for value in own if low <= value <= high):
            columns[(value - low) // each] += 100 * own[value]
    axis, height = _Axis([*heights, *map(max, theirs)], "%"), min(page.width * 0.4, 120)
    label = _widest([str(low), str(high)])
    left, right, bottom = axis.room, page.width - label / 2, page.y + 5 + height
    axis.draw(page, left, right, bottom, height)
    column = (right - left) / len(heights)
    for index, tall in enumerate(heights):
        page.box(left + column * (index + 0.08), bottom, column * 0.84, -height * axis.share(tall))
    step = max(round(_round_step((label + 5) / column * each / stride)), 1) * stride
    for value in range(low + (-low % step if low % stride == 0 else 0), high + 1, step):
        x = left + column * (value - low + stride / 2) / each
        page.path(f"M{x:.1f} {bottom:.1f}v2")
        page.text(x, bottom + _LINE, str(value), "middle")
    page.y = bottom + _LINE + 4
    words = [say("Mean: {mean}", mean=odds.said_mean(odds.outcomes, output)) + "."]
    words += [say("Each column holds {number} results.", number=f"{each // stride:,}")] * (each > stride)
    if min(chances) < low or max(chances) > high:
        beyond = chance_of(each for each in odds.outcomes if not low <= each.values[output] <= high)
        words.append(
            say(
                "Results run from {low} to {high}; {share} are off the chart.",
                low=min(chances),
                high=max(chances),
                share=percent(beyond),
            )
        )
    if (margin := odds.margin(Fraction(max(heights) / 100))) is not None:
        words.append(say("The tallest column is within {margin}.", margin=f"{margin:.1%}"))
    page.paragraph(" ".join(words))


def _is_across_names(odds: OddsTable) -> bool:
    """Then nothing lies between one setting and the next, so no line may join them."""
    (steps, *others) = odds.ranges.values()
    return not others and not all(is_number(each) or to_number(str(each)) is not None for each in steps)


def _scale(alike: Sequence[OddsTable], unit: str) -> _Axis:
    drawn = (series for series, own, _ in map(_series, alike) if own == unit)
    return _Axis([value for series in drawn for values in series.values() for value in values], unit)


def _dots(page: _Page, odds: OddsTable, alike: Sequence[OddsTable]) -> None:
    """A labelled row for each setting, with a mark for each outcome."""
    series, unit, note = _series(odds)
    _legend(page, list(series), has_lines=False)
    axis, labels = _scale(alike, unit), [*map(outcome_words, *odds.ranges.values())]
    left, top = min(_widest(labels), page.width * 0.45) + 6, page.y
    length = page.width - left - axis.room / 2
    rows = [_wrapped(label, left - 5.9) for label in labels]
    bottom = top + sum(_LINE * len(lines) + 1.5 for lines in rows)
    for mark, label in zip(axis.marks, axis.labels, strict=True):
        x = left + length * axis.share(mark)
        page.path(f"M{x:.1f} {top:.1f}V{bottom:.1f}", stroke=_FAINT if mark else "#000")
        page.text(x, bottom + _LINE, label, "middle")
    for cell, lines in enumerate(rows):
        middle = page.y + _LINE / 2 + 1
        page.path(f"M{left:.1f} {middle:.1f}h{length:.1f}", stroke=_FAINT, width=0.3)
        xs = [left + length * axis.share(values[cell]) for values in series.values()]
        for style, x in enumerate(xs):
            crowd = [at for at, other in enumerate(xs) if abs(other - x) < 2]  # marks that would hide one another
            page.series([], style, [(x, middle + (crowd.index(style) - (len(crowd) - 1) / 2) * 8 / len(crowd))])
        for line in lines:
            page.y += _LINE
            page.text(left - 5, page.y - 1.5, line, "end")
        page.y += 1.5
    page.y = bottom + _LINE + 3
    if note:
        page.paragraph(note)


def _lines(page: _Page, odds: OddsTable, alike: Sequence[OddsTable]) -> None:
    """A line for each outcome along the longest range, in a panel for each setting of the other ranges."""
    series, unit, note = _series(odds)
    _legend(page, list(series))
    along, steps = max(reversed([*odds.ranges.items()]), key=lambda each: len(each[1]))
    panels: dict[str, list[int]] = defaultdict(list)  # the cells under each caption
    for index, cell in enumerate(odds.cells):
        panels[odds.setting({name: value for name, value in cell.inputs.items() if name != along})].append(index)
    across = max(min(len(panels), int(page.width / 110)), 1)
    axis = _scale(alike, unit)
    width, labels = page.width / across, [*map(outcome_words, steps)]
    height, gap = min(width * 0.5, 130), (width - axis.room - 4) / len(steps)
    for start in range(0, len(panels), across):
        row = [*panels.items()][start : start + across]
        captions = [_wrapped(words, width - axis.room) if words else [] for words, _ in row]
        bottom = page.y + _LINE * max(map(len, captions)) + 6 + height
        for column, ((_, cells), caption) in enumerate(zip(row, captions, strict=True)):
            left = column * width + axis.room
            for number, line in enumerate(caption, 1):
                page.text(left, page.y + _LINE * number, line)
            axis.draw(page, left, left + gap * len(steps), bottom, height)
            xs = [left + gap * (index + 0.5) for index in range(len(steps))]
            for index in range(0, len(steps), math.ceil((_widest(labels) + 3) / gap)):
                page.text(xs[index], bottom + _LINE, labels[index], "middle")
            for style, values in enumerate(series.values()):
                points = [(x, bottom - height * axis.share(values[cell])) for x, cell in zip(xs, cells, strict=False)]
                page.series(points, style, points[:: math.ceil(7 / gap)])
        page.y = bottom + _LINE + 3
    for line in _wrapped(odds.name_of(along), page.width):
        page.y += _LINE
        page.text((page.width + axis.room) / 2, page.y - 3, line, "middle")
    if note:
        page.paragraph(note)


def _series(odds: OddsTable) -> tuple[dict[str, list[float]], str, str]:
    """The lines to draw, their unit, and a word on any that are left out."""
    columns = dict(odds.side_by_side())
    numbers = all(is_number(value) for cell in odds.cells for each in cell.outcomes for value in each.values.values())
    if len(columns) > MOST_COLUMNS and numbers and len(odds.outputs) <= MOST_COLUMNS:
        return {say("{name}, mean", name=odds.name_of(name)): list(_means(odds, name)) for name in odds.outputs}, "", ""
    likely = set(sorted(columns, key=lambda words: max(columns[words]))[-MOST_COLUMNS:])
    series = {words: [100 * float(each) for each in chances] for words, chances in columns.items() if words in likely}
    few = say("These are the {number} likeliest of {all} outcomes.", number=len(series), all=f"{len(columns):,}")
    note = f"{few} " * (len(series) < len(columns))
    if (margin := odds.margin(Fraction(1, 2))) is not None:
        note += say("Each point is within {margin}.", margin=f"{margin:.1%}")
    return series, "%", note


def _means(odds: OddsTable, output: str) -> Iterator[float]:
    return (float(mean_of(cell.outcomes, output) or 0) for cell in odds.cells)


def _legend(page: _Page, names: Sequence[str], *, has_lines: bool = True) -> None:
    x, key = page.width, 26 if has_lines else 10
    for style, name in enumerate(names):
        if x + key + _widest([name]) > page.width:
            x, page.y = 0, page.y + _LINE
        middle = page.y - _SIZE / 3
        page.series([(x, middle), (x + key - 4, middle)] * has_lines, style, [(x + key / 2 - 2, middle)])
        for number, line in enumerate(_wrapped(name, page.width - key)):
            page.y += _LINE * bool(number)
            page.text(x + key, page.y, line)
        x += key + _widest([name]) + 6
    page.y += 3 if has_lines else 6
