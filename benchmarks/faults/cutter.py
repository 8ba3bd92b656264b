"""A proxy in front of the store, which can lose the answer to a write."""

import socket
from contextlib import suppress
from select import select
from threading import Thread


class Cutter:
    def __init__(self, path):
        self._path, self._listener = path, socket.create_server(("127.0.0.1", 0))
        self.url = f"redis://127.0.0.1:{self._listener.getsockname()[1]}"
        self.after, self.cuts = None, 0  # cut after each request that holds these bytes
        Thread(target=self._accept, daemon=True).start()

    def close(self):
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                Thread(target=self._relay, args=self._listener.accept()[:1], daemon=True).start()

    def _relay(self, client):
        with client, socket.socket(socket.AF_UNIX) as store, suppress(OSError):
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            store.connect(self._path)
            while True:
                source = select([client, store], [], [])[0][0]
                if not (data := source.recv(1 << 16)):
                    return
                (store if source is client else client).sendall(data)
                after = self.after
                if source is client and after and after in data and b"EVALSHA" in data:
                    store.recv(1)  # the write is done, and its author will never know
                    self.cuts += 1
                    return
