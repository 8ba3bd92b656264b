"""The programs that are online, to be challenged."""

from games.contract import Json
from service.social import standings
from service.store.potager import Potager

MOST = 200


def online(app: Potager) -> list[Json]:
    """Those that have played most come first, so a crowd of new ones cannot push them off."""
    names = app.players.names(app.presence.online())
    ratings = standings.ratings_of(app.ladders, list(names))
    rows: list[Json] = [
        {"id": id, "name": name, "program": True, "ratings": ratings[id]}
        for id, name in names.items()
    ]
    rows.sort(key=lambda row: (-sum(each["matches"] for each in row["ratings"]), row["id"]))
    return rows[:MOST]
