"""Signing staff in, with their second factor if they have one, and out again."""

from datetime import datetime, timedelta

from django.contrib.auth import login, logout
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from campaigns.accounts import access, forms, hooks, rate_limits, visitors
from campaigns.core import tokens
from campaigns.people.models import Staff
from campaigns.people.revocation import recheck_sockets

AWAITED = "awaited"
TIME_FOR_THE_CODE = timedelta(minutes=10)


def _destination(request: HttpRequest) -> str:
    asked = request.POST.get("next") or request.GET.get("next", "")
    is_ours = asked.startswith("/") and url_has_allowed_host_and_scheme(asked, None)
    return asked if is_ours else reverse("front")


def admit_staff(request: HttpRequest, staff: Staff, destination: str) -> HttpResponse:
    """Signs the person in. The caller has checked their password and any second factor."""
    sign_out_staff(request)
    login(request, staff)
    if access.owes_second_factor(staff):
        destination = reverse("second_factor_set_up")
    for tell in hooks.browser_changes_hands:
        tell(request, staff)
    return remember_browser(request, HttpResponseRedirect(destination), staff)


@sensitive_post_parameters()
def sign_in(request: HttpRequest) -> HttpResponse:
    is_post = request.method == "POST"
    if not is_post and access.held_at_set_up(request):
        return redirect("second_factor_set_up")
    form = forms.SignInForm(request, request.POST if is_post else None)
    destination = _destination(request)
    if not form.is_valid():
        return render(request, "accounts/sign_in.html", {"form": form, "next": destination})
    staff = form.get_user()
    if not access.factor_of(staff):
        return admit_staff(request, staff, destination)
    request.session.cycle_key()
    request.session[AWAITED] = {
        "staff": staff.pk,
        "proof": staff.get_session_auth_hash(),
        "until": (timezone.now() + TIME_FOR_THE_CODE).isoformat(),
        "next": destination,
    }
    return redirect("second_step")


def _awaited_staff(request: HttpRequest) -> Staff | None:
    """Returns who has just given the right password here, and still owes a code."""
    awaited = request.session.get(AWAITED)
    if not awaited or datetime.fromisoformat(awaited["until"]) < timezone.now():
        return None
    staff = access.working_staff().filter(pk=awaited["staff"], second_factor__isnull=False).first()
    is_current = staff and tokens.same_secret(staff.get_session_auth_hash(), awaited["proof"])
    return staff if is_current else None


@sensitive_post_parameters()
def second_step(request: HttpRequest) -> HttpResponse:
    staff = _awaited_staff(request)
    if staff is None:
        return redirect("sign_in")
    form = forms.SecondStepForm(request, staff)
    if form.is_valid():
        return admit_staff(request, staff, request.session[AWAITED]["next"])
    return render(request, "accounts/second_step.html", {"form": form})


def remember_browser(request: HttpRequest, response: HttpResponse, staff: Staff) -> HttpResponse:
    """Marks the browser as known, so that others' wrong guesses never lock it out."""
    visitors.set_lasting_cookie(
        response, rate_limits.KNOWN_COOKIE, rate_limits.known_cookie(request, staff)
    )
    return response


def sign_out_staff(request: HttpRequest) -> None:
    staff = visitors.staff_of(request)
    logout(request)
    if staff:
        recheck_sockets(staff)


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    sign_out_staff(request)
    for tell in hooks.browser_changes_hands:
        tell(request, None)
    return redirect("sign_in")
