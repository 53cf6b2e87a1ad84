"""A page's live connection. It only sends views and answers heartbeats: commands go over HTTP."""

from importlib import import_module
from typing import Any
from urllib.parse import parse_qs

from channels.consumer import get_handler_name
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.security.websocket import WebsocketDenier
from django.conf import settings
from django.contrib.auth import get_user
from django.http import Http404, HttpRequest
from django.http.cookie import parse_cookie
from django.urls import path, re_path
from django.utils import timezone, translation

from campaigns.people.revocation import holder_group
from campaigns.tables import access, live
from campaigns.tables.models import Connection, Table
from campaigns.tables.visitors import Surface, Visitor

ACCESS_LOST = 4404


class TableSocket(AsyncWebsocketConsumer):
    group = ""

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels would visit the database thread for every message; sending a view needs none.
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        if not await self._renew():
            await self.close()
            return
        await self.accept()
        # Drawn after the page is registered, so that no change can fall between the two.
        if html := await database_sync_to_async(self._current_view)():
            await self.send(html)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        """A heartbeat. The answer is the table's revision, by which a page finds what it missed."""
        if table := await self._renew():
            await self.send(str(table.revision))
        else:
            await self._lose_access()

    async def view_changed(self, message: dict[str, Any]) -> None:
        if self.group:
            await self.send(message["html"])

    async def access_changed(self, message: dict[str, Any]) -> None:
        if self.group and not await database_sync_to_async(self._enter)():
            await self._lose_access()

    async def disconnect(self, code: int) -> None:
        await self._leave()

    async def _lose_access(self) -> None:
        await self._leave()
        await self.close(ACCESS_LOST)

    async def _leave(self) -> None:
        group, self.group = self.group, ""
        if group:
            pages = Connection.objects.filter(
                table=self._route["table_id"], channel=self.channel_name
            )
            await database_sync_to_async(live.forget_pages)(pages)
            await self.channel_layer.group_discard(group, self.channel_name)

    async def _renew(self) -> Table | None:
        entry = await database_sync_to_async(self._check_in)()
        if entry is None:
            return None
        table, visitor = entry
        assert visitor.holder
        self.group = holder_group(visitor.holder)
        # Joined again at each heartbeat, because a layer forgets a member after a day.
        await self.channel_layer.group_add(self.group, self.channel_name)
        return table

    @property
    def _route(self) -> dict[str, Any]:
        return self.scope["url_route"]["kwargs"]

    @property
    def _language(self) -> str:
        asked = parse_qs(self.scope["query_string"].decode("latin-1")).get("language", [""])[0]
        return asked if asked in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE

    def _enter(self) -> tuple[Table, Visitor] | None:
        """Judges the socket's cookies afresh, exactly as a request's would be."""
        request = HttpRequest()
        cookies = [value for name, value in self.scope["headers"] if name == b"cookie"]
        request.COOKIES = parse_cookie(b"; ".join(cookies).decode("latin-1"))
        session_key = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
        request.session = import_module(settings.SESSION_ENGINE).SessionStore(session_key)
        if self._route["surface"] == Surface.HOST:
            request.user = get_user(request)
        try:
            return access.enter(request, **self._route)
        except Http404:
            return None

    def _check_in(self) -> tuple[Table, Visitor] | None:
        entry = self._enter()
        if entry:
            table, visitor = entry
            live.note_presence(table, visitor, self.channel_name, self._language)
            if visitor.surface is Surface.HOST:
                live.forget_silent_pages(table)
        return entry

    def _current_view(self) -> str | None:
        entry = self._enter()
        if entry is None:
            return None
        zone = entry[0].group.organisation.time_zone
        with translation.override(self._language), timezone.override(zone):
            return live.render_for(*entry)


_table_socket: Any = TableSocket.as_asgi()
_denier: Any = WebsocketDenier.as_asgi()
socket_patterns: list[Any] = [
    path("tables/<int:table_id>/<slug:surface>/socket/", _table_socket),
    re_path("", _denier),
]
