"""`potager bot`."""

import logging
import re
import unicodedata
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Event
from typing import Any

import click
import httpx
from click.core import ParameterSource

from bots.catalog import KITS
from bots.kit import LEVELS
from games.catalog import GAMES
from service.botkit import identity, loading
from service.botkit.client import Refused, call, persist
from service.botkit.remote import Remote
from service.botkit.seeking import ONLINE, Seeker
from service.botkit.terms import ANYONE, KINDS, MOST_MATCHES, NOBODY, Terms
from service.botkit.tournaments import Entry

SILENCE = 60  # seconds; a feed sends a heartbeat more often than this
THIS_MACHINE = "http://127.0.0.1:8000"
PLAYER_ID = re.compile("p?[0-9a-f]{16}")
RULES = ("accept", "game", "min_turn_seconds", "max_turn_seconds", "rated", "max_matches")


class Who(click.ParamType[str]):
    """A player's id, or one of some words."""

    name = "who"

    def __init__(self, *words: str) -> None:
        self._words = words

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        word = _typed(value).lower()
        if word not in self._words and not PLAYER_ID.fullmatch(word):
            self.fail(f"Give {', '.join(self._words)} or a player's id.", param, ctx)
        return word


@click.command()
@click.argument("bot")
@click.option("--url", help=f"The server.  [default: {THIS_MACHINE}]")
@click.option(
    "--token",
    envvar="POTAGER_TOKEN",
    show_envvar=True,
    help="A player's. Without it the bot has a player of its own, made on first use.",
)
@click.option("--name", help="Of its own player.  [default: the class or the level]")
@click.option("--token-file", type=Path, metavar="FILE", help="Where its own token is kept.")
@click.option(
    "--passphrase",
    envvar="POTAGER_PASSPHRASE",
    show_envvar=True,
    help="If the server asks new players for one.",
)
@click.option("--match", metavar="ID", help="Join this match if need be, play it, and stop.")
@click.option("--invite", help="The invite to that match.")
@click.option("--tournament", metavar="LINK", help="Enter the tournament with this link or id.")
@click.option(
    "--accept",
    type=Who(*KINDS),
    multiple=True,
    help="Whose challenges to accept: anyone (default), people, programs, nobody or an id.",
)
@click.option(
    "--game",
    type=click.Choice(list(GAMES), case_sensitive=False),
    multiple=True,
    help="Accept and make challenges only in this game.",
)
@click.option("--min-turn-seconds", type=click.IntRange(1), help="Decline a shorter clock.")
@click.option("--max-turn-seconds", type=click.IntRange(1), help="Decline a longer one, or none.")
@click.option("--rated/--friendly", default=None, help="Accept and make only such challenges.")
@click.option(
    "--max-matches",
    type=click.IntRange(1),
    default=MOST_MATCHES,
    show_default=True,
    help="Decline while so many are under way.",
)
@click.option(
    "--challenge",
    type=Who(ONLINE, *LEVELS),
    multiple=True,
    help="Whom to challenge: online (any program that is), one of our levels, or an id.",
)
@click.option("--times", type=click.IntRange(1), help="How many such matches.  [default: 1]")
def command(bot: str, **flags: Any) -> None:
    """Let a bot play on a server: all of its seats, and the challenges that it accepts.

    BOT is easy, normal, hard, random or FILE.py:Class. --accept, --game and --challenge may be
    repeated.
    """
    _check_together(flags)
    entry = _entry(flags["tournament"])
    api, make, games = _api(flags["url"], entry), loading.maker(bot), _games_to_offer(flags)
    logging.basicConfig(format="%(message)s")
    logging.getLogger("service.botkit").setLevel(logging.INFO)
    with httpx.Client(base_url=api, timeout=SILENCE) as http:
        try:
            me = _sign_in(http, bot, flags, entry)
            if flags["match"]:
                Remote(http, make).play(_typed(flags["match"]), flags["invite"])
                return
            if entry:
                persist(partial(entry.submit, http), Event())
                click.echo(f"Entered tournament {entry.id}.", err=True)
            # A person who lends a bot their token still answers their own challenges.
            terms = _terms(flags) if me["program"] or _given(*RULES) else None
            click.echo("Playing this player's matches as they come (Ctrl-C stops it).", err=True)
            Remote(http, make, terms, _seeker(me["id"], games, flags)).play_all()
        except Refused as reason:
            raise click.ClickException(str(reason)) from None


def _given(*names: str) -> list[str]:
    """Those of these flags that are on the command line."""
    source = click.get_current_context().get_parameter_source
    given = (name for name in names if source(name) == ParameterSource.COMMANDLINE)
    return ["--" + name.replace("_", "-") for name in given]


