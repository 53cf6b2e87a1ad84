"""Sends every open page its whole current view, so that a missed message costs nothing."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta

from asgiref.sync import async_to_sync
from channels.exceptions import ChannelFull
from channels.layers import get_channel_layer
from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone, translation

from campaigns.tables.access import loaded_tables
from campaigns.tables.games import adapter_for
from campaigns.tables.models import Connection, Table
from campaigns.tables.visitors import Surface, Visitor

SILENCE_LIMIT = timedelta(seconds=45)
"""A page that has missed three heartbeats counts as gone."""
POLL_NOTE_INTERVAL = timedelta(seconds=15)


def render_for(table: Table, visitor: Visitor) -> str:
    return _compact(adapter_for(table).renderer(table)(visitor))


def _compact(html: str) -> str:
    """Drops the templates' indentation. Views hold no preformatted text."""
    return re.sub(r"\s*\n\s*", "\n", html).strip()


def open_pages(table_id: int) -> QuerySet[Connection]:
    return Connection.objects.filter(table=table_id, seen_at__gt=timezone.now() - SILENCE_LIMIT)


def connected_seats(table: Table) -> set[int]:
    seats = open_pages(table.pk).values_list("seat", flat=True)
    return {seat for seat in seats if seat is not None}


def broadcast_after_commit(table_id: int, *, hosts_only: bool = False) -> None:
    def send() -> None:
        broadcast(table_id, hosts_only)

    # `robust` logs a failure and goes on: the move is stored, and the next heartbeat catches up.
    transaction.on_commit(send, robust=True)


def broadcast(table_id: int, hosts_only: bool = False) -> None:
    pages = open_pages(table_id).exclude(channel="")
    sockets = list(pages.filter(surface=Surface.HOST) if hosts_only else pages)
    table = loaded_tables().filter(pk=table_id).first() if sockets else None
    if table is None:
        return
    render = adapter_for(table).renderer(table)
    drawn: dict[tuple[Visitor, str], str] = {}
    messages = []
    with timezone.override(table.group.organisation.time_zone):
        for page in sockets:
            visitor = Visitor(Surface(page.surface), page.seat)
            if (visitor, page.language) not in drawn:
                with translation.override(page.language):
                    drawn[visitor, page.language] = _compact(render(visitor))
            messages.append((page.channel, drawn[visitor, page.language]))
    async_to_sync(_send)(messages)


async def _send(messages: Sequence[tuple[str, str]]) -> None:
    layer = get_channel_layer()
    assert layer
    for channel, html in messages:
        # One page that has stopped reading must not keep the view from the others.
        with suppress(ChannelFull):
            await layer.send(channel, {"type": "view.changed", "html": html})


def note_presence(table: Table, visitor: Visitor, channel: str, language: str) -> None:
    """Records that a page is open. Polling pages have no channel."""
    now = timezone.now()
    page = {"channel": channel, "surface": visitor.surface, "seat": visitor.seat}
    if not channel and table.connections.filter(**page, seen_at__gt=now - POLL_NOTE_INTERVAL):
        return
    with transaction.atomic():
        is_news = visitor.seat is not None and visitor.seat not in connected_seats(table)
        if not table.connections.filter(**page).update(seen_at=now):
            table.connections.create(**page, language=language, seen_at=now)
        if is_news:
            _tell_hosts(table.pk)


@transaction.atomic
def forget_pages(pages: QuerySet[Connection]) -> None:
    """Drops pages that have closed or gone silent, and shows the host whose phone has left."""
    tables = set(pages.exclude(seat=None).values_list("table", flat=True))
    pages.delete()
    for table_id in tables:
        _tell_hosts(table_id)


def forget_silent_pages(table: Table) -> None:
    silent = table.connections.filter(seen_at__lte=timezone.now() - SILENCE_LIMIT)
    if silent.exists():
        forget_pages(silent)


def _tell_hosts(table_id: int) -> None:
    Table.objects.filter(pk=table_id).update(revision=F("revision") + 1)
    broadcast_after_commit(table_id, hosts_only=True)
