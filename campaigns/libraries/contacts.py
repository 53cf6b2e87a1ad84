"""Whom a carer or a librarian can contact: only what each host wrote for that purpose."""

from django.db.models import Q, QuerySet
from django.db.models.functions import Coalesce

from campaigns.libraries.models import Contact
from campaigns.people.access import members_of
from campaigns.people.models import Enrolment, Group, Library, Organisation, Role


def visitors_of(library: Library) -> QuerySet[Enrolment]:
    """Returns the current players who do their missions in this library."""
    # Both halves name an indexed column, so other libraries' players are never read.
    linked = Q(library=library) | Q(group__in=Group.objects.filter(library=library))
    current = Enrolment.objects.filter(linked, left_at=None, group__archived_at=None)
    return current.alias(chosen=Coalesce("library", "group__library")).filter(chosen=library.pk)


def _lines(organisation: Organisation, hosting: Q) -> list[str]:
    hosts = members_of(organisation, Role.Kind.HOST).filter(hosting)
    written = Contact.objects.filter(host__in=hosts).exclude(line="").order_by("pk")
    return list(dict.fromkeys(written.values_list("line", flat=True)))


def contacts_for_group(group: Group) -> list[str]:
    return _lines(group.organisation, Q(hosted_groups=group))


def contacts_for_library(library: Library) -> list[str]:
    return _lines(library.organisation, Q(hosted_groups__in=visitors_of(library).values("group")))
