"""A proxy that stands for the network to a Redis. It can go silent, or lose a write's answer."""

import socket
from contextlib import contextmanager, suppress
from select import select
from threading import Event, Thread


class Link:
    def __init__(self, target, prepare=lambda: None):
        """`target` is a Unix socket's path or a loopback port. `prepare` precedes a connection."""
        self._target, self._prepare = target, prepare
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self.after, self.cuts = None, 0  # cut after each request that holds these bytes
        self._up = Event()
        self._up.set()
        Thread(target=self._accept, daemon=True).start()

    def close(self):
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    @contextmanager
    def partitioned(self):
        """Nothing passes and nothing is closed. What was sent arrives afterwards, as in TCP."""
        self._up.clear()
        try:
            yield
        finally:
            self._up.set()

    def _accept(self):
        with suppress(OSError):
            while True:
                Thread(target=self._relay, args=self._listener.accept()[:1], daemon=True).start()

    def _connect(self):
        self._up.wait()
        self._prepare()
        if isinstance(self._target, int):
            return _undelayed(socket.create_connection(("127.0.0.1", self._target)))
        redis = socket.socket(socket.AF_UNIX)
        try:
            redis.connect(self._target)
        except OSError:
            redis.close()
            raise
        return redis

    def _relay(self, client):
        with suppress(OSError), _undelayed(client), self._connect() as redis:
            while True:
                source = select([client, redis], [], [])[0][0]
                self._up.wait()
                if not (data := source.recv(1 << 16)):
                    return
                (redis if source is client else client).sendall(data)
                after = self.after
                if source is client and after and after in data and b"EVALSHA" in data:
                    redis.recv(1)  # the write is done, and its author will never know
                    self.cuts += 1
                    return


def _undelayed(connection):
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return connection
