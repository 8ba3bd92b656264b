"""The account page, and the pages that links land on. Opening one changes nothing."""

from flask import Blueprint, render_template

from service.api.context import potager

blueprint = Blueprint("account_pages", __name__)


@blueprint.get("/account")
def account() -> str:
    return render_template("account.html", mails=bool(potager().settings.smtp_url))


@blueprint.get("/<any(device, recover, confirm, unsubscribe):purpose>")
def landing(purpose: str) -> str:
    return render_template("landing.html", purpose=purpose)
