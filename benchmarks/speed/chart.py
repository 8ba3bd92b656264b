"""Draws the race's medians as docs/images/speed.svg."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import median

CHART = Path(__file__).parents[2] / "docs/images/speed.svg"
PANELS = {
    "moves/s": "Moves a second (more is better)",
    "99th percentile at 200 moves/s, ms": "99th percentile of a move, ms (less is better)",
    "one move to 1,000 spectators, ms": "One move to 1,000 spectators, ms (less is better)",
    "memory a spectator, KB": "Memory a spectator, KB (less is better)",
}
OURS = {"Potager": "Potager", "views alone": "Potager, views alone"}
BAR, ROW = 360, 22


def draw(figures: Mapping[str, Mapping[str, Sequence[float]]]) -> None:
    parts, y = [], 8
    for measure, title in PANELS.items():
        y += ROW
        parts.append(f'<text x="16" y="{y}" font-weight="bold">{title}</text>')
        medians = {name: median(runs) for name, runs in figures[measure].items()}
        for name, value in medians.items():
            y += ROW
            width = BAR * max(value, 0) / max(medians.values())
            label = OURS.get(name, f"boardgame.io, {name}")
            colour = "#3d7a3f" if name in OURS else "#a39d8c"
            parts += [
                f'<text x="16" y="{y}">{label}</text>',
                f'<rect x="200" y="{y - 13}" width="{width:.0f}" height="16" fill="{colour}"/>',
                f'<text x="{206 + width:.0f}" y="{y}">{value:,.{0 if value >= 100 else 1}f}</text>',
            ]
        y += ROW // 2
    CHART.write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 620 {y + 8}" width="620"'
        ' font-family="sans-serif" font-size="13" fill="#26281f">\n'
        '<rect width="100%" height="100%" fill="#fbf8f0"/>\n' + "\n".join(parts) + "\n</svg>\n"
    )
