"""Every edit form, saved from a page that was open while someone else saved."""

import inspect
import re
from contextlib import contextmanager
from datetime import date, timedelta
from html import unescape
from importlib import import_module
from pkgutil import walk_packages

import pytest
from django import forms
from django.db import transaction
from django.utils import timezone

import campaigns
from campaigns.core.merging import Merging
from campaigns.missions.models import Mission, MissionSet
from campaigns.people.actions import create_group
from tests.open_pages import OpenPage

# Who opens which page, and the edit forms that it holds.
EDITED = {
    ("admin", "account"): "accounts.AccountForm",
    ("admin", "edit_grant"): "evaluation.GrantForm",
    ("admin", "grant_result"): "evaluation.ResultForm",
    ("admin", "helplines"): "inbox.HelplinesForm",
    ("admin", "manage_group"): "people.HostsForm",
    ("admin", "organisation_settings"): "people.OrganisationForm",
    ("admin", "privacy"): "privacy.PeriodsForm",
    ("admin", "privacy_contact"): "privacy.ContactForm",
    ("admin", "sign_in_policy"): "accounts.PolicyForm",
    ("admin", "staff_member"): "people.RolesForm",
    ("admin", "survey_question"): "progress.QuestionForm",
    ("desk", "desk_library"): "libraries.DetailsForm",
    ("host", "choose_library"): "people.ChooseLibraryForm",
    ("host", "own_contact"): "libraries.ContactForm",
    ("host", "digest_settings"): "reminders.DigestForm",
    ("host", "edit_mission"): "missions.DetailsForm missions.WordingForm",
    ("host", "edit_mission_set"): "missions.SetForm",
    ("host", "enter_survey"): "progress.EnteredSurveyForm",
    ("host", "group_messages"): "inbox.ReadingTimeForm",
    ("host", "group_missions"): "missions.ChooseSetForm",
    ("host", "group_progress"): "progress.TrackingForm",
    ("host", "group_settings"): "people.GroupForm people.HostsForm labyrinth.SettingsForm",
    ("host", "library"): "libraries.NameAndDetailsForm",
    ("host", "meeting_hours"): "meetings.HoursForm",
    ("host", "move_date"): "meetings.DateForm",
    ("host", "planner"): "planner.TermForm",
    ("host", "player"): "console.RenameForm labyrinth.TermsForm",
    ("host", "player_goal"): "progress.GoalForm",
    ("host", "player_mage"): "labyrinth.MageForm",
    ("host", "player_measure"): "progress.MeasureForm",
    ("host", "player_missions"): "missions.LadderForm",
    ("host", "meeting_plan"): "circle.PartsForm",
    ("host", "edit_outline"): "circle.OutlineForm",
    ("host", "edit_note"): "circle.NoteForm",
    ("host", "report_for"): "reports.VisitForm reports.RatingForm",
    ("host", "returned_cards"): "reports.ReturnedCardForm",
    ("host", "short_games"): "short.OfferForm",
    ("host", "step_photo"): "libraries.StepPhotoForm",
    ("host", "story_part"): "labyrinth.StoryForm",
    ("player", "change_my_mage"): "labyrinth.MageForm",
    ("player", "my_library"): "libraries.OwnLibraryForm",
    ("player", "my_report"): "reports.VisitForm",
    ("player", "my_settings"): "phone.PlayerPreferencesForm",
}
# These show nothing that is stored, so they have nothing old to write back.
ONLY_CREATE_OR_ACT = {
    "accounts": """ApiTokenForm ChangePasswordForm CurrentPasswordForm FirstAccountForm
        ForgottenPasswordForm LinkPasswordForm PlayerCodeForm SecondStepForm SetUpForm
        SetupCodeForm SignInForm StaffForm""",
    "libraries": "DeskForm",
    "circle": "NewNoteForm",
    "console": "LibraryRowForm PlacementForm PlayerRowForm RowForm SourceForm",
    "evaluation": "DaysForm ExportForm Filters LogoForm NamedListsForm Narrowing ReportForm",
    "inbox": "AnnouncementForm AnswerForm ComingForm KeyedForm SeenForm StuckForm WordsForm",
    "labyrinth": """CorrectionForm ItemForm ManaForm MissionForm PutTileForm RemoveTileForm
        RiddleForm StackForm TogetherForm VerdictForm""",
    "meetings": "ExtendForm MissingLengthsForm ScheduleForm",
    "missions": "CatalogueFilter ImportForm JoinSetsForm",
    "notices": "BrowserForm",
    "people": "LibraryForm NamesForm NewStaffForm SeparateNamesForm",
    "planner": "WeeklyTermForm",
    "privacy": "AuditFilter ConsentForm DayForm GiverForm",
    "progress": "NoteForm ObservationForm RatingForm",
    "reminders": "SubscriptionForm",
    "reports": "StampDayForm",
    "short": "HomeForm SeatingForm SetUpForm",
}
# Changing these is an act, or needs another field changed too.
NOT_CHANGED_ALONE = {
    "choose_library": "name address",
    "edit_mission": "new_skill " + " ".join(f"picture_{number}" for number in range(2, 9)),
    "grant_result": "figure",
    "helplines": "emergency young adults",
    "returned_cards": "visited_on feeling",
    "short_games": "enabled",
    "sign_in_policy": "required",
}


