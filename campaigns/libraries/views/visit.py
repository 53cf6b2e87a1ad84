"""What a player has in hand during a visit: one step at a time, and the answer board."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.accounts.decorators import for_players
from campaigns.missions.access import assignment_of_player
from campaigns.people.models import Player
from campaigns.reports.evidence import evidence_for


@require_safe
@for_players
def steps(request: HttpRequest, player: Player, assignment_id: int) -> HttpResponse:
    assignment = assignment_of_player(player, assignment_id)
    context = {"assignment": assignment, "evidence": evidence_for(assignment)}
    return render(request, "libraries/steps.html", context)


@require_safe
@for_players
def answer_board(request: HttpRequest, player: Player) -> HttpResponse:
    return render(request, "libraries/answer_board.html")
