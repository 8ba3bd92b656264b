"""A notice in words, from nothing that the whole table does not know."""

from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from time import time
from typing import NamedTuple

from babel.dates import format_timedelta
from babel.lists import format_list

from games.catalog import GAMES
from games.contract import Json, Seat
from games.match import ABANDONED, OPEN, TIMED_OUT
from games.places import is_draw
from service.notices.notice import Notice
from service.store.subscriptions import (
    CHALLENGE_DECLINED,
    CHALLENGE_LAPSED,
    CHALLENGED,
    MATCH_OVER,
    REMATCH_OFFERED,
    STOOD_IN,
    TIME_IS_SHORT,
    TOURNAMENT_OVER,
    TOURNAMENT_PAUSED,
    YOUR_TURN,
)
from service.validation.language import translate


class Words(NamedTuple):
    title: str  # holds nobody's name, so it is safe in a header
    text: str


def translator(language: str) -> Callable[..., str]:
    return lambda text, **params: translate(text, language, **params)


def words(notice: Notice, language: str, quote: Callable[[str], str] = str) -> Words:
    """`quote` makes a person's name harmless in the channel's markup."""
    _ = translator(language)
    game = _(GAMES[notice.view["game"]].title)
    titles = {
        YOUR_TURN: _("Your turn in %(game)s", game=game),
        TIME_IS_SHORT: _("Time is short in %(game)s", game=game),
        MATCH_OVER: _("Your match of %(game)s is over", game=game),
        STOOD_IN: _("A bot has taken your seat in %(game)s", game=game),
        REMATCH_OFFERED: _("A rematch of %(game)s is offered", game=game),
        CHALLENGED: _("You are challenged to %(game)s", game=game),
        CHALLENGE_DECLINED: _("Your challenge to %(game)s was declined", game=game),
        CHALLENGE_LAPSED: _("Your challenge to %(game)s has lapsed", game=game),
        TOURNAMENT_PAUSED: _("You are paused in a tournament of %(game)s", game=game),
        TOURNAMENT_OVER: _("Your tournament of %(game)s is over", game=game),
    }
    if notice.challenge:
        lines = _challenge_lines(notice, notice.challenge, language, quote)
    elif notice.tournament:
        lines = _tournament_lines(notice, notice.tournament, language, quote)
    else:
        lines = _lines(notice, language, quote)
    return Words(titles[notice.kind], "\n".join(lines))


def _tournament_lines(
    notice: Notice, tournament: Json, language: str, quote: Callable[[str], str]
) -> Iterator[str]:
    _, facts = translator(language), tournament | {"name": quote(tournament["name"])}
    if notice.kind == TOURNAMENT_OVER:
        yield _("Your place in %(name)s: %(place)s of %(entrants)s.", **facts)
    elif notice.kind == TOURNAMENT_PAUSED:
        yield _("You missed a whole match in %(name)s. To be paired again, come back in.", **facts)
    else:
        yield _("Round %(round)s of the tournament %(name)s.", **facts)
        yield from _lines(notice, language, quote)


def _challenge_lines(
    notice: Notice, challenge: Json, language: str, quote: Callable[[str], str]
) -> Iterator[str]:
    _ = translator(language)
    names = [
        _called(quote(each["name"]), each["program"], language) for each in challenge["players"]
    ]
    who = format_list(names or [_("an anonymous player")], locale=_locale(language))
    if notice.kind == CHALLENGED:
        yield _("%(who)s would like to play with you.", who=who)
        yield _("Your seat is kept until %(at)s.", at=_utc(challenge["lapses_at"]))
        return
    if notice.kind == CHALLENGE_DECLINED:
        yield _("%(who)s declined.", who=who)
    else:
        yield _("%(who)s did not answer in time.", who=who)
    if notice.view["status"] == OPEN:
        yield _("The table is still open. You can invite someone else, or seat a bot.")


def _lines(notice: Notice, language: str, quote: Callable[[str], str]) -> Iterator[str]:
    _, view, reader = translator(language), notice.view, notice.view["seat"]
    sitters, places = view["players"], view["places"]

    def name(seat: Seat) -> str:
        if sitters[seat]["bot"]:
            return _("a bot")
        given = sitters[seat]["name"]
        return _called(given and quote(given), sitters[seat].get("program", False), language)

    def listed(seats: list[Seat]) -> str:
        return format_list([name(seat) for seat in seats], locale=_locale(language))

    if others := [seat for seat, each in enumerate(sitters) if each["taken"] and seat != reader]:
        yield _("For %(name)s, playing with %(others)s.", name=name(reader), others=listed(others))
    if sitters[reader]["stand_in"] == TIMED_OUT and notice.kind != REMATCH_OFFERED:
        yield _("The table waited too long for your move, so a bot stood in for you.")

    if notice.kind == REMATCH_OFFERED:
        yield _("%(names)s would like to play again.", names=listed(notice.offered_by))
    if places:
        yield _result(places, reader, language)
        if places[reader] > 1:
            first = [seat for seat, place in enumerate(places) if place == 1]
            yield _("Won by %(names)s.", names=listed(first))
    elif view["status"] == ABANDONED:
        yield _("The match was abandoned.")
    elif notice.kind == STOOD_IN:
        yield _("You can take your seat back until the match ends.")
    elif notice.move_by and (view["deadline"] or notice.kind == TIME_IS_SHORT):
        yield _warning(notice.move_by, bool(view["deadline"]), language)


def _called(name: str | None, program: bool, language: str) -> str:
    _ = translator(language)
    name = name or _("an anonymous player")
    return _("%(name)s (program)", name=name) if program else name


def _result(places: list[int], seat: Seat, language: str) -> str:
    """As `static/js/places.js` tells it on the pages."""
    _, own = translator(language), places[seat]
    shared = places.count(own) > 1
    if is_draw(places):
        return _("The match was drawn.")
    if own == 1:
        return _("You shared first place!") if shared else _("You won!")
    if set(places) == {1, own}:
        return _("You lost.")
    place = {2: _("2nd"), 3: _("3rd")}.get(own, _("%(place)sth", place=own))
    if shared:
        return _("You shared %(place)s place of %(seats)s.", place=place, seats=len(places))
    return _("You came %(place)s of %(seats)s.", place=place, seats=len(places))


def _warning(move_by: float, on_a_clock: bool, language: str) -> str:
    _, at = translator(language), _utc(move_by)
    if not on_a_clock:
        return _("From %(at)s, the others may have a bot stand in for you.", at=at)
    left = format_timedelta(max(0, round(move_by - time())), threshold=2, locale=_locale(language))
    return _("A bot stands in for you in %(left)s (%(at)s).", left=left, at=at)


def _utc(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment, UTC):%Y-%m-%d %H:%M} UTC"


def _locale(language: str) -> str:
    return language.replace("-", "_")
