"""Which kinds of mission a library can expect. Nothing here tells who, how many or when."""

from django.db.models import Exists, OuterRef
from django.utils.translation import gettext_lazy as _

from campaigns.libraries.contacts import visitors_of
from campaigns.missions.models import Assignment, Mission
from campaigns.people.models import Library

KINDS = {
    "interview": _("A short interview"),
    "phone": _("A phone call"),
    "together": _("A visit by a pair or a group"),
    Mission.Strand.TALKING: _("A question or a short talk"),
    Mission.Strand.USING: _("Borrowing, or using what the library offers"),
    Mission.Strand.WAYFINDING: _("Looking for a place or a shelf"),
    Mission.Strand.COMPANY: _("Spending time among other visitors"),
}
"""Those that a desk may want to prepare for come first."""

NAMED_IN_KEYS = ("interview", "phone")


def _kind_of(assignment: Assignment) -> str | None:
    """Returns a key of `KINDS`, or None for a mission that is done somewhere else."""
    card = assignment.card
    words = [] if card.longer_steps else assignment.mission.key.split("-")
    if named := next((word for word in words if word in NAMED_IN_KEYS), None):
        return named
    if card.text.place:
        return None
    return "together" if card.together else card.strand


def kinds_expected(library: Library) -> list[str]:
    """Lists each kind once. A kind stays when its mission is done, so no visit can be timed."""
    # A campaign that was given up leaves its missions held, so only the newest counts.
    newer = Assignment.objects.filter(
        enrolment=OuterRef("enrolment"), table__practice=False, table__gt=OuterRef("table")
    )
    held = Assignment.objects.filter(
        ~Exists(newer),
        enrolment__in=visitors_of(library),
        status=Assignment.Status.HELD,
        table__practice=False,
    )
    found = {_kind_of(assignment) for assignment in held.select_related("mission")}
    return [str(label) for kind, label in KINDS.items() if kind in found]
