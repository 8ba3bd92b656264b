"""The routes, one blueprint a module, in the order in which the API's page lists them."""

from service.api.routes import (
    account,
    chat,
    feed,
    games,
    learning,
    matches,
    notebook,
    notices,
    players,
    preferences,
    records,
    rematches,
    review,
    seats,
    standings,
    tournaments,
)

BLUEPRINTS = (
    players.blueprint,
    account.blueprint,
    preferences.blueprint,
    games.blueprint,
    matches.blueprint,
    seats.blueprint,
    feed.blueprint,
    notebook.blueprint,
    chat.blueprint,
    rematches.blueprint,
    notices.blueprint,
    records.blueprint,
    review.blueprint,
    learning.blueprint,
    standings.blueprint,
    tournaments.blueprint,
)
