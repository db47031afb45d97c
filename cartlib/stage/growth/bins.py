"""Where a node's rows stand in a histogram: in a block, in bins along a number, or in a column for each category."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from cartlib.locales.numbers import Numbers
from cartlib.stage.axes import Axis
from cartlib.stage.geometry import Array, Rect
from cartlib.stage.growth.piled_rows import MARKER_SHARE, Indices, Sample, scatter, stacked, widest_pitch
from cartlib.stage.names import Names
from cartlib.stage.pen import Pen
from cartlib.tree import Split

BINS = 18
MOST_COLUMNS = 8
GAP_LANE = 120  # the width of the column for rows that lack the number
MARGIN = 14
WIDEST_PITCH = 44


@dataclass(frozen=True, eq=False)
class Spread:
    """For classes the markers stack. For a numeric target each stands at its own height."""

    node: str
    sample: Sample
    area: Rect
    spots: Array
    radius: float
    name: str = ""  # the feature's
    whose: str = ""  # says which rows these are
    labels: Sequence[tuple[float, str]] = ()  # along the foot, by their x
    two_lines: bool = False  # labels alternate between two lines
    axis: Axis | None = None  # from side to side of the area, if the feature is a number
    cut: float | None = None  # the x that parts yes from no


@dataclass(frozen=True, eq=False)
class Spreader:
    pen: Pen
    names: Names
    area: Rect
    height: Axis  # of a numeric target

    @property
    def _overhang(self) -> float:
        """How far a label may stick out at the side. A numeric target's ticks stand there."""
        return 45 if self.names.data.classes else 6

    def block(self, sample: Sample, sorted_by_class: bool) -> Spread:
        """All the rows, before any question."""
        inside, y = self.area.inset(MARGIN), sample.rows.y
        shuffled = np.random.default_rng(0).permutation(len(y))
        if self.names.data.classes is None:
            return self._scattered(
                "", sample, inside.centre[0] + (inside.width - 40) * ((shuffled + 0.5) / len(y) - 0.5)
            )
        pitch = widest_pitch([len(y)], inside.width, inside.height, 1.5 * WIDEST_PITCH)
        across = min(inside.width // pitch, math.ceil(math.sqrt(len(y) * inside.width / inside.height)))
        across = max(across, math.ceil(len(y) / (inside.height // pitch)))
        offsets = stacked(np.zeros(len(y), np.intp), y if sorted_by_class else shuffled, across, pitch)
        spots = offsets + inside.centre - (0, (offsets[:, 1].max() + pitch / 2) / 2)
        return Spread("", sample, self.area, spots, MARKER_SHARE * pitch)

    def along(self, node: str, sample: Sample, split: Split, yes: np.ndarray) -> Spread:
        """`yes` says which of the rows go left, and none stands on the other side of the cut."""
        if split.threshold is None:
            spread = self._by_level(node, sample, split, yes)
        else:
            spread = self._by_number(node, sample, split, split.threshold, yes)
        return replace(spread, name=self.names.axis(split.feature))

    def _by_number(self, node: str, sample: Sample, split: Split, threshold: float, yes: np.ndarray) -> Spread:
        values = sample.rows.X[:, split.feature]
        known, inside = ~np.isnan(values), self.area.inset(MARGIN)
        labels, lane = [], inside.left
        if not known.all():
            gaps_left = bool(yes[~known][0])
            lane = inside.left + GAP_LANE / 2 - 10 if gaps_left else inside.right - GAP_LANE / 2 + 10
            left, right = inside.left + GAP_LANE * gaps_left, inside.right - GAP_LANE * (not gaps_left)
            inside = inside._replace(left=left, right=right)
            labels.append((lane, self.pen.elide(self.pen.words("grow-missing"), GAP_LANE)))
        low, high = _bulk(values[known], threshold)
        anchor, width = _bins(values[(values >= low) & (values <= high)], threshold)
        # Rows far beyond the rest share one more bin at that end, lest they squeeze all the others into one.
        beyond = {"grow-lower": (values < low, low - 2 * width), "grow-higher": (values > high, high + 2 * width)}
        beyond = {key: end for key, end in beyond.items() if end[0].any()}
        for far, place in beyond.values():
            values = np.where(far, anchor + (math.floor((place - anchor) / width) + 0.5) * width, values)
        bins = np.ceil((values[known] - anchor) / width - 1e-9) - 1
        bins = np.where(yes[known], np.minimum(bins, -1), np.maximum(bins, 0)).astype(np.intp)
        first, last = bins.min(initial=-1), bins.max(initial=math.floor((threshold - anchor) / width))
        ruler = Axis(self.names.axis(split.feature), anchor + first * width, anchor + (last + 1) * width)
        is_date = self.names.data.features[split.feature].is_date
        ruler = replace(ruler, style="date") if is_date else with_exponents(ruler, self.pen.numbers)

        def across(value: Array | float) -> Array:
            return inside.left + ruler.share(value) * inside.width

        ticks = [(values[far][0], self._far_label(key, sample, split, far)) for key, (far, _) in beyond.items()]
        for tick, label in ticks + ruler.labelled_ticks(self.pen, inside.width, across=True):
            x, half = float(across(tick)), self.pen.measure(label) / 2
            clear = all(abs(x - other) > half + self.pen.measure(text) / 2 + 16 for other, text in labels)
            if clear and self.area.left - self._overhang < x - half and x + half < self.area.right + 45:
                labels.append((x, label))
        if self.names.data.classes is None:
            spread = self._scattered(node, sample, np.where(known, across(values), lane + 70 * scatter(len(values))))
        else:
            columns = np.full(len(values), last - first + 1)
            columns[known] = bins - first
            middles = np.r_[across(anchor + (np.arange(first, last + 1) + 0.5) * width), lane]
            widths = np.r_[np.full(last - first + 1, inside.width / (last - first + 1) - 2), GAP_LANE - 40]
            spread = self._stacks(node, sample, columns, middles, widths)
        per_pixel = (ruler.high - ruler.low) / inside.width
        left, right = (ruler.low + (side - inside.left) * per_pixel for side in (self.area.left, self.area.right))
        return replace(spread, labels=labels, axis=replace(ruler, low=left, high=right), cut=float(across(threshold)))

    def _far_label(self, key: str, sample: Sample, split: Split, far: np.ndarray) -> str:
        """The bound on the rows in an end bin, or a word if that is too long."""
        others = sample.rows.X[~far, split.feature]
        sign, bound = ("<", np.nanmin(others)) if key == "grow-lower" else (">", np.nanmax(others))
        label = f"{sign} {self.names.value(split.feature, bound)}"
        return label if self.pen.measure(label) <= 90 else self.pen.words(key)

    def _by_level(self, node: str, sample: Sample, split: Split, yes: np.ndarray) -> Spread:
        words, values = self.pen.words, sample.rows.X[:, split.feature]
        levels = np.where(np.isnan(values), -1, 0 if split.categories is None else values).astype(np.intp)
        sides = [_commonest_first(levels[side]) for side in (yes, ~yes)]
        columns, names, parted = np.zeros(len(levels), np.intp), list[str](), 0
        for side, other in zip(sides, sides[::-1], strict=True):
            room, parted = max(MOST_COLUMNS // 2, MOST_COLUMNS - len(other)), len(names)
            named = side if len(side) <= room else side[: room - 1]
            for level in named:
                columns[levels == level] = len(names)
                known = words("grow-known") if split.categories is None else self.names.value(split.feature, level)
                names.append(words("grow-missing") if level < 0 else known)
            if rest := side[len(named) :]:
                columns[np.isin(levels, rest)] = len(names)
                names.append(words("label-more-classes", count=len(rest)))
            if not side:
                names.append("")
        width = self.area.width / len(names)
        middles = self.area.left + width * (np.arange(len(names)) + 0.5)
        two_lines = len(names) > 2 and max(map(self.pen.measure, names)) > width - 16
        room_for_name = min(2 * width - 20, width + 2 * self._overhang) if two_lines else width - 16
        labels = [(x, self.pen.elide(name, room_for_name)) for x, name in zip(middles.tolist(), names, strict=True)]
        if self.names.data.classes is None:
            spread = self._scattered(node, sample, middles[columns] + 0.6 * width * scatter(len(levels)))
        else:
            spread = self._stacks(node, sample, columns, middles, np.full(len(names), 0.8 * width))
        return replace(spread, labels=labels, two_lines=two_lines, cut=self.area.left + parted * width)

    def _stacks(self, node: str, sample: Sample, columns: Indices, middles: Array, widths: Array) -> Spread:
        inside, sizes = self.area.inset(MARGIN), np.bincount(columns, minlength=len(middles))
        pitch = widest_pitch(sizes, widths, inside.height, WIDEST_PITCH)
        # Every column is as many markers wide as the fullest needs, so that heights compare.
        across = np.minimum(math.ceil(sizes.max() / (inside.height // pitch)), widths // pitch)[columns]
        offsets = stacked(columns, sample.rows.y, across, pitch)
        spots = np.column_stack([middles[columns] + offsets[:, 0], inside.bottom - offsets[:, 1]])
        return Spread(node, sample, self.area, spots, MARKER_SHARE * pitch)

    def _scattered(self, node: str, sample: Sample, x: Array) -> Spread:
        y = self.area.bottom - self.height.share(sample.rows.y) * self.area.height
        return Spread(node, sample, self.area, np.column_stack([x, y]), 8 if len(x) <= 200 else 5.5)


def _commonest_first(levels: Indices) -> list[int]:
    found, sizes = np.unique(levels, return_counts=True)
    return list(found[np.argsort(-sizes, kind="stable")].tolist())


def with_exponents(axis: Axis, numbers: Numbers) -> Axis:
    """Ticks in the billions are too long to spell out."""
    huge = axis.high - axis.low >= 1e8 and axis.spell is None
    return replace(axis, spell=numbers.scientific) if huge else axis


def _bulk(values: Array, threshold: float) -> tuple[float, float]:
    """The range that the axis covers: all of it, unless a few values stretch it to more than twice the rest's."""
    if len(values) < 40:
        return -math.inf, math.inf
    low, high = np.quantile(values, [0.03, 0.97])
    low, high = min(low, threshold), max(high, threshold)
    reach = (high - low) / 4
    low_is_far, high_is_far = low - values.min() > 4 * reach > 0, values.max() - high > 4 * reach > 0
    return low - reach if low_is_far else -math.inf, high + reach if high_is_far else math.inf


def _bins(values: Array, threshold: float) -> tuple[float, float]:
    """An edge and a width. No bin straddles the threshold, and each spans equally many of the values' own steps."""
    distinct = np.unique(values)
    span = float(np.ptp(np.r_[distinct, threshold])) or abs(threshold) or 1.0
    steps = np.diff(distinct) if len(distinct) > 1 else np.array([span / 4])
    # Where values repeat, a stray 2.5 among whole numbers must not set the step.
    step = float(np.quantile(steps, 0.5 if len(values) >= 4 * len(distinct) else 0, method="lower"))
    if step < span / 1000:
        return threshold, span / BINS
    width = math.ceil(span / BINS / step - 1e-9) * step
    below = distinct[distinct <= threshold]
    if width == step and len(below) and np.abs(distinct - threshold).min() >= 0.499 * step:
        return min(float(below[-1]) + step / 2, threshold), width  # each value has a column, centred on it
    return threshold, width
