"""A new model that could hold personal data needs a class in a `holdings.py`, or a reason here."""

from django.apps import apps
from django.db import models

from campaigns.people.hooks import HOLDINGS, TEXT_PLACES
from campaigns.people.models import Enrolment, Player, Staff
from campaigns.people.personal_data import TextPlace
from campaigns.privacy.access import holdings_of
from campaigns.reports.models import Report
from tests.campaigns.privacy.test_exported_fields import models_that_go_with
from tests.listed import listed

NEEDS_NO_CLASS = {
    "accounts.PasswordReset": "a nonce, which goes with the account",
    "accounts.PlayerCode": "a nonce, which goes with the player",
    "accounts.RecoveryCode": "a digest, which goes with the account",
    "people.DeskInvitation": "a nonce, which goes with its maker's account",
    "people.Library": "describes a building",
    "people.Organisation": "the organisation's own name",
    "people.PasswordTry": "keyed digests, kept for a day",
    "people.RoleOffer": "roles on offer, which go with the account",
    "privacy.Expiry": "a date, which goes with the player",
    "privacy.Revocation": "a digest by which a restore erases or withdraws again",
    "rosters.LibraryMark": "a digest of a library's name",
    "tables.Connection": "an open page's channel",
    "tables.Table": "a game's key",
    **listed("NEEDS_NO_CLASS"),
}


def is_free_text(field):
    kinds = (models.CharField, models.TextField, models.JSONField, models.BinaryField)
    return isinstance(field, kinds) and not field.choices


def test_every_model_with_a_person_or_free_text_is_accounted_for():
    personal = {
        model._meta.label
        for model in apps.get_models()
        if model.__module__.startswith(("campaigns.", "labirynt."))
        for field in (*model._meta.fields, *model._meta.many_to_many)
        if is_free_text(field) or field.related_model in (Player, Enrolment, Staff)
    }
    with_a_class = {each.model for each in (*HOLDINGS, *TEXT_PLACES) if hasattr(each, "model")}
    covered = with_a_class.union(*map(models_that_go_with, (Player, Staff)))
    assert personal - {model._meta.label for model in covered} == set(NEEDS_NO_CLASS)


def test_the_text_that_is_searched_follows_from_the_model():
    assert TextPlace("", Report, 0, not_words=("submission",)).fields == ["note"]


def test_no_two_holdings_or_places_share_a_position():
    for declared in (holdings_of(Player()), holdings_of(Staff()), list(TEXT_PLACES)):
        assert len({each.position for each in declared}) == len(declared)


def test_an_export_keeps_its_keys_and_their_order():
    def keys(person):
        return " ".join(holding.key for holding in holdings_of(person))

    assert keys(Player()) == (
        "profile consents groups missions reports confirmations tried_visits messages needs "
        "verdicts ratings attendance check_ins shares rehearsals notes "
        "suiting mentions audit mages moves goals goal_ratings measures observations surveys "
        "survey_answers reminders notifications carer_links roster_mark devices"
    )
    assert keys(Staff()) == (
        "account groups api_tokens missions mission_sets exports messages contact notifications "
        "notices_by_mail mentions notes "
        "funder_reports audit moves devices goal_ratings observations surveys roles"
    )
