"""Bar charts for the terminal."""

from collections import defaultdict
from collections.abc import Sequence

from rich.console import Console
from rich.table import Table

_MOST_BARS = 16
_STEPS = tuple(lead * 10**power for power in range(8) for lead in (1, 2, 5))
# The far ends would stretch the chart for bars too short to see.
_TAIL = 0.001

Weights = Sequence[tuple[float, float]]


def print_histogram(out: Console, title: str, *columns: Weights, names: Sequence[str] = ()) -> None:
    """Each column pairs whole values, in order, with weights. Columns share their rows and their scale."""
    ends = [end for column in columns for end in _ends(column)]
    low, high = min(ends), max(ends)
    step = next(step for step in _STEPS if high // step - low // step < _MOST_BARS)
    rows = range(low // step, high // step + 1)
    shares = [defaultdict[int, float](float) for _ in columns]
    for column, share in zip(columns, shares, strict=True):
        total = sum(weight for _, weight in column)
        for value, weight in column:
            share[int(value) // step] += weight / total

    tallest = max(max(share.values()) for share in shares)
    width = max(5, min(40, (out.width - 16) // len(columns) - 10))
    block = "#" if out.options.ascii_only else "█"
    table = Table(box=None, show_header=len(names) > 1)
    table.add_column(justify="right", no_wrap=True)
    for name in names or [""] * len(columns):
        table.add_column(justify="right", no_wrap=True)
        table.add_column(name, style="cyan", width=width, no_wrap=True)
    for row in rows:
        label = f"{row * step:,}" + (f"-{row * step + step - 1:,}" if step > 1 else "")
        bars = [(f"{share[row]:.1%}", block * round(width * share[row] / tallest)) for share in shares]
        table.add_row(label, *(cell for bar in bars for cell in bar))
    out.print(f"\n{title}", style="bold")
    out.print(table)


def _ends(column: Weights) -> list[int]:
    total, so_far, inside = sum(weight for _, weight in column), 0.0, []
    for value, weight in column:
        if so_far + weight > _TAIL * total and so_far < (1 - _TAIL) * total:
            inside.append(int(value))
        so_far += weight
    return [inside[0], inside[-1]]
