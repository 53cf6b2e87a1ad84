"""The pages on which a host chooses the story, reads it and rewrites its parts."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.accounts.decorators import for_hosts
from campaigns.games.labyrinth.actions.story import (
    choose_story,
    restore_story_part,
    save_story_part,
)
from campaigns.games.labyrinth.forms.texts import StoryForm
from campaigns.games.labyrinth.models import StoryText
from campaigns.games.labyrinth.story import story_of
from campaigns.people import access as people
from campaigns.people.models import Staff
from rules.labyrinth.state import StoryPart


@for_hosts
def story(request: HttpRequest, host: Staff, group_id: int) -> HttpResponse:
    group = people.group_of(host, group_id)
    context = {"group": group, "chapters": story_of(group).values()}
    return render(request, "games/labyrinth/story.html", context)


@require_POST
@for_hosts
def choose_version(request: HttpRequest, host: Staff, group_id: int) -> HttpResponse:
    group = people.group_of(host, group_id)
    if (version := request.POST.get("version")) in ("easy", "full"):
        choose_story(group, full=version == "full")
    return redirect("story", group.pk)


@for_hosts
def story_part(request: HttpRequest, host: Staff, group_id: int, part: str) -> HttpResponse:
    group = people.group_of(host, group_id)
    if part not in list(StoryPart):
        raise Http404
    chapter = story_of(group)[StoryPart(part)]
    own = group.story_texts.filter(part=part).first() or StoryText(group=group, part=part)
    initial = {"title": chapter.title, "text": chapter.text.strip()}
    form = StoryForm(request.POST or None, instance=own, initial=initial)
    if form.is_valid():
        save_story_part(form.instance)
        messages.success(request, _("Saved."))
        return redirect("story", group.pk)
    return render(
        request,
        "games/labyrinth/story_part.html",
        {"group": group, "chapter": chapter, "form": form},
    )


@require_POST
@for_hosts
def restore(request: HttpRequest, host: Staff, group_id: int, part: str) -> HttpResponse:
    group = people.group_of(host, group_id)
    restore_story_part(get_object_or_404(group.story_texts, part=part))
    return redirect("story", group.pk)
