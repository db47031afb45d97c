"""A threshold crosses the rows once, its gain drawn as it goes, and comes back to the best."""

from cartlib.stage.axes import Axis
from cartlib.stage.chart import Chart, Curve, Pin
from cartlib.stage.geometry import Rect, ease, lerp
from cartlib.stage.growth.view import View
from cartlib.stage.sums import amount
from cartlib.studies.trials import Trials
from cartlib.tree import Split

GAIN_CHART = Rect(1060, 650, 1780, 830)


def search(view: View, trials: Trials, criterion: str) -> Chart:
    """Returns the chart of gains, which is still on stage."""
    growing, story, tree = view.growing, view.growing.story, trials.stumps[0]
    spell = None if tree.root.counts else story.numbers.compact
    gains = Axis(story.words("label-gain"), 0, 1.3 * trials.gains.max() or 1, spell=spell)
    axis = view.axis(trials.feature)  # a histogram's may leave out the farthest rows
    thresholds = [stump.root.split.threshold or 0 for stump in trials.stumps if stump.root.split]
    low, high = max(thresholds[0], axis.low), min(thresholds[-1], axis.high)
    chart = Chart(area=GAIN_CHART._replace(left=view.room.left + 140), x=axis, y=gains, reach=low)
    chart.put(gain=Curve(trials.edges, trials.gains, story.theme.text, steps=True, width=3))
    plain = bool(tree.root.counts) and trials.gains.max() >= 0.01  # then a tiny gain needs no exponent

    def try_at(threshold: float) -> None:
        trial = trials.at(threshold)
        growing.plane.probe, growing.diagram.tree = Split(trials.feature, threshold), trials.stumps[trial]
        growing.tag_impurities(criterion)
        chart.reach, gain = max(chart.reach, threshold), trials.gains[trial]
        printed = story.numbers.fixed(gain, 3) if plain else amount(story.numbers, tree, gain)
        chart.put(now=Pin(threshold, gain, story.theme.accent, printed))

    growing.diagram.key = story.words("label-trying")
    try_at(low)
    story.hide(growing.score)
    story.show(chart)
    story.move(0.7)
    story.sweep(2.8, lambda progress: try_at(lerp(low, high, progress)))
    story.sweep(0.9, lambda progress: try_at(lerp(high, trials.best, ease(progress))))
    growing.plane.tree = growing.diagram.tree
    story.move(0.4)
    return chart
