import asyncio

import pytest
from asgiref.sync import async_to_sync
from django.core.handlers.asgi import ASGIHandler

from labirynt.body_limit import BodyLimit

MEGABYTE = bytes(1024 * 1024)


def post(megabytes, *headers):
    """The statuses that were sent, and how many megabytes were read."""
    sent, read = [], []

    async def receive():
        if len(read) == megabytes:
            await asyncio.Future()
        read.append(1)
        return {"type": "http.request", "body": MEGABYTE, "more_body": len(read) < megabytes}

    async def send(message):
        sent.append(message)

    headers = [(b"host", b"localhost"), *headers]
    scope = {"type": "http", "method": "POST", "path": "/nowhere/", "headers": headers}
    async_to_sync(BodyLimit(ASGIHandler(), megabytes=2))(scope, receive, send)
    return [message["status"] for message in sent if "status" in message], len(read)


def test_a_declared_excess_is_refused_unread():
    assert post(3, (b"content-length", b"2097153")) == ([413], 0)


def test_a_streamed_excess_is_refused_as_it_passes_the_limit():
    assert post(50) == ([413], 3)


@pytest.mark.django_db(transaction=True)
def test_a_body_at_the_limit_reaches_the_site():
    assert post(2, (b"content-length", b"2097152")) == ([404], 2)
