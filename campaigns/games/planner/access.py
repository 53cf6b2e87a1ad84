"""Finding a term. Whoever has fetched a group may see its term."""

from django.db.models import QuerySet

from campaigns.games.planner.models import Term
from campaigns.people.models import Group


def terms() -> QuerySet[Term]:
    return Term.objects.select_related("group__organisation")


def term_of(group: Group | int) -> Term | None:
    return terms().filter(group=group).first()
