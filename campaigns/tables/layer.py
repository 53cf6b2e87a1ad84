"""The channel layer of a single process, and how any layer fails."""

import time

from channels.layers import InMemoryChannelLayer
from redis.exceptions import RedisError

LAYER_ERRORS = (RedisError, OSError)
SWEEP_INTERVAL = 10


class LocalLayer(InMemoryChannelLayer):
    """Channels would walk every socket's queue and group for each message that it delivers."""

    _swept_at = 0.0

    def _clean_expired(self) -> None:
        if time.monotonic() - self._swept_at > SWEEP_INTERVAL:
            self._swept_at = time.monotonic()
            super()._clean_expired()  # type: ignore[misc]
