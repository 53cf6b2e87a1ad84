"""The page on which a player sets up their phone."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.translation import gettext as _

from campaigns.accounts.decorators import for_players
from campaigns.notices.services import can_push
from campaigns.people.locks import reread
from campaigns.people.models import Player
from campaigns.phone.forms import PlayerPreferencesForm
from campaigns.tables.actions.players import save_player


@for_players
def preferences(request: HttpRequest, player: Player) -> HttpResponse:
    player = reread(player)
    form = PlayerPreferencesForm(request.POST or None, instance=player)
    if form.is_valid():
        save_player(player)
        with translation.override(
            player.language or translation.get_language_from_request(request)
        ):
            messages.success(request, _("Saved."))
        return redirect("my_settings")
    return render(request, "phone/preferences.html", {"form": form, "can_push": can_push()})
