"""How many missions a library has confirmed. Nothing here is about a person."""

from dataclasses import dataclass
from datetime import timedelta
from zoneinfo import ZoneInfo

from django.db.models import Count, Q
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.missions.models import Assignment
from campaigns.people.models import Library


@dataclass(frozen=True)
class Total:
    period: str
    done: int
    with_help: int

    @property
    def together(self) -> int:
        return self.done + self.with_help


def totals_of(library: Library) -> list[Total]:
    """Months are the organisation's. Undone missions and practice games count for nothing."""
    now = timezone.localtime(timezone=ZoneInfo(library.organisation.time_zone))
    this_month = now.replace(day=1, hour=0, minute=0, second=0, microsecond=0)
    last_month = (this_month - timedelta(days=1)).replace(day=1)
    periods = {
        _("This month"): Q(created_at__gte=this_month),
        _("Last month"): Q(created_at__gte=last_month, created_at__lt=this_month),
        _("All time"): Q(),
    }
    real = library.confirmations.filter(assignment__table__practice=False)
    real = real.exclude(assignment__status=Assignment.Status.VOID)
    totals = []
    for period, within in periods.items():
        counts = real.filter(within).aggregate(
            alone=Count("pk", filter=Q(with_help=False)),
            helped=Count("pk", filter=Q(with_help=True)),
        )
        totals.append(Total(period, counts["alone"], counts["helped"]))
    return totals
