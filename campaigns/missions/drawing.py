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
Fit = tuple[int, bool]
"""By how many levels a mission is above a player's, and whether it practises a chosen skill."""
CHOSEN: tuple[Fit, ...] = ((0, True), (-1, True))
NO_HARDER: tuple[Fit, ...] = ((0, False), (-1, False), (-2, True), (-2, False))
STRETCH: Fit = (1, True)
HARDER: tuple[Fit, ...] = ((1, False), (2, True), (2, False))
FIRST_CARD = (*CHOSEN, *NO_HARDER, STRETCH, *HARDER)
"""A deck from the top. Every level is in it, so it does not run dry, and harder ones come last."""
SECOND_CARD = (*CHOSEN, STRETCH, *NO_HARDER, *HARDER)
"""When a chosen skill has run out, the second card offers it from one level up."""


class Supply(NamedTuple):
    """The keys of the missions that are left to draw."""

    basic: tuple[str, ...]
    special: tuple[str, ...]
    ranks: tuple[int, ...] = ()
    second_ranks: tuple[int, ...] = ()
    """Both are for one player, as in the rules' `Deck`."""

    @classmethod
    def of(cls, missions: Collection[Mission]) -> "Supply":
        alone = [mission for mission in missions if not mission.together]
        return cls(
            tuple(mission.key for mission in alone if not mission.special),
            tuple(mission.key for mission in alone if mission.special),
        )

    @classmethod
    def suited_to(cls, suiting: Suiting, missions: Collection[Mission]) -> "Supply":
        """Returns those of the missions that have no left-out tag, ranked for this ladder."""
        left_out = set(suiting.left_out_tags)
        allowed = {each.key: each for each in missions if left_out.isdisjoint(each.tags)}
        plain = cls.of(allowed.values())
        fits = [fit_of(allowed[key], suiting) for key in (*plain.basic, *plain.special)]
        return plain._replace(
            ranks=tuple(map(FIRST_CARD.index, fits)),
            second_ranks=tuple(map(SECOND_CARD.index, fits)),
        )


def fit_of(mission: Mission, suiting: Suiting) -> Fit:
    return mission.level - suiting.level, not set(suiting.skills).isdisjoint(mission.skills)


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


def suitings_of(players: Collection[int]) -> dict[int, Suiting]:
    """Returns each player's ladder, by id. One who has none yet is at the first level."""
    stored = {each.player_id: each for each in Suiting.objects.filter(player__in=players)}
    return {player: stored.get(player) or Suiting(player_id=player) for player in players}


def card_for(suiting: Suiting, mission: Mission) -> Card:
    """Returns the mission's card as a player with this ladder would get it now."""
    return mission.card.eased() if suiting.easier else mission.card


def drawable_missions(
    group: Group, players: Collection[int], playing_at: Table | None = None
) -> dict[int, Supply]:
    """Returns what each player can draw, by id: nothing completed or with a left-out tag.

    Missions completed at `playing_at` stay in. That game's state rules them out itself, and follows
    a changed verdict.
    """
    columns = ("organisation", "key", "special", "together", "tags", "level", "skills")
    missions = list(missions_for(group).only(*columns))
    completed = Assignment.objects.filter(
        enrolment__player__in=players,
        verdicts__outcome__in=[verdict.value for verdict in Verdict if verdict.counts_as_done],
    )
    if playing_at:
        completed = completed.exclude(table=playing_at)
    done = set(completed.values_list("enrolment__player", "mission__key"))
    return {
        player: Supply.suited_to(
            suiting, [mission for mission in missions if (player, mission.key) not in done]
        )
        for player, suiting in suitings_of(players).items()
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
