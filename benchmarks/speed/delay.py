"""A proxy on loopback that stands for a distant network.

Chromium's own throttling holds back only the start of a response, so a feed would seem instant.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Thread


@contextmanager
def delayed(target: int, round_trip: float) -> Iterator[int]:
    """Its port. A new connection takes a round trip too, as in TCP. Bandwidth has no limit."""
    loop = asyncio.new_event_loop()

    async def relay(source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        with suppress(OSError):
            while data := await source.read(1 << 16):
                loop.call_later(round_trip / 2, sink.write, data)
        loop.call_later(round_trip / 2, sink.close)

    async def connect(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        await asyncio.sleep(round_trip)
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", target)
        await asyncio.gather(relay(reader, far_writer), relay(far_reader, writer))

    server = loop.run_until_complete(asyncio.start_server(connect, "127.0.0.1", 0))
    Thread(target=loop.run_forever, daemon=True).start()
    try:
        yield server.sockets[0].getsockname()[1]
    finally:
        loop.call_soon_threadsafe(server.close)
