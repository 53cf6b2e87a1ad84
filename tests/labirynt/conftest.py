from tests.services import postgres_url, redis

__all__ = ["postgres_url", "redis"]
