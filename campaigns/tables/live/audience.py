"""The sockets that one process holds for one table, and the loop that keeps them current."""

import asyncio
import logging
from collections.abc import Collection
from contextlib import suppress
from typing import Any, Protocol

from django.db import OperationalError

from campaigns.tables.access import find_table
from campaigns.tables.live.drawing import Onlooker, Painter
from campaigns.tables.live.layer import LAYER_ERRORS, channel_layer
from campaigns.tables.live.parts import Part
from campaigns.tables.live.revisions import table_group
from campaigns.tables.live.threads import TABLES, run_on

logger = logging.getLogger(__name__)
OUTAGES = (OperationalError, *LAYER_ERRORS)
MOST_SOCKETS = 10
"""For one person or screen at one table, in each process. Further pages poll."""


class Member(Protocol):
    onlooker: Onlooker
    holder: str
    """The channel group of the person or screen whose access the socket rests on."""

    def show(self, revision: int, screen: Part) -> None: ...

    async def recheck_access(self) -> None: ...

    async def give_way_to_polling(self) -> None: ...


class Audience:
    """Hears a table's announcements, and draws the newest revision for each of its sockets.

    Announcements and changes of access come through one channel, in order. So a socket that has
    lost its access is closed before any later revision is drawn for it.
    """

    def __init__(self, table_id: int) -> None:
        self.table_id = table_id
        self.members: set[Member] = set()
        self._channel = ""
        self._groups: set[str] = set()
        self._subscribing = asyncio.Lock()
        self._task: asyncio.Task[None] | None = None
        self._painter: Painter | None = None
        self._announced = 0
        self._unbroken_since = 0
        """It has heard every revision from this one to the newest announced."""
        self._has_news = asyncio.Event()
        self._has_news_for_all = False
        self._mover: list[Any] | None = None

    async def subscribe(self, holder: str) -> None:
        """Listens for the table's changes, and for changes to this holder's access."""
        layer = channel_layer()
        async with self._subscribing:
            self._channel = self._channel or await layer.new_channel()
            self._task = self._task or asyncio.create_task(self._serve())
            for group in {table_group(self.table_id), holder} - self._groups:
                await layer.group_add(group, self._channel)
                self._groups.add(group)

    async def unsubscribe(self) -> None:
        try:
            for group in self._groups:
                with suppress(*LAYER_ERRORS):
                    await channel_layer().group_discard(group, self._channel)
        finally:
            if self._task:
                self._task.cancel()

    async def _serve(self) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._listen())
                tasks.create_task(self._keep_current())
        except* OUTAGES:
            logger.warning("A service is down, so a table's pages fall back on polling.")
        except* Exception:
            logger.exception("A table's pages could not be drawn, and fall back on polling.")
        _disband(self)
        closings = (member.give_way_to_polling() for member in self.members)
        await asyncio.gather(*closings, return_exceptions=True)

    async def _listen(self) -> None:
        while True:
            message = await channel_layer().receive(self._channel)
            if message["type"] == "access.changed":
                for member in [each for each in self.members if each.holder == message["holder"]]:
                    await member.recheck_access()
            else:
                if message["revision"] > self._announced + 1:
                    self._unbroken_since = message["revision"]
                self._announced = max(self._announced, message["revision"])
                self._has_news_for_all |= not message["hosts_only"]
                self._mover = message["mover"]
                self._has_news.set()

    async def _keep_current(self) -> None:
        """Announcements that come during a drawing are merged into the next one."""
        while True:
            await self._has_news.wait()
            self._has_news.clear()
            is_for_all, self._has_news_for_all = self._has_news_for_all, False
            members = [
                each for each in self.members if is_for_all or each.onlooker[0].rights.is_host
            ]
            if members and not await self._show_newest(members):
                self._has_news_for_all |= is_for_all

    async def _show_newest(self, members: Collection[Member]) -> bool:
        """Draws for the mover first, and then the others. Says whether there was a revision.

        It is one job, so that on a busy process the others do not queue for the thread again.
        """
        movers = [member for member in members if self._is_mover(member)]
        others = [member for member in members if member not in movers]
        loop = asyncio.get_running_loop()
        return await run_on(TABLES, self._load_and_draw, loop, movers, others)

    def _load_and_draw(self, loop: asyncio.AbstractEventLoop, *batches: list[Member]) -> bool:
        table = find_table(self.table_id)
        # A later revision waits for its own announcement, which follows any loss of access.
        if table is None or table.revision > self._announced:
            return False
        self._painter = painter = Painter(table, self._painter)
        for members in filter(None, batches):
            screens = painter.draw_screens(member.onlooker for member in members)
            loop.call_soon_threadsafe(_show_screens, members, table.revision, screens)
        return True

    def has_heard(self, *, after: int, until: int) -> bool:
        """Says whether all these revisions were announced, and so reach the sockets by patches."""
        return self._unbroken_since <= after + 1 and until <= self._announced

    def _is_mover(self, member: Member) -> bool:
        visitor = member.onlooker[0]
        role, seat = self._mover or (None, None)
        return visitor.role == role and visitor.seat in (None, seat)


def _show_screens(members: list[Member], revision: int, screens: dict[Onlooker, Part]) -> None:
    for member in members:
        member.show(revision, screens[member.onlooker])


_audiences: dict[int, Audience] = {}


def join_audience(table_id: int, member: Member) -> Audience | None:
    """Adds a socket, unless its holder has too many. Then call `subscribe` on the result.

    It awaits nothing, so sockets that arrive together are counted one by one.
    """
    audience = _audiences.setdefault(table_id, Audience(table_id))
    if sum(each.holder == member.holder for each in audience.members) >= MOST_SOCKETS:
        return None
    audience.members.add(member)
    return audience


async def leave_audience(audience: Audience, member: Member) -> None:
    audience.members.remove(member)
    if not audience.members:
        _disband(audience)
        await audience.unsubscribe()


def _disband(audience: Audience) -> None:
    """The table's next socket starts a new audience."""
    if _audiences.get(audience.table_id) is audience:
        del _audiences[audience.table_id]
