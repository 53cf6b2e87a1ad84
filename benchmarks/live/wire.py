"""Sockets that note what arrives and when. Both sides of the benchmark are timed with them."""

import asyncio
import time
from collections.abc import Sequence
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

PATIENCE = 120


class Watcher:
    """One screen: the newest revision that it has, and what it took to get there."""

    def __init__(self) -> None:
        self.revision = -1
        self.arrived_at = 0.0
        self.messages = self.plain_bytes = self.wire_bytes = 0
        self._news = asyncio.Event()

    def connect(self, address: str, **options: Any) -> connect:
        """Offers compression as a browser does, and counts the bytes that come through TCP."""
        watcher = self

        class Counted(ClientConnection):
            def data_received(self, data: bytes) -> None:
                watcher.wire_bytes += len(data)
                super().data_received(data)

        return connect(
            address,
            create_connection=Counted,
            proxy=None,
            open_timeout=PATIENCE,
            close_timeout=1,
            ping_interval=None,
            max_size=None,
            **options,
        )

    def note(self, revision: int, message: bytes) -> None:
        self.messages += 1
        self.plain_bytes += len(message)
        if revision > self.revision:
            self.revision, self.arrived_at = revision, time.perf_counter()
            self._news.set()

    async def reach(self, revision: int) -> None:
        while self.revision < revision:
            self._news.clear()
            await self._news.wait()


async def last_arrival(watchers: Sequence[Watcher], revision: int) -> float:
    async with asyncio.timeout(PATIENCE):
        for watcher in watchers:
            await watcher.reach(revision)
    return max(watcher.arrived_at for watcher in watchers)
