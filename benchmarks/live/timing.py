"""The two ways to play: move after move, and many tables at a meeting's pace."""

import asyncio
import math
import random
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Sequence, Sized
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from itertools import pairwise
from typing import Protocol

import psutil
from msgspec import Struct

from benchmarks.live.wire import Watcher

PACE = 5
"""Seconds between one table's moves."""
SETTLING = 15
"""A page that was open before others came asks for its view again, at its first heartbeat."""
HOPELESS = 1.5
"""Cores. Beyond this a process would take minutes to catch up, and show nothing new."""
BREATH = 0.005
"""Lets a server finish with one move before the next."""


class Playable(Protocol):
    @property
    def watchers(self) -> Sequence[Watcher]: ...

    @property
    def moves(self) -> Sized: ...

    def opened(self) -> AbstractAsyncContextManager[None]: ...

    async def time_move(self) -> float: ...


class Timings(Struct, frozen=True):
    moves: int
    median_ms: float
    p95_ms: float
    cpu_ms: float
    """All the server's work meanwhile, for each move."""
    memory_mb: float
    message_kb: float
    wire_kb: float
    largest_wire_kb: float
    """The mean for the kind of screen that is sent the most."""


def percentile(values: Sequence[float], share: float) -> float:
    """By nearest rank, so it is a value that was measured."""
    return sorted(values)[math.ceil(share * len(values)) - 1]


@asynccontextmanager
async def all_opened(tables: Sequence[Playable]) -> AsyncIterator[None]:
    async with AsyncExitStack() as stack:
        for table in tables:
            await stack.enter_async_context(table.opened())
        yield


def _wire_kb(watchers: Sequence[Watcher]) -> float:
    messages = sum(watcher.messages for watcher in watchers)
    return sum(watcher.wire_bytes for watcher in watchers) / messages / 1000


async def _measure(pid: int, tables: Sequence[Playable], play: Awaitable[list[float]]) -> Timings:
    server = psutil.Process(pid)
    watchers = [watcher for table in tables for watcher in table.watchers]
    for watcher in watchers:
        watcher.messages = watcher.plain_bytes = watcher.wire_bytes = 0
    cpu_before = sum(server.cpu_times()[:2])
    seconds = await play
    messages = sum(watcher.messages for watcher in watchers)
    by_screen = zip(*(table.watchers for table in tables), strict=True)
    return Timings(
        moves=len(seconds),
        median_ms=1000 * percentile(seconds, 0.5),
        p95_ms=1000 * percentile(seconds, 0.95),
        cpu_ms=1000 * (sum(server.cpu_times()[:2]) - cpu_before) / len(seconds),
        memory_mb=server.memory_info().rss / 1e6,
        message_kb=sum(watcher.plain_bytes for watcher in watchers) / messages / 1000,
        wire_kb=_wire_kb(watchers),
        largest_wire_kb=max(map(_wire_kb, by_screen)),
    )


async def _after_a_breath(table: Playable) -> float:
    await asyncio.sleep(BREATH)
    return await table.time_move()


async def to_the_end(pid: int, tables: Sequence[Playable]) -> Timings:
    async def play() -> list[float]:
        return [await _after_a_breath(table) for table in tables for _ in range(len(table.moves))]

    async with all_opened(tables):
        return await _measure(pid, tables, play())


async def in_turns(tables: Sequence[Playable], moves: int) -> list[float]:
    """Each table's median in milliseconds. They alternate, so that noise hits them alike."""
    async with all_opened(tables):
        rounds = [[await _after_a_breath(table) for table in tables] for _ in range(moves)]
    return [1000 * percentile(seconds, 0.5) for seconds in zip(*rounds, strict=True)]


async def _at_a_meetings_pace(tables: Sequence[Playable], moves: int) -> list[float]:
    dice = random.Random(0)

    async def keep_pace(table: Playable, first_at: float) -> list[float]:
        seconds = []
        for number in range(moves):
            due = first_at + number * PACE
            # A move that had to wait for the one before is late from when it was due.
            late = max(time.perf_counter() - due, 0) if number else 0
            await asyncio.sleep(due - time.perf_counter())
            seconds.append(late + await table.time_move())
        return seconds

    now = time.perf_counter()
    paced = [keep_pace(table, now + dice.uniform(0, PACE)) for table in tables]
    return [each for seconds in await asyncio.gather(*paced) for each in seconds]


async def more_and_more(
    pid: int, tables: Sequence[Playable], crowds: Sequence[int], moves: int
) -> dict[int, Timings]:
    """By the number of tables. It stops before a number that is far beyond one core."""
    found: dict[int, Timings] = {}
    async with AsyncExitStack() as stack:
        for before, crowd in pairwise([0, *crowds]):
            if before and found[before].cpu_ms * crowd > HOPELESS * 1000 * PACE:
                break
            await stack.enter_async_context(all_opened(tables[before:crowd]))
            await asyncio.sleep(SETTLING)
            play = _at_a_meetings_pace(tables[:crowd], moves)
            found[crowd] = await _measure(pid, tables[:crowd], play)
            print(f"    {crowd} tables: p95 {found[crowd].p95_ms:.0f} ms", file=sys.stderr)
    return found
