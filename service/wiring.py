"""How the parts fit together. Every process builds one Potager, and use cases are given it."""

from functools import partial

from redis import Redis

from bots.catalog import KITS
from events.log import Log
from events.outbox import Outbox
from games.catalog import GAMES
from projections.directory import Directory
from projections.ladder import fixed_ratings
from projections.ratings import Ratings
from service.play import due
from service.settings import Settings
from service.store.addresses import Addresses
from service.store.audit import Audit
from service.store.blocks import Blocks
from service.store.chats import Chats
from service.store.choices import Choices
from service.store.clocks import Clocks
from service.store.connection import connect
from service.store.deliveries import Deliveries
from service.store.feeds import OpenFeeds
from service.store.import_times import ImportTimes
from service.store.limits import Limits
from service.store.links import Links
from service.store.lobby import Lobby
from service.store.marks import Marks
from service.store.matches import Matches
from service.store.pacer import Pacer
from service.store.players import Players
from service.store.potager import Potager
from service.store.preferences import Preferences
from service.store.presence import Presence
from service.store.recovery_codes import RecoveryCodes
from service.store.register import Register
from service.store.rematches import Rematches
from service.store.replies import Replies
from service.store.reports import Reports
from service.store.results import Results
from service.store.reviews import Reviews
from service.store.sanctions import Sanctions
from service.store.served_at import ServedAt
from service.store.shares import Shares
from service.store.signing_keys import SigningKeys
from service.store.subscriptions import Subscriptions
from service.store.tournaments import Tournaments


def build(settings: Settings, redis: Redis | None = None) -> Potager:
    redis, replicas = redis or connect(settings), settings.replicas
    log, directory = Log(redis, replicas), Directory(redis)
    pacer, work_due = Pacer(), partial(due.work, settings=settings)
    return Potager(
        settings=settings,
        redis=redis,
        pacer=pacer,
        log=log,
        outbox=Outbox(redis, replicas),
        matches=Matches(log, directory, work_due, pacer, settings.match_cache_mb * 2**20),
        tournaments=Tournaments(redis, replicas),
        directory=directory,
        ratings={game: Ratings(redis, game) for game in GAMES},
        ladders={
            id: Ratings(redis, f"{id}:programs", fixed_ratings(KITS[id].marks)) for id in GAMES
        },
        players=Players(redis, replicas),
        addresses=Addresses(redis, replicas),
        links=Links(redis, replicas),
        recovery_codes=RecoveryCodes(redis, replicas),
        preferences=Preferences(redis, replicas),
        subscriptions=Subscriptions(redis, replicas),
        deliveries=Deliveries(redis),
        blocks=Blocks(redis, replicas),
        audit=Audit(redis, replicas),
        import_times=ImportTimes(redis, replicas),
        register=Register(redis),
        reports=Reports(redis, replicas),
        sanctions=Sanctions(redis, replicas),
        served_at=ServedAt(redis),
        lobby=Lobby(redis, replicas),
        chats=Chats(redis, replicas),
        rematches=Rematches(redis, replicas),
        marks=Marks(redis, replicas),
        reviews=Reviews(redis),
        results=Results(redis),
        replies=Replies(redis, replicas),
        choices=Choices(redis),
        clocks=Clocks(redis),
        limits=Limits(redis, directory, settings.rate_limits),
        shares=Shares(redis),
        feeds=OpenFeeds(redis, settings.rate_limits),
        presence=Presence(redis),
        signing_keys=SigningKeys(redis, replicas),
    )
