"""What is held on a person here: profile, consents, groups and the audit log."""

from collections.abc import Iterable
from typing import Any, ClassVar

from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from campaigns.people.audit_topics import TOPIC_LABELS
from campaigns.people.models import (
    AuditEntry,
    Consent,
    Enrolment,
    Group,
    Player,
    Staff,
)
from campaigns.people.personal_data import (
    LIBRARY,
    NAME,
    PREFERENCES,
    RECORDED_BY,
    WHEN,
    Coded,
    Column,
    Holding,
    Kept,
    Subject,
    TextPlace,
)


class Profile(Holding):
    about, position = Player, 10
    key, title, model, link = "profile", _("Player"), Player, "pk"
    columns = (
        NAME,
        *PREFERENCES,
        Column("read_aloud", _("Read the text aloud")),
        Column("simple_mode", _("Simple mode")),
        WHEN,
    )


class Consents(Holding):
    about, position = Player, 20
    key, title, model, link = "consents", _("Consent"), Consent, "player"
    columns = (
        Column("purpose", _("Consent to")),
        Column("given_by", _("Given by")),
        Column("giver_name", _("Name"), private=True),
        Column("given_on", _("Dated")),
        Column("withdrawn_at", _("Withdrawn")),
        Column("recorded_at", _("Recorded")),
        RECORDED_BY,
    )


class Groups(Holding):
    about, position = Player, 30
    key, title, model, link = "groups", _("Groups"), Enrolment, "player"
    columns = (
        Column("group", _("Group"), "group.name"),
        LIBRARY,
        Column("joined_at", _("From")),
        Column("left_at", _("Until")),
    )


class Audit(Kept):
    about: ClassVar[type[Player | Staff]] = Player
    position = 120
    key, title = "audit", _("Audit entries")
    model, link, within = AuditEntry, "player", "organisation"
    private = True
    columns = (
        Column("at", _("Dated")),
        Column("actor", _("Who"), "actor.name"),
        Column("action", _("Action")),
        Column(
            "what",
            _("Kind"),
            lambda row: Coded(row.what, str(TOPIC_LABELS.get(row.what, row.what))),
        ),
        Column("group", _("Group"), "group.name"),
    )


class HostedGroups(Holding):
    about, position = Staff, 20
    key, title = "groups", _("Groups")
    model, link, within = Group, "hosts", "organisation"
    columns = (Column("name", _("name")),)

    def erase(self, subject: Subject) -> None:
        subject.person.hosted_groups.remove(*self.stored(subject))


class OwnAudit(Audit):
    about, position = Staff, 90

    def rows(self, subject: Subject) -> Iterable[Any]:
        theirs = Q(actor=subject.person) | Q(colleague=subject.person)
        return subject.organisation.audit_entries.filter(theirs).select_related("actor")


HOLDINGS = (
    Profile(),
    Consents(),
    Groups(),
    Audit(),
    HostedGroups(),
    OwnAudit(),
)
TEXT_PLACES = (
    TextPlace(
        _("The group's name"), Group, position=10, group="pk", not_words=("search_key", "sort_key")
    ),
)