def _check_together(flags: dict[str, Any]) -> None:
    if flags["invite"] and not flags["match"]:
        raise click.UsageError("--invite needs --match.")
    if flags["times"] and not flags["challenge"]:
        raise click.UsageError("--times needs --challenge.")
    if flags["match"] and (others := _given(*RULES, "challenge", "tournament")):
        raise click.UsageError(f"--match plays one match and stops, so it takes no {others[0]}.")
    if flags["token"] is not None and (others := _given("name", "token_file")):
        raise click.UsageError(f"{others[0]} is for the bot's own player, but a token is given.")
    if NOBODY in flags["accept"] and len(set(flags["accept"])) > 1:
        raise click.UsageError("--accept nobody goes with no other --accept.")
    shortest, longest = flags["min_turn_seconds"], flags["max_turn_seconds"]
    if shortest and longest and shortest > longest:
        raise click.UsageError("--min-turn-seconds is more than --max-turn-seconds.")


def _sign_in(
    http: httpx.Client, bot: str, flags: dict[str, Any], entry: Entry | None
) -> dict[str, Any]:
    """Gives `http` a token, and says whose it is."""
    token, file, server = flags["token"], None, str(http.base_url)
    if token is None:
        name = _typed(flags["name"] or bot.rpartition(":")[2])
        file = flags["token_file"] or identity.default_file(server, name)
        token = identity.token(
            file, server, partial(_new_player, http, name, _way_in(flags, entry))
        )
    if not (_typed(token).isascii() and _typed(token).isprintable() and _typed(token)):
        raise click.BadParameter("This is not a token.", param_hint=str(file or "--token"))
    http.headers["Authorization"] = f"Bearer {_typed(token)}"
    try:
        me = persist(lambda: call(http, "GET", "/me"), Event())
    except Refused as reason:
        if file and reason.status == httpx.codes.UNAUTHORIZED:
            raise Refused(f"{reason} To start again as a new player, delete {file}.") from None
        raise
    kept = f" Its token is in {file}." if file else ""
    click.echo(f"Playing as {me['name']}, whose id is {me['id']}.{kept}", err=True)
    return me


def _way_in(flags: dict[str, Any], entry: Entry | None) -> dict[str, str]:
    """What a server for friends only asks of a new player."""
    given = {"passphrase": flags["passphrase"]} if flags["passphrase"] else {}
    if flags["invite"]:
        given["invite_link"] = f"/m/{_typed(flags['match'])}#invite={_typed(flags['invite'])}"
    elif entry and entry.invite:
        given["invite_link"] = f"/t/{entry.id}#invite={entry.invite}"
    return given


def _new_player(http: httpx.Client, name: str, way_in: dict[str, str]) -> str:
    body = {"name": name, "program": True} | way_in
    try:
        return str(persist(lambda: call(http, "POST", "/players", json=body), Event())["token"])
    except Refused as reason:
        if reason.status == httpx.codes.FORBIDDEN:
            raise Refused(f"{reason} Give it in POTAGER_PASSPHRASE or --passphrase.") from None
        raise


def _terms(flags: dict[str, Any]) -> Terms:
    return Terms(
        challengers=flags["accept"] or (ANYONE,),
        games=flags["game"],
        min_turn_seconds=flags["min_turn_seconds"],
        max_turn_seconds=flags["max_turn_seconds"],
        rated=flags["rated"],
        most_matches=flags["max_matches"],
    )


def _games_to_offer(flags: dict[str, Any]) -> tuple[str, ...]:
    levels = set(flags["challenge"]).intersection(LEVELS)
    games = tuple(game for game in flags["game"] or GAMES if levels.issubset(KITS[game].levels))
    if not games:
        raise click.BadParameter("The game has no bot of that level.", param_hint="--challenge")
    return games


def _seeker(me: str, games: tuple[str, ...], flags: dict[str, Any]) -> Seeker | None:
    if not (rivals := flags["challenge"]):
        return None
    if me in rivals:
        raise click.BadParameter("That is the bot's own id.", param_hint="--challenge")
    return Seeker(me, rivals, games, flags["times"] or 1, rated=flags["rated"] is not False)


def _entry(link: str | None) -> Entry | None:
    entry = None if link is None else Entry.parse(_typed(link))
    if link is not None and not entry:
        raise click.BadParameter("Give its link, such as /t/ID#invite=…", param_hint="--tournament")
    return entry


def _typed(text: str) -> str:
    return unicodedata.normalize("NFKC", text).strip()


def _api(url: str | None, entry: Entry | None) -> httpx.URL:
    """A link never chooses the server, since whoever sent it would be sent the token."""
    if url is None and entry and entry.site not in (None, THIS_MACHINE):
        raise click.UsageError(f"To play on that link's server, add --url {entry.site}")
    with suppress(httpx.InvalidURL):
        site = _typed(THIS_MACHINE if url is None else url).rstrip("/").removesuffix("/api/v1")
        if (api := httpx.URL(site + "/api/v1")).scheme in ("http", "https") and api.host:
            return api
    raise click.BadParameter(
        "Give an address that starts with http:// or https://.", param_hint="--url"
    )
