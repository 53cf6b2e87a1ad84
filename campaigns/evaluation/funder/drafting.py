"""A report as it could be frozen now."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date

from campaigns.evaluation.funder.cohorts import Outcomes, outcomes_of
from campaigns.evaluation.funder.composing import compose
from campaigns.evaluation.funder.content import Content
from campaigns.evaluation.funder.delivery import Delivery, scope_of
from campaigns.evaluation.funder.results import progress_of
from campaigns.evaluation.hooks import name_searches
from campaigns.evaluation.models import Grant, Result


@dataclass(frozen=True)
class Draft:
    grant: Grant
    since: date
    until: date
    content: Content
    outcomes: Outcomes | None
    """None in an interim report."""
    unanswered: list[Result]
    """The planned results that this kind of report should give a number for, and cannot."""

    def names_in(self, words: str) -> list[tuple[str, str]]:
        """Returns what may be a player's name, here or in the admin's words, with its line."""
        lines = list(dict.fromkeys([*words.splitlines(), *self.content.typed_texts()]))
        return [each for search in name_searches for each in search(self.grant.organisation, lines)]


def draft_for(
    grant: Grant, since: date, until: date, *, final: bool, never_sent: Collection[str] = ()
) -> Draft:
    scope = scope_of(grant, since, until)
    delivery = Delivery(scope)
    outcomes = outcomes_of(scope, never_sent) if final else None
    progress = progress_of(grant, delivery, outcomes.figures if outcomes else {})
    unanswered = [
        each.result for each in progress if each.achieved is None and (final or not each.is_outcome)
    ]
    content = compose(grant, delivery, progress, outcomes)
    return Draft(grant, since, until, content, outcomes, unanswered)
