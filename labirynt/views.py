"""The pages that belong to no app."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from campaigns.accounts import visitors
from campaigns.accounts.access import first_account_token


@require_safe
def front(request: HttpRequest) -> HttpResponse:
    """Sends everyone whom this browser knows to their own first page."""
    if staff := visitors.staff_of(request):
        return redirect("today" if staff.is_host else "all_groups")
    if visitors.device_of(request):
        return redirect("my_mission")
    if visitors.desk_of(request):
        return redirect("desk")
    if settings.SETUP_CODE and first_account_token():
        return redirect("setup_code")
    return render(request, "site/front.html")


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return render(request, "site/form_expired.html", status=403)
