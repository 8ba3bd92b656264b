"""A bot that plays over the HTTP API. All that it needs to resume is on the server.

One thread reads the player's feed and notes what is to be done. The caller's thread does it, a
move at a time, so one connection serves any number of matches and a bot need not be thread-safe.
"""

import logging
from collections import Counter
from collections.abc import Callable
from threading import Event, Thread

import httpx

from bots.contract import Bot
from games.contract import Json
from service.botkit import client
from service.botkit.agenda import Agenda, Job
from service.botkit.client import PASSING, Refused, call, match_path
from service.botkit.seat import RemoteSeat, in_play
from service.botkit.seeking import Seeker
from service.botkit.terms import Terms
from service.settings import CannotStart

LOOK, ANSWER, SEEK = "look", "answer", "seek"
JOBS = {"turn": LOOK, "stood_in": LOOK, "ended": LOOK, "challenge": ANSWER}  # by message
STOP_SECONDS = 0.25  # how soon it notices that it has been stopped

logger = logging.getLogger(__name__)


class Remote:
    """Without `terms` it leaves challenges for someone else to answer."""

    def __init__(
        self,
        http: httpx.Client,
        make: Callable[[str], Bot],
        terms: Terms | None = None,
        seeker: Seeker | None = None,
    ) -> None:
        self.http, self.make, self._terms, self._seeker = http, make, terms, seeker
        self.stop = Event()
        self._agenda = Agenda()
        self._seats: dict[str, RemoteSeat] = {}
        self._failures: Counter[Job] = Counter()  # in a row
        self._only: str | None = None  # the one match to play
        self._last_view: Json = {}
        self._fatal: Exception | None = None

    def play_all(self) -> None:
        """Play every match in which the token has a seat, new ones too, until stopped."""
        if self._seeker:
            self._agenda.add(Job(SEEK))
        self._run()

    def play(self, id: str, invite: str | None = None) -> Json:
        """Take a seat, unless the token has one, and play to the end. Returns the last view."""
        self._only = client.persist(lambda: self._seated(match_path(id), invite), self.stop)["id"]
        self._run()
        return self._last_view

    def _seated(self, path: str, invite: str | None) -> Json:
        view = {"seat": None} if invite else call(self.http, "GET", path)
        if view["seat"] is None:
            body = {"invite": invite} if invite else {}
            return call(self.http, "POST", f"{path}/join", json=body)
        return view

    def _run(self) -> None:
        Thread(target=self._listen, daemon=True).start()
        try:
            while not self.stop.is_set():
                if job := self._agenda.take(STOP_SECONDS):
                    self._attempt(job)
        finally:
            self.stop.set()
        if self._fatal:
            raise self._fatal

    def _listen(self) -> None:
        failures = 0
        # Of one match it must also hear that it has been resigned or left from elsewhere.
        more = "stood_in,heartbeat,waiting" if self._only else "stood_in,heartbeat"
        while not self.stop.is_set():
            pause: float = 1
            try:
                for n, message in enumerate(
                    client.messages(self.http, "/me/feed", **{"with": more})
                ):
                    if self.stop.is_set():
                        return
                    if n == 0:
                        failures = 0
                        self._look_for_missed_ends()
                    self._hear(message)
            except PASSING as error:
                pause = 0 if self.stop.is_set() else client.pause_after(error, failures)
                failures += 1
            except Exception as error:
                self._fatal = error
                self.stop.set()
            self.stop.wait(pause)

    def _look_for_missed_ends(self) -> None:
        """A feed repeats what is waiting, but not the end of a match while it was closed."""
        for id in filter(None, [self._only, *self._seats]):
            self._agenda.add(Job(LOOK, id))

    def _hear(self, message: Json) -> None:
        if self._only:
            if message.get("match") == self._only:
                self._agenda.add(Job(LOOK, self._only))
        elif kind := JOBS.get(message["type"]):
            self._agenda.add(Job(kind, message["match"]))

    def _attempt(self, job: Job) -> None:
        """A job that fails waits on the agenda, so that it holds up no other."""
        try:
            {LOOK: self._look, ANSWER: self._answer, SEEK: self._seek}[job.kind](job.match)
        except PASSING as error:
            self._agenda.add(job, client.pause_after(error, self._failures[job]))
            self._failures[job] += 1
            return
        except (Refused, CannotStart) as reason:
            if self._only or job.kind == SEEK:
                raise
            logger.error("Match %s: %s", job.match, reason)
            self._seats.pop(job.match, None)
        del self._failures[job]

    def _look(self, id: str) -> None:
        view = self._last_view = call(self.http, "GET", match_path(id))
        if in_play(view):
            if id not in self._seats:
                self._seats[id] = RemoteSeat(self.http, id, self.make(view["game"]))
                logger.info("Match %s: playing %s in seat %s.", id, view["game"], view["seat"])
            self._seats[id].step(view)
            return
        if self._seats.pop(id, None) or self._only:
            logger.info("Match %s: %s, with scores %s.", id, _outcome(view), view["scores"])
        if self._only:
            self.stop.set()
        elif self._seeker and self._seeker.match == id:
            self._agenda.add(Job(SEEK))

    def _answer(self, id: str) -> None:
        if not self._terms:
            return
        waiting = call(self.http, "GET", "/me/challenges")["matches"]
        if not (challenge := next((each for each in waiting if each["id"] == id), None)):
            return  # withdrawn, or answered by a request whose reply was lost
        playing = sum(map(in_play, call(self.http, "GET", "/me/matches")["matches"]))
        objection = self._terms.objection(challenge, playing)
        answer = "decline" if objection else "join"
        call(self.http, "POST", f"{match_path(id)}/{answer}", json={})
        logger.info("Match %s: %s.", id, f"declined, as {objection}" if objection else "accepted")

    def _seek(self, _: str) -> None:
        if self._seeker and (again := self._seeker.step(self.http)) is not None:
            self._agenda.add(Job(SEEK), again)


def _outcome(view: Json) -> str:
    won = view["places"] and view["seat"] is not None and view["places"][view["seat"]] == 1
    return "won" if won else "did not win"
