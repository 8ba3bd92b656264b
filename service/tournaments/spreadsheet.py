"""A tournament's standings and cross table, for a spreadsheet."""

from games.contract import Json
from service.validation.spreadsheets import as_text, encoded

FIGURES = ["points", "buchholz", "sonneborn_berger", "wins", "played"]


def as_csv(view: Json) -> bytes:
    """For each round: the points, and the rivals as their `number`, which is their row's."""
    numbers = {row["entrant"]: number for number, row in enumerate(view["standings"], 1)}
    rounds = [_cells(round, numbers) for round in view["rounds"]]
    heading: list[object] = ["number", "place", "name", "kind", *FIGURES]
    heading += [
        f"round_{n + 1}_{part}" for n in range(len(rounds)) for part in ("points", "rivals")
    ]
    rows = [
        [
            numbers[row["entrant"]],
            row["place"],
            as_text(row["name"] or ""),
            "bot" if row["bot"] else "program" if row["program"] else "person",
            *(row[figure] for figure in FIGURES),
            *(cell for round in rounds for cell in round.get(row["entrant"], ("", ""))),
        ]
        for row in view["standings"]
    ]
    return encoded([heading, *rows])


def _cells(round: Json, numbers: dict[str, int]) -> dict[str, tuple[object, str]]:
    cells: dict[str, tuple[object, str]] = dict.fromkeys(
        round["byes"], (round["bye_points"], "bye")
    )
    for table in round["tables"]:
        for seat, entrant in enumerate(table["entrants"]):
            rivals = [f"#{numbers[each]}" for each in table["entrants"] if each != entrant]
            cells[entrant] = table["points"][seat] if table["points"] else "", " ".join(rivals)
    return cells
