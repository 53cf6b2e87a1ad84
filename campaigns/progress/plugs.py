"""Plugs this feature into the hooks of those under it."""

from campaigns.core.panels import Panel
from campaigns.libraries.hooks import desk_buttons
from campaigns.missions.hooks import goal_titles
from campaigns.people.hooks import HOLDINGS, TEXT_PLACES
from campaigns.people.models import Enrolment, Library
from campaigns.progress import holdings, invitations
from campaigns.progress.access import tracking_for
from campaigns.progress.earlier import earlier_rows, series_id
from campaigns.progress.models import Audience, Goal
from campaigns.reminders.hooks import carer_panels
from campaigns.reminders.models import CarerLink

HOLDINGS.plug_in(*holdings.HOLDINGS)
TEXT_PLACES.plug_in(*holdings.TEXT_PLACES)


def _invite_librarian(library: Library) -> dict[str, str] | None:
    return {} if invitations.for_library(library) else None


def _invite_carer(link: CarerLink) -> dict[str, str] | None:
    return {"token": link.token} if invitations.about(link.enrolment, Audience.CARER) else None


def _goal_titles(enrolment: Enrolment) -> dict[int, str]:
    if not tracking_for(enrolment).goals:
        return {}
    goals = (*earlier_rows(Goal, enrolment), *enrolment.goals.all())
    return {series_id(goal): goal.title for goal in goals}


goal_titles.plug_in(_goal_titles)
desk_buttons.plug_in(Panel("progress/parts/desk_invitation.html", _invite_librarian))
carer_panels.plug_in(Panel("progress/parts/carer_invitation.html", _invite_carer))
