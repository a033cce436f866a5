"""Draws the charts of docs/odds.md. Run as `uv run python docs/charts/draw.py`."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

import bunco
from bunco.rules.loading import resolve

WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM = 720, 320, 56, 700, 56, 266
COLOURS = ("#c2410c", "#1d6fa5")
INK, GRID = "#2b2118", "#e5dcd0"

Series = dict[str, Sequence[float]]


def text(x: float, y: float, words: str, anchor: str = "middle", more: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}"{more}>{words}</text>'


def box(x: float, y: float, width: float, height: float, colour: str) -> str:
    return f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" fill="{colour}"/>'


def bar_chart(title: str, axis: str, labels: Sequence[str], series: Series, unit: str = "%") -> str:
    tallest = max(max(values) for values in series.values())
    step = next(step for step in (1, 2, 5, 10, 20, 50) if tallest / step <= 6)
    lines = math.ceil(tallest / step)
    scale, slot = (BOTTOM - TOP) / (lines * step), (RIGHT - LEFT) / len(labels)
    parts = [f"<title>{title}</title>", box(0, 0, WIDTH, HEIGHT, "#fffaf3")]
    parts.append(text(16, 28, title, "start", ' font-size="17" font-weight="bold"'))
    for value in range(0, lines * step + 1, step):
        y = BOTTOM - value * scale
        parts += [box(LEFT, y, RIGHT - LEFT, 1, GRID), text(LEFT - 8, y + 5, f"{value}{unit}", "end")]
    parts += [text(LEFT + slot * (at + 0.5), BOTTOM + 20, label) for at, label in enumerate(labels)]
    parts.append(text((LEFT + RIGHT) / 2, HEIGHT - 12, axis))
    width = slot * 0.8 / len(series)
    for number, ((name, values), colour) in enumerate(zip(series.items(), COLOURS, strict=False)):
        for at, value in enumerate(values):
            x = LEFT + slot * (at + 0.1) + width * number
            parts.append(box(x, BOTTOM - value * scale, width - 1, value * scale, colour))
        if name:
            x = RIGHT - 90 * (len(series) - number)
            parts += [box(x, 16, 14, 14, colour), text(x + 20, 28, name, "start")]
    head = f'viewBox="0 0 {WIDTH} {HEIGHT}" role="img" font-family="sans-serif" font-size="12" fill="{INK}"'
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {head}>', *parts, "</svg>\n"])


def histograms(
    title: str, axis: str, starts: range, weights: dict[str, Iterable[tuple[float, float]]]
) -> str:
    series: Series = {}
    for name, pairs in weights.items():
        bars = defaultdict[float, float](float)
        for value, weight in pairs:
            bars[value // starts.step * starts.step] += weight
        total = sum(bars.values())
        series[name] = [100 * bars[start] / total for start in starts]
    return bar_chart(title, axis, [f"{start}–{start + starts.step - 1}" for start in starts], series)


def charts() -> dict[str, str]:
    presets, rooms = ("classic", "austin"), (4, 8, 12, 24, 48, 100)
    any_bunco = resolve({"bunco_rings_bell": "any-table"})
    rolls = [
        bunco.simulate(any_bunco, players=room, nights=1000, seed=1).head_rolls_per_round for room in rooms
    ]
    return {
        "round-length": histograms(
            "How long a round lasts",
            "Rolls at the head table until the bell",
            range(0, 130, 10),
            {name: enumerate(bunco.exact_odds(name).round_lengths) for name in presets},
        ),
        "night-length": histograms(
            "How long a night lasts for twelve",
            "Minutes, without breaks",
            range(50, 115, 5),
            {name: bunco.simulate(name, seed=1).minutes.histogram for name in presets},
        ),
        "any-bunco-rings": bar_chart(
            "Rolls in a round when any table's Bunco rings the bell",
            "Players",
            [str(room) for room in rooms],
            {"": [estimate.mean for estimate in rolls]},
            unit="",
        ),
    }


if __name__ == "__main__":
    for name, svg in charts().items():
        Path(__file__).with_name(f"{name}.svg").write_text(svg, encoding="utf-8")