def label_of(form_class):
    feature = form_class.__module__.replace(".games.", ".").split(".")[1]
    return f"{feature}.{form_class.__name__}"


def test_every_form_is_walked_or_only_creates_or_acts():
    modules = map(
        import_module, (each.name for each in walk_packages(campaigns.__path__, "campaigns."))
    )
    found = {
        label_of(each): each
        for module in modules
        for _name, each in inspect.getmembers(module, inspect.isclass)
        if issubclass(each, forms.BaseForm) and each.__module__ == module.__name__
    }
    walked = [found[label] for labels in EDITED.values() for label in labels.split()]
    listed = {
        f"{app}.{name}" for app, names in ONLY_CREATE_OR_ACT.items() for name in names.split()
    }
    covered = {label for label, each in found.items() if any(issubclass(w, each) for w in walked)}
    assert found.keys() - covered == listed
    assert [each for each in walked if not issubclass(each, Merging)] == []


@contextmanager
def rolled_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def other_values(field, now):
    """Up to two valid values, both unlike what the field shows."""
    kind = field.field
    if isinstance(kind, forms.BooleanField):
        return [[] if now else ["on"]]
    if isinstance(kind, forms.ChoiceField):
        unchosen = [str(value) for value, _label in kind.choices if str(value) not in ("", *now)]
        is_multiple = kind.widget.allow_multiple_selected
        return [[*now, each] if is_multiple else [each] for each in unchosen[:2]]
    if isinstance(kind, forms.IntegerField):
        return [[str(int(now[0] if any(now) else 10) + step)] for step in (1, 2)]
    if isinstance(kind, forms.DateField):
        # A visit's day starts empty, and may be today or tomorrow.
        day = date.fromisoformat(now[0]) if now else timezone.localdate() + timedelta(days=2)
        return [[str(day - timedelta(days=back))] for back in (1, 2)]
    if isinstance(kind, forms.TimeField):
        return [["14:05"], ["15:10"]]
    return [["Theirs"], ["Mine"]]


def edit_fields(response, labels):
    drawn = {}
    for context in response.context:
        for each in context.flatten().values():
            form = each.form if isinstance(each, forms.BoundField) else each
            if isinstance(form, forms.BaseForm) and label_of(type(form)) in labels:
                drawn[id(form)] = form
    assert {label_of(type(form)) for form in drawn.values()} == set(labels)
    return [
        field
        for form in drawn.values()
        for field in form.visible_fields()
        if not field.field.disabled and field.name not in form.uploads_by_field()
    ]


def walk(page, field):
    name = field.html_name
    values = other_values(field, page[name])
    assert values, f"{name} has nothing else to choose"
    theirs, *mine = values
    page.save(**{name: theirs})
    page.save()
    assert sorted(page.reopen()[name]) == sorted(theirs), f"{name} was overwritten"
    if not mine:
        return
    if getattr(field.field.widget, "allow_multiple_selected", False):
        page.save(**{name: mine[0]})
        assert set(page.reopen()[name]) == {*theirs, *mine[0]}
        return
    back = page.send_and_get_back(**{name: mine[0]})
    newer = re.findall(r'class="newer">.*?<p>(.*?)</p>', back.response.text)
    assert (len(newer), back[name], page.reopen()[name]) == (1, mine[0], theirs), name
    assert unescape(newer[0]) == "Theirs" or theirs != ["Theirs"]
    back.save()
    assert page.reopen()[name] == mine[0], f"{name} was not saved again"


def stock(world):
    """Gives every choice something else to choose."""
    for name in ("Ash Library", "Oak Library"):
        world.organisation.libraries.create(name=name)
    for name in ("Mondays", "Fridays"):
        create_group(world.host, name)
    world.table.meetings.update(timed_minutes=90)
    MissionSet.objects.get().missions.add(world.organisation.missions.first())
    written = world.organisation.missions.get(origin=Mission.Origin.WRITTEN)
    wording = {**written.wording["en"], "easier": "Point."}
    written.wording = {"en": wording, "pl": wording}
    written.save()


@pytest.mark.parametrize(
    "saves", [False, pytest.param(True, marks=pytest.mark.long)], ids=["drawn", "walked"]
)
def test_no_edit_form_overwrites_what_was_saved_meanwhile(world, site, subtests, saves):
    """The quick run only checks that each page carries what each of its fields showed."""
    stock(world)
    for (who, route), labels in EDITED.items():
        browser, address = site.browsers[who][0], site.address(route)
        with subtests.test(route):
            response = browser.get(address)
            one_of_each_kind = {}
            for field in edit_fields(response, labels.split()):
                page = OpenPage(browser, address, field.html_name, response)
                if saves and field.name not in NOT_CHANGED_ALONE.get(route, "").split():
                    kind = type(field.form), type(field.field), field.widget_type
                    one_of_each_kind[kind] = page, field
            for page, field in one_of_each_kind.values():
                with rolled_back():
                    walk(page, field)
