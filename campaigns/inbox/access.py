"""Whose messages a person may read, and what waits for whom."""

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.functions import TruncDate
from django.shortcuts import get_object_or_404
from django.utils import timezone

from campaigns.inbox.models import Message, Need
from campaigns.meetings.access import closed_meetings, next_dates
from campaigns.meetings.models import Meeting, MeetingDate
from campaigns.people import access as people
from campaigns.people.models import Enrolment, Group, Organisation, Player, Staff


def _waiting() -> QuerySet[Need]:
    """What someone said outlasts their leaving the group. What they missed does not."""
    still_matters = Q(message__isnull=False) | Q(enrolment__left_at=None)
    return Need.objects.filter(still_matters, dealt_at=None, enrolment__group__archived_at=None)


def waiting_in(organisation: Organisation) -> QuerySet[Need]:
    """Returns all that waits in the organisation's groups.

    Filter it by `since`, and count it by `enrolment__group`.
    """
    return _waiting().filter(enrolment__group__organisation=organisation).order_by()


def _in_care_of(host: Staff) -> QuerySet[Enrolment]:
    """Her players' places in her groups, and in those that they have left."""
    hers_or_left = Q(group__in=people.groups_of(host)) | Q(left_at__isnull=False)
    return Enrolment.objects.filter(hers_or_left, player__in=people.players_of(host))


def waiting_for(host: Staff) -> QuerySet[Need]:
    """What waits follows a player who is moved, since the old hosts no longer reach them."""
    return _waiting().filter(enrolment__in=_in_care_of(host))


def needs_of(host: Staff) -> QuerySet[Need]:
    """Returns what waits for her, and what has been dealt with in her groups."""
    in_her_groups = Q(enrolment__in=people.enrolments_of(host))
    return Need.objects.filter(in_her_groups | Q(pk__in=waiting_for(host)))


def _threads_of(staff: Staff) -> QuerySet[Enrolment]:
    if staff.is_admin:
        return Enrolment.objects.filter(group__organisation=people.organisation_of(staff))
    return people.enrolments_on_record(staff)


def threads_in(staff: Staff, group: Group) -> QuerySet[Enrolment]:
    return _threads_of(staff).filter(group=group).select_related("player")


def thread_of(staff: Staff, enrolment_id: int) -> Enrolment:
    waits = Q(pk__in=waiting_for(staff).values("enrolment"))
    reached = Enrolment.objects.filter(Q(pk__in=_threads_of(staff)) | waits)
    return get_object_or_404(reached.select_related("player", "group"), pk=enrolment_id)


def group_of(staff: Staff, group_id: int) -> Group:
    if staff.is_admin:
        return get_object_or_404(people.organisation_of(staff).groups, pk=group_id)
    return people.group_on_record(staff, group_id)


def _messages() -> QuerySet[Message]:
    return Message.objects.select_related("staff", "voice", "assignment")


def messages_for(staff: Staff) -> QuerySet[Message]:
    """Returns the threads that they may read, and from any other only what waits for them."""
    return _messages().filter(Q(enrolment__in=_threads_of(staff)) | Q(need__in=waiting_for(staff)))


def messages_of(player: Player) -> QuerySet[Message]:
    """Returns their threads in all their groups. A librarian's note is only in the export."""
    return _messages().filter(enrolment__player=player).exclude(author=Message.Author.DESK)


def unseen_by(player: Player) -> QuerySet[Message]:
    return messages_of(player).filter(author=Message.Author.HOST, seen_at=None)


def date_to_miss(group: Group) -> MeetingDate | None:
    """Returns the next meeting whose attendance has not been taken."""
    begun = Meeting.objects.filter(
        table__group=group, table__practice=False, began_at__date=OuterRef("day")
    )
    return next_dates().filter(~Exists(begun), group=group).first()


def date_being_held(group: Group) -> MeetingDate | None:
    """Returns the date that a meeting begun now stands for: today's, however late, or the next."""
    over = closed_meetings().filter(table__group=group, began_at__date=OuterRef("day"))
    dates = group.dates.filter(cancelled=False).alias(day=TruncDate("starts_at"))
    return dates.filter(~Exists(over), day__gte=timezone.localdate()).first()


def absences_said_by(author: Message.Author) -> QuerySet[Message]:
    """Returns each "I won't be there" that stands: not taken back, and its date not cancelled.

    A player can take back what a carer said, but a carer only their own.
    """
    later = Message.objects.filter(
        Q(author=author) | Q(author=Message.Author.PLAYER, kind=Message.Kind.COMING),
        enrolment=OuterRef("enrolment"),
        date=OuterRef("date"),
        pk__gt=OuterRef("pk"),
    )
    return Message.objects.filter(
        ~Exists(later),
        author=author,
        kind=Message.Kind.ABSENT,
        date__cancelled=False,
        enrolment__left_at=None,
    )


def absences() -> QuerySet[Message]:
    """Returns one standing absence for each player and date: their own, or else their carer's."""
    own = absences_said_by(Message.Author.PLAYER)
    own_too = own.filter(enrolment=OuterRef("enrolment"), date=OuterRef("date"))
    return own | absences_said_by(Message.Author.CARER).filter(~Exists(own_too))
