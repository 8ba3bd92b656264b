"""What organisers and entrants do."""

import hmac
from dataclasses import asdict
from functools import partial
from time import monotonic

from bots.catalog import KITS
from games.contract import Refusal
from games.match import PLAYING
from projections import directory
from service.people import sanctions
from service.people.blocks import kept_apart
from service.play import offloading
from service.store.limits import BOT_MATCHES, Rate
from service.store.matches import new_id, new_seed
from service.store.potager import Potager
from service.store.tournaments import Command, Loaded
from service.validation.problems import NoSuchTournament, Problem, invalid
from tournaments import commands
from tournaments.tournament import Created, Terms, Tournament

NEW_TOURNAMENTS = Rate("tournaments", 20, 3600)  # a player
CHANGES = Rate("tournament-changes", 300, 600)  # a player: each adds to a log
MOST_GOING_ON = 10  # that one player organises
MOST_BOTS = commands.MOST_ENTRANTS  # in all of those


def create(app: Potager, player: str, name: str, terms: Terms) -> Loaded:
    sanctions.refuse_muted(app, player)
    if app.limits.enabled and len(_organised(app, player)) >= MOST_GOING_ON:
        raise _too_many("You have too many tournaments going on. End one first.")
    app.limits.spend(NEW_TOURNAMENTS, player)
    return app.tournaments.create(new_id(), name, Created(asdict(terms), player, new_seed()))


def _organised(app: Potager, player: str) -> list[Tournament]:
    own = (loaded.state for loaded in app.tournaments.listed(player))
    return [each for each in own if each.organiser == player and not each.has_ended]


def _too_many(detail: str) -> Problem:
    return Problem(429, "too_many_matches", detail, retry_after=60)


def open_tournament(app: Potager, id: str, player: str | None) -> Loaded:
    loaded = app.tournaments.load(id)
    if loaded.state.terms.visibility == "private" and not loaded.state.includes(player):
        raise NoSuchTournament()
    return loaded


def invite(tournament: Tournament) -> str:
    return commands.secret(tournament, "invite")


def is_invite(tournament: Tournament, given: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), invite(tournament).encode())


def join(app: Potager, id: str, player: str, given: str) -> Loaded:
    tournament = app.tournaments.load(id).state
    is_invited = is_invite(tournament, given)
    if not (is_invited or tournament.includes(player) or tournament.terms.visibility == "public"):
        open_tournament(app, id, player)
        raise Problem(403, "invite_needed", "You need this tournament's invite to join it.")
    if kept_apart(app, player, [tournament.organiser]):
        raise Problem(409, "not_now", "You cannot enter this tournament.")
    app.tournaments.list_in(id, player)
    return _run(app, id, player, partial(commands.join, player=player))


def withdraw(app: Potager, id: str, player: str) -> Loaded:
    open_tournament(app, id, player)
    return _run(app, id, player, partial(commands.withdraw, player=player))


def add_bots(app: Potager, id: str, player: str, level: str, count: int) -> Loaded:
    game = _as_organiser(app, id, player).terms.game
    if level not in KITS[game].levels:
        raise invalid("level", "This game has no bot of that level.")
    if app.limits.enabled:
        held = (each.entrants.values() for each in _organised(app, player))
        if count + sum(bool(entrant.bot) for each in held for entrant in each) > MOST_BOTS:
            raise _too_many("Your tournaments have too many bots already.")
    app.limits.leave_room(directory.bots_only(), BOT_MATCHES)
    return _run(app, id, player, partial(commands.add_bots, level=level, count=count))


def remove(app: Potager, id: str, player: str, entrant: str) -> Loaded:
    _as_organiser(app, id, player)
    return _run(app, id, player, partial(commands.remove, entrant=entrant))


def start(app: Potager, id: str, player: str) -> Loaded:
    """A worker pairs the round. This waits a while for it, so that the answer has the tables."""
    _as_organiser(app, id, player)
    loaded, until = _run(app, id, player, commands.start), monotonic() + offloading.WAIT_SECONDS
    while _awaits_tables(loaded.state) and monotonic() < until:
        offloading.pause()
        loaded = app.tournaments.load(id)
    return loaded


def _awaits_tables(tournament: Tournament) -> bool:
    return tournament.status == PLAYING and not any(round.is_set for round in tournament.rounds)


def end(app: Potager, id: str, player: str) -> Loaded:
    _as_organiser(app, id, player)
    return _run(app, id, player, commands.end)


def _as_organiser(app: Potager, id: str, player: str) -> Tournament:
    tournament = open_tournament(app, id, player).state
    if tournament.organiser != player:
        raise Problem(403, "not_creator", "Only the tournament's organiser can do that.")
    return tournament


def _run(app: Potager, id: str, player: str, command: Command) -> Loaded:
    app.limits.spend(CHANGES, player)
    try:
        return app.tournaments.run(id, command)
    except Refusal as refusal:
        raise Problem(409, "not_now", str(refusal)) from None
