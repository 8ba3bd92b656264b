"""A game is found by its folders, and a folder that breaks the contract says how."""

import pytest

from games.catalog import GAMES, folders
from tests.support.project import PACKAGES, ROOT, Project

RULES, TABLE, KIT = "games/marrows/rules.py", "games/marrows/table.py", "bots/marrows/kit.py"
OWN_HOOK = """class Base(Event):
    def __init_subclass__(cls): ...
@dataclass
class Judged(Base)"""


# Not each of GAMES: a later game's id may be a common word.
@pytest.mark.parametrize("name", ["herbalism", "artichoke", "marrow"])
def test_no_source_outside_the_games_folders_names_one(name):
    shared = [ROOT / "pyproject.toml"]
    for folder in (*PACKAGES, "tests/conformance"):
        found = (ROOT / folder).rglob("*.py")
        shared += [path for path in found if GAMES.keys().isdisjoint(path.relative_to(ROOT).parts)]
    assert [path for path in shared if name in path.read_text().lower()] == []


def test_a_folder_with_only_caches_left_in_it_is_no_game(tmp_path):
    for file in ("kept/rules.py", "gone/__pycache__/rules.pyc", "_draft/rules.py", "loose.py"):
        (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / file).touch()
    assert folders(tmp_path) == ["kept"]


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    return Project(tmp_path_factory.mktemp("broken"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "right", "wrong", "fault"),
    [
        (RULES, "(Game[MarrowsTable])", "", "must define one subclass"),
        (RULES, "title =", "name =", "Marrows lacks title"),
        (RULES, "def tally", "def score", "Marrows lacks tally"),
        (RULES, "range(2, 4)", "range(2, 40)", "from 1 to 9 seats"),
        (RULES, "    events =", "    position = Record()\n    events =", "position and arrange"),
        (RULES, 'Record({"marrow"', 'Record({"secrets"', "a field called secrets"),
        (TABLE, "@dataclass(slots=True)\nclass Entered", "class Entered", "lacks @dataclass"),
        (TABLE, "    winner: Seat", "    type: Seat", "a field called type"),
        (TABLE, "Secret[Card]", "Secret[Card] | None", "Entered.marrow has a Secret inside"),
        (TABLE, "class Judged(Event)", OWN_HOOK, "skips Event.__init_subclass__"),
        (KIT, "KIT =", "kit =", "must set KIT"),
        (KIT, '"easy"', '"hard"', "must include easy"),
        (KIT, '"normal"', '"expert"', "not one of gentle, easy, normal, hard"),
        (KIT, "Heaviest()", "Heaviest", "an object with a choose method"),
    ],
)
def test_a_folder_that_breaks_the_contract_stops_the_start(copy, file, right, wrong, fault):
    path = copy.add_tiny_game().root / file
    path.write_text(path.read_text().replace(right, wrong))
    run = copy.python("-B", "-c", "import bots.catalog")
    assert run.returncode
    assert fault in run.stderr.splitlines()[-1]
