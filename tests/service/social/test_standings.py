import pytest

from events.outbox import Marker
from projections.ratings import Rating
from service.api.routes.standings import Leaderboard, Profile
from service.ops.rebuilding import rebuild
from service.social import standings
from tests.support.api import ok, problem
from tests.support.endings import cure, resigned, seat, won
from tests.support.tables import END_TURN, one_move_from_winning

ONE_MOVE = {"position": one_move_from_winning()}


@pytest.fixture
def people(api, ada, bo):
    return [ada, bo, api.player("Cy")]


def board(api, game="herbalism"):
    shown = ok(api.get(f"/leaderboards/{game}"))
    assert not Leaderboard().validate(shown)
    return shown["players"]


def test_a_finished_match_moves_its_own_games_board_once(service, api, people, bo):
    match = won(service, people, bo)
    first, *others = before = board(api)
    assert (first["rank"], first["id"], first["name"], first["wins"]) == (1, bo.id, "Bo", 1)
    assert first["rating"] > 1000 > others[0]["rating"] == others[1]["rating"]
    for _ in range(2):
        service.run(Marker(match["id"], "rating"))
    assert board(api) == board(api, "HERBALISM") == before
    assert [row["matches"] for row in before] == [1, 1, 1]
    assert board(api, "artichokes") == []


def test_a_resigned_seat_is_last(service, api, people, ada):
    match = seat(people)
    cure(service.app.log, match, people, ada)
    resigned(service, match, [ada])
    assert ada.view(match)["winners"] == [0]
    assert board(api)[-1]["name"] == "Ada"


def test_a_match_from_a_position_is_unrated(service, api, ada, bo):
    match = seat([ada, bo], "artichokes", position=one_move_from_winning())
    ada.act(match, END_TURN)
    service.work()
    assert ada.view(match)["status"] == "finished"
    assert board(api, "artichokes") == []


def test_an_abandoned_match_is_unrated(service, api, people, ada):
    assert ada.view(resigned(service, seat(people), people))["status"] == "abandoned"
    assert board(api) == []


def test_a_rebuild_gives_the_same_figures_from_live_and_packed_logs(service, api, people):
    for winner in people[:2]:
        won(service, people, winner)
    service.work(ahead=3600)
    won(service, people, people[0])
    before = board(api)
    assert rebuild(service.app) == []
    assert board(api) == before
    service.app.redis.delete(*service.app.redis.keys("*:ratings:*"))
    assert board(api) == []
    rebuild(service.app)
    assert board(api) == before


def test_a_deleted_player_leaves_the_board_and_changes_no_other_rating(service, api, people, bo):
    won(service, people, bo)
    expected = [row | {"rank": row["rank"] - 1} for row in board(api)[1:]]
    assert bo.request("DELETE", "/me").status_code == 204
    assert board(api) == expected
    rebuild(service.app)
    assert board(api) == expected
    assert problem(api.get(f"/players/{bo.id}")) == (404, "not_found")


def test_ratings_that_are_shown_equal_share_a_rank(service, api, people):
    ada, bo, cy = people
    di, ratings = api.player("Di"), service.app.ratings["herbalism"]
    figures = {ada.id: 30, bo.id: 28.001, cy.id: 28, di.id: 27}
    ratings._write(None, "add", [], {id: Rating(mu) for id, mu in figures.items()})
    assert [(row["rank"], row["name"], row["rating"]) for row in board(api)] == [
        (1, "Ada", 1200),
        (2, "Bo", 1120),
        (2, "Cy", 1120),
        (4, "Di", 1080),
    ]


def pages(reader, player, **query):
    page = ok(reader.get(f"/players/{player.id}", **query))
    assert not Profile().validate(page)
    return [page, *(pages(reader, player, cursor=page["next"]) if page["next"] else [])]


@pytest.mark.parametrize("size", [1, 2, 20])
def test_a_profile_shows_its_public_matches_and_those_shared_with_the_reader(
    service, api, ada, bo, monkeypatch, size
):
    monkeypatch.setattr(standings, "PAST_MATCHES", size)
    cy, stranger = api.player("Cy"), api.player("Di")
    tables = {
        "shared unlisted": (ada, [ada, bo], "unlisted"),
        "Bo's public": (cy, [cy, bo], "public"),
        "Bo's private": (cy, [cy, bo], "private"),
        "shared public": (ada, [ada, bo], "public"),
        "Ada's public": (ada, [ada, cy], "public"),
        "hosted by Ada": (ada, [cy, bo], "private"),
        "hosted by Bo": (bo, [ada, cy], "unlisted"),
        "shared private": (ada, [ada, bo], "private"),
        "Bo's unlisted": (cy, [cy, bo], "unlisted"),
    }
    ids = {}
    for name, (host, seated, visibility) in tables.items():
        match = host.create("artichokes", ["open", "open"], visibility=visibility, **ONE_MOVE)
        for person in seated:
            person.join(match)
        seated[0].act(match, END_TURN)
        service.work()
        ids[name] = match["id"]
    seat([ada, bo], "artichokes")  # still in play

    def assert_shows(reader, *words):
        wanted = [ids[name] for name in reversed(ids) if any(word in name for word in words)]
        shown = pages(reader, bo)
        assert [[match["id"] for match in page["matches"]] for page in shown] == [
            wanted[first : first + size] for first in range(0, len(wanted), size)
        ]
        assert not any(id in str(shown) for id in ids.values() if id not in wanted)

    assert_shows(bo, "Bo", "shared", "hosted")
    assert_shows(ada, "shared", "Bo's public")
    for reader in (api, stranger):
        assert_shows(reader, "shared public", "Bo's public")
    latest = pages(ada, bo)[0]["matches"][0]
    assert (latest["seat"], latest["places"]) == (1, [1, 2])


def test_a_profiles_figures_include_matches_that_it_does_not_show(service, api, people, bo):
    won(service, people, bo, visibility="private")
    (page,) = pages(api, bo)
    assert [(row["game"], row["matches"]) for row in page["ratings"]] == [("herbalism", 1)]
    assert page["matches"] == []


@pytest.mark.parametrize("path", ["/leaderboards/chess", "/players/nobody", "/players/a:b"])
def test_what_does_not_exist_is_not_found(api, path):
    assert problem(api.get(path)) == (404, "not_found")
