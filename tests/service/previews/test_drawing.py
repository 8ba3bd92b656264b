import re
import subprocess
import sys

import pytest

from events.redaction import SPECTATOR
from games.catalog import GAMES
from games.commands import Plan
from projections.history import History
from projections.view import view
from service.previews.drawing import draw, svg
from service.web.assets import WEB, asset
from tests.service.previews.reading import size_of
from tests.support.given import Scene
from tests.support.records import played
from tests.support.tables import A, garden

TINY = """
import sys
from events.redaction import SPECTATOR
from service.previews.drawing import draw
from tests.support.given import Scene

with open(sys.argv[1], "wb") as file:
    file.write(draw(Scene.of("marrows", 3).view(SPECTATOR)))
"""


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_match_is_drawn_throughout_from_art_that_exists(game):
    plan = Plan(game.id, ["bot:easy"] * game.seats[-1], {"target_score": 1})
    history = History("played")
    entries = played(1, plan).entries
    for entry in entries:
        history.add(entry)
        if entry.seq % max(len(entries) // 12, 1):
            continue
        drawn = svg(view(history, SPECTATOR))
        assert set(re.findall(r'href="#(.*?)"', drawn)) <= set(re.findall(r' id="(.*?)"', drawn))
    png = draw(view(history, SPECTATOR))
    assert size_of(png) == (1200, 630)
    assert len(png) < 200_000


def test_the_felt_and_the_cards_have_the_colours_of_the_games_theme():
    drawn = svg(Scene.of("artichokes", 2, garden([[A], [A]])).view(SPECTATOR))
    felt, back, leek = "#3d7549", "#b4532a", "#1e6f63"
    assert all(f'fill="{colour}"' in drawn for colour in (felt, back, leek))


def test_a_huge_hand_takes_no_more_cards_to_draw():
    def cards(size):
        shown = Scene.of("artichokes", 2).view(SPECTATOR)
        shown["table"]["hand_sizes"][0] = size
        return svg(shown).count('href="#sprout"')

    assert cards(5) < cards(8) == cards(60)


def test_a_seats_view_is_refused():
    with pytest.raises(ValueError, match="spectator"):
        draw(Scene.of("artichokes", 2).view(0))


def test_a_game_with_no_art_gets_a_plain_picture(tiny_project, tmp_path):
    done = tiny_project.python("-c", TINY, tmp_path / "plain.png")
    assert done.returncode == 0, done.stderr
    assert size_of((tmp_path / "plain.png").read_bytes()) == (1200, 630)


def test_a_web_process_does_not_load_the_rasteriser():
    check = "import sys, service.server.app; sys.exit('resvg_py' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


def test_a_games_template_is_not_served(service):
    with service.flask.test_request_context():
        paths = [asset(str(path.relative_to(WEB))) for path in WEB.glob("games/*/preview.*")]
    assert {service.http.get(path).status_code for path in paths} == {404}
