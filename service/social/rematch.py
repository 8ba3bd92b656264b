"""Playing again. The new match is made only once every person at the old table has agreed."""

from time import time

from events.outbox import Marker
from games import commands
from games.commands import Plan
from games.contract import Events, Json, Seat
from games.match import Match
from projections.history import History
from projections.programs import is_program
from service.people import blocks
from service.play import access, seating, views
from service.store.limits import NEW_MATCHES, SEAT_CHANGES
from service.store.matches import new_seed
from service.store.potager import Potager
from service.store.rematches import NO, YES
from service.store.subscriptions import REMATCH_OFFERED
from service.validation.problems import NoSuchMatch, Problem


def show(app: Potager, id: str, player: str) -> Json:
    return shown(app, access.open_as_seated(app, id, player))


def agree(app: Potager, id: str, player: str) -> Json:
    old = access.open_as_seated(app, id, player)
    if (offer := shown(app, old))["match"]:
        return offer
    if not offer["possible"]:
        raise Problem(409, "not_now", "A rematch needs a match that is over, and all its people.")
    seating.leave_room(app, player)
    app.limits.spend(NEW_MATCHES, player)
    # Before the answer, so that no crash loses it. It is dropped for those who answer in time.
    notice_at = time() + max(app.settings.notice_delay, 2)
    app.outbox.add(Marker(id, "notice", REMATCH_OFFERED), notice_at)
    offer = _answer(app, old, player, YES)
    for other in set(_people(old.match).values()) - {player}:
        app.rematches.offer_to(other, id)
    return offer


def decline(app: Potager, id: str, player: str) -> Json:
    app.limits.spend(SEAT_CHANGES, player)
    offer = _answer(app, access.open_as_seated(app, id, player), player, NO)
    if offer["match"]:
        raise Problem(409, "not_now", "The rematch has already begun.")
    return offer


def awaiting(app: Potager, player: str) -> list[Json]:
    """The offers that the player has yet to answer."""
    offers = []
    for id in app.rematches.offered_to(player):
        try:
            old = app.matches.load(id)
        except NoSuchMatch:  # its game has been removed
            continue
        offer = shown(app, old)
        asked = old.match.seat_of(player) in offer["waiting_for"]
        if asked and offer["agreed"] and offer["possible"]:
            offers.append(offer)
    return offers


def begin(app: Potager, old: Match, id: str) -> None:
    """Make the agreed match, with the seats rotated, unless it has been made."""
    order = [*range(1, len(old.sitters)), 0]
    seats = [f"bot:{bot}" if (bot := old.sitters[was].bot) else "open" for was in order]
    people = {seat: old.players[was] for seat, was in enumerate(order) if old.players[was]}
    plan = Plan(
        old.game_id,
        seats,
        old.options,
        old.visibility,
        old.turn_seconds,
        starter=commands.first_to_play(old),  # which the next player round has moved into
        rated=old.rated or old.from_position,
    )

    def command(match: Match) -> Events:
        yield from commands.create(match, plan, people[min(people)], new_seed())
        for seat, player in people.items():
            yield from commands.join(match, player, seat)

    app.matches.create_once(id, command)


def _people(match: Match) -> dict[Seat, str]:
    return {seat: player for seat, player in enumerate(match.players) if player}


def _answer(app: Potager, old: History, player: str, answer: str) -> Json:
    app.rematches.answer(old.id, player, answer, len(_people(old.match)))
    return shown(app, old)


def shown(app: Potager, old: History) -> Json:
    match, people = old.match, _people(old.match)
    answers, new_match = app.rematches.get(old.id)
    names = app.players.names(people.values())
    is_removed = bool(new_match and app.log.removed([new_match]))
    if is_removed:
        answers, new_match = {}, None
    elif new_match:
        begin(app, match, new_match)  # its task may not have run yet, and the id must lead there

    def who_said(answer: str | None) -> list[Seat]:
        return [seat for seat, player in people.items() if answers.get(player) == answer]

    all_here = match.ended and match.round > 0 and len(names) == len(people)
    may_meet = all_here and not is_removed and not app.sanctions.banned(names)
    return {
        "of": old.id,
        "game": match.game_id,
        "names": [names.get(player or "") for player in match.players],
        "programs": [is_program(player) for player in match.players],
        "numbered": views.unclear_seats(match.players, names),
        "possible": may_meet and blocks.can_share_a_table(app, match.players),
        "agreed": who_said(YES),
        "declined": who_said(NO),
        "waiting_for": who_said(None),
        "match": new_match,
    }
