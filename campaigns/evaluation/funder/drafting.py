"""A report as it could be frozen now."""

from dataclasses import dataclass
from datetime import date

from campaigns.evaluation.funder.cohorts import Outcomes, outcomes_of
from campaigns.evaluation.funder.composing import compose
from campaigns.evaluation.funder.content import Content
from campaigns.evaluation.funder.delivery import Delivery, scope_of
from campaigns.evaluation.hooks import name_searches
from campaigns.evaluation.models import Grant


@dataclass(frozen=True)
class Draft:
    grant: Grant
    since: date
    until: date
    content: Content
    outcomes: Outcomes | None
    """None in an interim report."""

    def names_in(self, words: str) -> list[tuple[str, str]]:
        """Returns what may be a player's name, here or in the admin's words, with its line."""
        lines = list(dict.fromkeys([*words.splitlines(), *self.content.typed_texts()]))
        return [each for search in name_searches for each in search(self.grant.organisation, lines)]


def draft_for(grant: Grant, since: date, until: date, *, final: bool) -> Draft:
    scope = scope_of(grant, since, until)
    outcomes = outcomes_of(scope) if final else None
    return Draft(grant, since, until, compose(grant, Delivery(scope), outcomes), outcomes)
