"""The routes, one blueprint a module, in the order in which the API's page lists them."""

from service.api.routes import (
    account,
    challenges,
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
)

BLUEPRINTS = (
    players.blueprint,
    account.blueprint,
    preferences.blueprint,
    games.blueprint,
    matches.blueprint,
    seats.blueprint,
    challenges.blueprint,
    feed.blueprint,
    notebook.blueprint,
    chat.blueprint,
    rematches.blueprint,
    notices.blueprint,
    records.blueprint,
    review.blueprint,
    learning.blueprint,
    standings.blueprint,
)
