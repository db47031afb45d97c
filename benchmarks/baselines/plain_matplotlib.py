"""Baseline: the same 26 s film in matplotlib's FuncAnimation. Usage: OUT.mp4|OUT.gif HEIGHT FPS"""

import sys

import matplotlib

matplotlib.use("Agg")
import iris_steps as iris
import matplotlib.pyplot as plt
import numpy as np
from matplotlib.animation import FuncAnimation

out, height, fps = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
plt.style.use("dark_background")
fig, (plane, chart) = plt.subplots(1, 2, figsize=(16, 9), dpi=height / 9)
plane.set(xlim=(0, 7.5), ylim=(0, 2.8), xlabel=iris.NAMES[0], ylabel=iris.NAMES[1])
chart.set(xlim=(-0.1, 1.1), ylim=(5.5, -0.5))
chart.axis("off")
fig.suptitle("Growing a tree on iris", size=30)
caption = fig.text(0.5, 0.02, "", ha="center", size=22)
dots = plane.scatter(*iris.X.T, c=[iris.COLOURS[k] for k in iris.Y], zorder=3)
boxes = {
    n: plane.add_patch(plt.Rectangle(b[:, 0], *(b[:, 1] - b[:, 0]), color=iris.colour(n), lw=0, visible=False))
    for n, b in iris.BOXES.items()
}
cards = {
    n: chart.text(
        *iris.PLACES[n],
        " ".join(map(str, iris.counts(n))),
        ha="center",
        size=14,
        visible=False,
        bbox={"boxstyle": "round", "fc": "k", "ec": iris.colour(n)},
    )
    for n in boxes
}
edges = {
    n: chart.plot(*zip(iris.PLACES[n[:-1]], iris.PLACES[n], strict=False), "w", visible=False)[0] for n in boxes if n
}
lines = [plane.plot([], [], color="orange", lw=4)[0] for _ in iris.SPLITS]


def show(node, amount):
    boxes[node].set(visible=amount > 0, alpha=0.25 * amount)
    for artist in filter(None, (cards[node], edges.get(node))):
        artist.set(visible=amount > 0, alpha=amount)


def draw(frame):
    t = frame / fps
    if t < 2:
        dots.set_alpha(t / 2)
        return show("", t / 2)
    step = min(int((t - 2) // 3), 6)
    t -= 2 + 3 * step
    node, feature, threshold = iris.SPLITS[step]
    start, end = iris.cut(node, feature, threshold)
    lines[step].set_data(*np.array([start, start + (end - start) * min(t / 0.75, 1)]).T)
    caption.set(text=iris.caption(step), alpha=min(t / 0.75, 1))
    amount = float(np.clip(t / 0.75 - 1, 0, 1))
    boxes[node].set(visible=amount < 1, alpha=0.25 * (1 - amount))
    if amount:
        cards[node].set_text(f"{iris.NAMES[feature][6:]} ≤ {threshold}")
    show(node + "L", amount)
    show(node + "R", amount)
    if t > 2.5:
        lines[step].set(color="w", lw=4 - 4 * min(t - 2.5, 0.5))
    return None


FuncAnimation(fig, draw, frames=26 * fps).save(out, fps=fps, writer="pillow" if out.endswith(".gif") else "ffmpeg")
