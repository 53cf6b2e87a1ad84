"""An invented grant that is under way, with a frozen interim report."""

from datetime import timedelta
from decimal import Decimal

from django.utils import timezone, translation

from campaigns.evaluation.actions import grants, reports
from campaigns.evaluation.funder.drafting import draft_for
from campaigns.evaluation.models import Grant, Result
from campaigns.people.models import Organisation, Staff

Figure = Result.Figure
TARGETS: dict[str, int] = {
    Figure.PEOPLE: 20,
    Figure.MEETINGS: 48,
    Figure.HOURS: 240,
    Figure.VISITS: 120,
    Figure.UNAIDED: 60,
}
WORDS = (
    "Grupy spotykają się co tydzień, zgodnie z harmonogramem. Ostatnia ruszy w drugiej "
    "połowie projektu. Wszystkie dane w tym raporcie są zmyślone."
)


def add_grant(organisation: Organisation, admin: Staff) -> None:
    """Call it once the groups' meetings are played and dated."""
    today = timezone.localdate()
    grant = Grant(
        organisation=organisation,
        name="Biblioteka bez barier (demo)",
        funder="Gmina Przykładowo (demo)",
        number="DEMO/17",
        since=today - timedelta(weeks=20),
        until=today + timedelta(weeks=20),
    )
    targets = {figure: Decimal(target) for figure, target in TARGETS.items()}
    grants.save_grant(grant, organisation.groups.all(), targets)
    grants.save_result(
        Result(
            grant=grant,
            name="Szkolenia dla bibliotekarzy (demo)",
            target=Decimal(2),
            achieved=Decimal(1),
            source="Listy obecności ze szkoleń.",
        )
    )
    with translation.override("pl"):
        reports.freeze_report(draft_for(grant, grant.since, today, final=False), admin, WORDS)
