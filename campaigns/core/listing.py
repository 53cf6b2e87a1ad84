"""Searching and paging a list. templates/core/lists draws the box and the page links."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import HttpRequest

from campaigns.core.alphabet import NamedT, search_key

PAGE_SIZE = 25
LONGEST_SEARCH = 120


@dataclass(frozen=True)
class Listing:
    page: "Page[Any]"
    search: str = ""


def search_in(request: HttpRequest) -> str:
    return request.GET.get("q", "").strip()[:LONGEST_SEARCH]


def matching(rows: QuerySet[NamedT], search: str) -> QuerySet[NamedT]:
    """The rows whose name holds every typed word, in any order."""
    for word in search_key(search).split():
        rows = rows.filter(search_key__contains=word)
    return rows


def paged(request: HttpRequest, rows: QuerySet[Any] | Sequence[Any], search: str = "") -> Listing:
    """Returns the page that the request names, or the nearest one that exists."""
    return Listing(Paginator(rows, PAGE_SIZE).get_page(request.GET.get("page")), search)


def by_name(request: HttpRequest, rows: QuerySet[NamedT]) -> Listing:
    search = search_in(request)
    return paged(request, matching(rows, search).order_by("sort_key", "pk"), search)
