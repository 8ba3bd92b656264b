"""The pages, one blueprint a module."""

from service.web.pages import (
    account,
    challenges,
    home,
    match,
    preferences,
    previews,
    programs,
    puzzles,
    qr_code,
    records,
    reports,
    sign_in,
    standings,
    tournaments,
    web_app,
)

PAGES = (
    account.blueprint,
    challenges.blueprint,
    home.blueprint,
    match.blueprint,
    preferences.blueprint,
    previews.blueprint,
    programs.blueprint,
    puzzles.blueprint,
    qr_code.blueprint,
    records.blueprint,
    reports.blueprint,
    sign_in.blueprint,
    standings.blueprint,
    tournaments.blueprint,
    web_app.blueprint,
)
