"""All that a use case is given. `service/wiring.py` builds it."""

from collections.abc import Mapping
from dataclasses import dataclass

from redis import Redis

from events.log import Log
from events.outbox import Outbox
from projections.directory import Directory
from projections.ratings import Ratings
from service.settings import Settings
from service.store.addresses import Addresses
from service.store.audit import Audit
from service.store.blocks import Blocks
from service.store.chats import Chats
from service.store.choices import Choices
from service.store.clocks import Clocks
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


@dataclass(frozen=True)
class Potager:
    settings: Settings
    redis: Redis  # for operations and for listening to channels, not for use cases
    pacer: Pacer

    # The log, and what follows from it.
    log: Log
    outbox: Outbox
    matches: Matches
    tournaments: Tournaments
    directory: Directory
    ratings: Mapping[str, Ratings]  # by game
    ladders: Mapping[str, Ratings]  # the same for programs

    # State outside the log.
    players: Players
    addresses: Addresses
    links: Links
    recovery_codes: RecoveryCodes
    preferences: Preferences
    subscriptions: Subscriptions
    deliveries: Deliveries
    blocks: Blocks
    audit: Audit
    import_times: ImportTimes
    register: Register
    reports: Reports
    sanctions: Sanctions
    served_at: ServedAt
    lobby: Lobby
    chats: Chats
    rematches: Rematches
    marks: Marks
    reviews: Reviews
    results: Results
    replies: Replies
    choices: Choices
    clocks: Clocks
    limits: Limits
    shares: Shares
    feeds: OpenFeeds
    presence: Presence
    signing_keys: SigningKeys
