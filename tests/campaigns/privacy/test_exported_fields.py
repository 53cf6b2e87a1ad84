"""Each field of a model that holds a person's data is exported, or has its reason here."""

import pytest
from django.apps import apps
from django.core.exceptions import FieldDoesNotExist

from campaigns.people.models import Player, Staff
from campaigns.privacy.access import holdings_of
from campaigns.privacy.holdings import Mentions

ON_ANY_MODEL = {"id", "nonce", "organisation", "search_key", "sort_key"}
PUSH_BOOKKEEPING = (
    "Browser.auth_secret Browser.endpoint Browser.prompted_at Browser.public_key "
    "Browser.told_dates Browser.told_up_to Browser.version"
)
LEFT_OUT_FOR_A_PLAYER = {
    "a link between rows that are exported": (
        "Assignment.mission Assignment.table AuditEntry.colleague Confirmation.desk "
        "DeviceUse.device Goal.origin Measure.origin SurveyAnswer.question SurveyResponse.group "
        "SurveyResponse.library Message.date Message.report Need.meeting Need.message "
        "Note.group Note.meeting Share.photo TriedVisit.desk"
    ),
    "it is exported under another name, or as a file": (
        "Assignment.frozen Step.events Step.seat "
        "Upload.created_at Upload.kind Upload.name Upload.status"
    ),
    "the game's own bookkeeping": (
        "Assignment.serial Assignment.turn Seat.colour Seat.in_game Seat.is_bot Seat.number "
        "Step.key Step.kind Step.number Step.parent Step.role Step.schema_version Step.staff "
        "Step.state Step.table Step.turn Mood.turn"
    ),
    "it lasts only for a moment of a meeting": (
        "Signal.kind Signal.seat Suggestion.field Suggestion.openings Suggestion.prompt_id "
        "Suggestion.seat"
    ),
    "it keeps a thing from being sent twice": (
        "Delivery.announced Delivery.claimed_at Delivery.digest Delivery.kind Delivery.meeting "
        "Delivery.occasion Delivery.subscription Question.address_hash Question.asked_at "
        "Question.enrolment Report.submission Subscription.question_waits Message.submission"
    ),
    "a push subscription's own workings": f"{PUSH_BOOKKEEPING} Browser.host",
    "it only chooses what a page shows": "Enrolment.shown_at SurveyAnswer.version",
}
LEFT_OUT_FOR_STAFF = {
    "a push subscription's own workings": f"{PUSH_BOOKKEEPING} Browser.device",
    "it keeps a notice from being sent twice": (
        "Mailbox.prompted_at Mailbox.told_dates Mailbox.told_up_to Mailbox.version"
    ),
    "a secret, or what guards one": (
        "SecondFactor.last_step SecondFactor.staff Staff.invited_until Staff.password "
        "StaffSession.session_data StaffSession.session_key Digest.host"
    ),
}
STAFF_WORK = {
    *("AuditEntry", "Export", "FunderReport", "Group", "Mission", "MissionSet", "Step"),
    *("GoalRating", "Message", "Note", "Observation", "SurveyResponse"),
}
"""These rows are the organisation's or a player's. Staff are told only that they made them."""


ERASED_WITH_ANOTHER_ROW = {
    Player: {"Delivery", "DeviceUse", "Question", "Signal", "Suggestion", "Upload"},
    Staff: {"Digest", "SecondFactor"},
}


def models_that_go_with(about):
    return [each for each in apps.get_models() if each.__name__ in ERASED_WITH_ANOTHER_ROW[about]]


def fields_along(model, steps):
    for step in steps:
        try:
            field = model._meta.get_field(step)
        except FieldDoesNotExist:
            return
        yield f"{model.__name__}.{field.name}"
        if not (model := field.related_model):
            return


def unexported(about, skipped_models):
    stored, exported = set(), set()
    # Mentions are lines of other people's rows, which test_coverage.py holds to their fields.
    for holding in (each for each in holdings_of(about()) if not isinstance(each, Mentions)):
        model = holding.model
        for each in (model, *models_that_go_with(about)):
            if each.__name__ not in skipped_models:
                names = {field.name for field in each._meta.fields} - ON_ANY_MODEL
                stored |= {f"{each.__name__}.{name}" for name in names}
        exported |= set(fields_along(model, getattr(holding, "link", "").split("__")[:1]))
        for column in holding.all_columns():
            path = column.source if column.source and isinstance(column.source, str) else column.key
            exported |= set(fields_along(model, path.split(".")))
    return stored - exported


@pytest.mark.parametrize(
    ("about", "reasons", "skipped_models"),
    [(Player, LEFT_OUT_FOR_A_PLAYER, ()), (Staff, LEFT_OUT_FOR_STAFF, STAFF_WORK)],
    ids=["player", "staff"],
)
def test_every_field_is_exported_or_left_out_for_a_reason(about, reasons, skipped_models):
    missing = unexported(about, skipped_models)
    excused = set(" ".join(reasons.values()).split())
    assert not missing - excused, (
        f"A person's export leaves out {sorted(missing - excused)}. For each, add "
        f"Column('<field>', _('<label>')) to its model's class in its feature's holdings.py, "
        "with private=True if the player must not see it. If it says nothing about the person, "
        "name it under a reason in LEFT_OUT_FOR_A_PLAYER or LEFT_OUT_FOR_STAFF in this file."
    )
    assert not excused - missing, (
        f"{sorted(excused - missing)} are exported or gone. Take them off the list in this file."
    )
