"""Where the evaluation calls the features above it."""

from collections.abc import Callable, Iterable

from campaigns.core.hooks import Hook
from campaigns.people.models import Organisation

name_searches: Hook[Callable[[Organisation, Iterable[str]], list[tuple[str, str]]]] = Hook()
"""Searches lines of text as erasure would. Returns each name that it finds, with its line."""
