"""How each of the four people gets in. Opening a link changes nothing: its one button does."""

from django.contrib.auth import login, logout
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns import tokens
from campaigns.errors import RefusedError
from campaigns.people import access, actions, visit
from campaigns.people.forms import FirstAccountForm, SetPasswordForm, SignInForm
from campaigns.people.models import DeskInvitation
from campaigns.people.revocation import recheck_sockets

sign_in = LoginView.as_view(template_name="people/sign_in.html", authentication_form=SignInForm)


def dead_link(request: HttpRequest) -> HttpResponse:
    return render(request, "people/dead_link.html", status=404)


def sign_out_staff(request: HttpRequest) -> None:
    staff = visit.staff_of(request)
    logout(request)
    if staff:
        recheck_sockets(staff)


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    sign_out_staff(request)
    return redirect("sign_in")


def first_account(request: HttpRequest, token: str) -> HttpResponse:
    expected = access.first_account_token()
    if not (expected and tokens.same_secret(expected, token)):
        return dead_link(request)
    form = FirstAccountForm(request.POST or None)
    if form.is_valid():
        given = form.cleaned_data
        try:
            staff = actions.found_first_organisation(
                given["organisation"],
                founder=given["name"],
                email=given["email"],
                password=given["password"],
            )
        except RefusedError:
            return dead_link(request)
        login(request, staff)
        return redirect("front")
    return render(request, "people/first_account.html", {"form": form})


def invitation(request: HttpRequest, token: str) -> HttpResponse:
    staff = access.invited_staff(token)
    if staff is None:
        return dead_link(request)
    form = SetPasswordForm(request.POST or None)
    if form.is_valid():
        actions.set_password(staff, form.cleaned_data["password"])
        login(request, staff)
        return redirect("front")
    return render(request, "people/invitation.html", {"form": form, "invited": staff})


def card(request: HttpRequest, token: str) -> HttpResponse:
    player = access.player_by_card(token)
    if player is None:
        return dead_link(request)
    visit.adopt(request, player.organisation, player)
    if request.method != "POST":
        return render(request, "people/card.html")
    # A shared phone holds one player at a time.
    response = redirect("my_start")
    if previous := visit.device_of(request):
        actions.sign_out_device(previous)
        if previous.player != player:
            response["Clear-Site-Data"] = '"storage"'
    visit.remember(response, visit.PLAYER_COOKIE, actions.sign_in_player(player).token)
    return response


@require_POST
def player_sign_out(request: HttpRequest) -> HttpResponse:
    if device := visit.device_of(request):
        actions.sign_out_device(device)
    response = redirect("front")
    response.delete_cookie(visit.PLAYER_COOKIE)
    response["Clear-Site-Data"] = '"storage"'
    return response


def _enrol(request: HttpRequest, invitation: DeskInvitation) -> HttpResponse:
    try:
        desk = actions.enrol_desk(invitation)
    except RefusedError:
        return dead_link(request)
    response = redirect("desk")
    visit.remember(response, visit.DESK_COOKIE, desk.token)
    return response


def desk_invitation(request: HttpRequest, token: str) -> HttpResponse:
    invitation = access.by_token(access.open_invitations(), token)
    if invitation is None:
        return dead_link(request)
    if request.method == "POST":
        return _enrol(request, invitation)
    return render(request, "people/enrol_desk.html", {"library": invitation.library})


def desk_code(request: HttpRequest) -> HttpResponse:
    """Enrolling by the invitation's typed code, for a computer with no camera."""
    typed = request.POST.get("code", "")[:64]
    error = ""
    if request.method == "POST":
        if invitation := access.invitation_by_code(typed):
            return _enrol(request, invitation)
        error = _("No open invitation has this code. Check it, or ask for a new invitation.")
    return render(request, "people/unknown_desk.html", {"typed": typed, "error": error})
