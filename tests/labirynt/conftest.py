import os
import socket

import pytest

from tests.services import postgres_url, redis

__all__ = ["postgres_url", "redis"]


@pytest.fixture
def closed():
    """An address that is ours, and where nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{held.getsockname()[1]}"


@pytest.fixture
def read_only(monkeypatch):
    """A file's mode would not stop root, as whom CI runs."""
    locked, access = [], os.access
    monkeypatch.setattr(os, "access", lambda path, mode: path not in locked and access(path, mode))
    return locked.append
