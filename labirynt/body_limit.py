"""Django's ASGI handler spools a body of any size to disk before a view can refuse it."""

from collections.abc import Awaitable, Callable
from typing import Any

MEGABYTES = 64
"""Well above a photo and a recording together, so that a form can explain its own limits."""


class BodyLimit:
    """Answers 413 as soon as a request declares, or has sent, more than the limit."""

    def __init__(self, app: Callable[..., Awaitable[None]], megabytes: int = MEGABYTES) -> None:
        self.app = app
        self.megabytes = megabytes
        self.limit = megabytes * 1024 * 1024

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        declared = dict(scope.get("headers", ())).get(b"content-length", b"")
        if scope["type"] == "http" and declared.isdigit() and float(declared) > self.limit:
            await self._refuse(send)
            return
        received = 0

        async def counted_receive() -> Any:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            # Django reads the whole body before it answers, and drops it on a disconnection.
            return {"type": "http.disconnect"} if received > self.limit else message

        await self.app(scope, counted_receive, send)
        if received > self.limit:
            await self._refuse(send)

    async def _refuse(self, send: Any) -> None:
        # No visitor's language is known this early.
        body = (
            f"This is too large to send (over {self.megabytes} MB). "
            "Go back and choose a smaller file.\n"
            f"To jest za duże, żeby wysłać (ponad {self.megabytes} MB). "
            "Wróć i wybierz mniejszy plik.\n"
        ).encode()
        headers = [
            (b"content-type", b"text/plain; charset=utf-8"),
            (b"content-length", str(len(body)).encode()),
            (b"connection", b"close"),
        ]
        await send({"type": "http.response.start", "status": 413, "headers": headers})
        await send({"type": "http.response.body", "body": body})
