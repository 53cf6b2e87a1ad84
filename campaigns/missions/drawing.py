"""What a group and each of its players can draw, and whether that is enough for a term."""

from collections.abc import Collection
from typing import NamedTuple

from django.db.models import Q, QuerySet

from campaigns.missions.access import missions_in_use
from campaigns.missions.cards import Card
from campaigns.missions.hooks import meetings_to_come
from campaigns.missions.models import Assignment, Mission, MissionSet, Suiting
from campaigns.people import access as people
from campaigns.people.models import Group, Player
from campaigns.tables.models import Table
from rules.labyrinth.missions import MOST_HOLDERS
from rules.labyrinth.state import Verdict

TERM = 12
FULL_GROUP = 8


class Supply(NamedTuple):
    """The keys of the missions that are left to draw."""

    basic: tuple[str, ...]
    special: tuple[str, ...]

    @classmethod
    def of(cls, missions: Collection[Mission]) -> "Supply":
        return cls(
            tuple(mission.key for mission in missions if not mission.special),
            tuple(mission.key for mission in missions if mission.special),
        )


def chosen_set(group: Group) -> MissionSet | None:
    return MissionSet.objects.filter(choices__group=group).first()


def missions_for(group: Group) -> QuerySet[Mission]:
    """Returns the missions of the group's set, or else the built-in ones and its hosts' own."""
    missions = missions_in_use(group.organisation)
    if chosen := chosen_set(group):
        return missions.filter(sets=chosen)
    by_its_hosts = Q(origin=Mission.Origin.WRITTEN, author__in=group.hosts.all())
    return missions.filter(Q(origin=Mission.Origin.BUILT_IN) | by_its_hosts)


def suiting_of(player: Player) -> Suiting:
    return Suiting.objects.filter(player=player).first() or Suiting(player=player)


def card_for(player: Player, mission: Mission) -> Card:
    """Returns the mission's card as this player would get it now."""
    return mission.card.eased() if suiting_of(player).easier else mission.card


def drawable_missions(
    group: Group, players: Collection[int], playing_at: Table | None = None
) -> dict[int, Supply]:
    """Returns what each player can draw, by id: nothing completed or with a left-out tag.

    Missions completed at `playing_at` stay in. That game's state rules them out itself, and follows
    a changed verdict.
    """
    alone = missions_for(group).filter(together=False)
    missions = list(alone.only("organisation", "key", "special", "tags"))
    suitings = Suiting.objects.filter(player__in=players)
    left_out = dict(suitings.values_list("player", "left_out_tags"))
    completed = Assignment.objects.filter(
        enrolment__player__in=players,
        verdicts__outcome__in=[verdict.value for verdict in Verdict if verdict.counts_as_done],
    )
    if playing_at:
        completed = completed.exclude(table=playing_at)
    done = set(completed.values_list("enrolment__player", "mission__key"))
    return {
        player: Supply.of(
            [
                mission
                for mission in missions
                if (player, mission.key) not in done
                and set(mission.tags).isdisjoint(left_out.get(player, ()))
            ]
        )
        for player in players
    }


def basics_needed(meetings: int = TERM, players: int = FULL_GROUP) -> int:
    """Counts the basic missions that a term needs, by rule 12.

    That is one for each meeting, plus spares for those that too many other players hold.
    """
    return meetings + max(players - 1, 0) // MOST_HOLDERS


def basics_needed_by(group: Group) -> int:
    """Counts the basic missions needed for the planned meetings, or for a usual term."""
    meetings = sum(count(group) for count in meetings_to_come) or TERM
    return basics_needed(meetings, people.members(group).count())
