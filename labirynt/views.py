"""The pages that belong to no app."""

from django.db import DatabaseError, connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from campaigns.people import visit


@require_safe
def front(request: HttpRequest) -> HttpResponse:
    """Sends everyone whom this browser knows to their own first page."""
    if staff := visit.staff_of(request):
        return redirect("today" if staff.is_host else "organisation")
    if visit.device_of(request):
        return redirect("my_mission")
    if visit.desk_of(request):
        return redirect("desk")
    return render(request, "site/front.html")


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except DatabaseError:
        return JsonResponse({"database": "down"}, status=503)
    return JsonResponse({"database": "ok"})


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return render(request, "site/form_expired.html", status=403)
