"""The page on which a host chooses a player's mage for them, or changes its name."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from campaigns.accounts.decorators import for_hosts
from campaigns.games.labyrinth.access import latest_seat
from campaigns.games.labyrinth.forms.mage import MageForm
from campaigns.people import access as people
from campaigns.people.audit import audited
from campaigns.people.audit_topics import Topic
from campaigns.people.models import Staff


@audited(Topic.PLAYER)
@for_hosts
def player_mage(request: HttpRequest, host: Staff, enrolment_id: int) -> HttpResponse:
    enrolment = people.enrolment_of(host, enrolment_id)
    seat = latest_seat(enrolment)
    form = MageForm(seat, request.POST or None) if seat else None
    if form and form.submit():
        messages.success(request, _("Saved."))
        return redirect("player", enrolment.pk)
    context = {"enrolment": enrolment, "group": enrolment.group, "form": form}
    return render(request, "console/player_mage.html", context)
