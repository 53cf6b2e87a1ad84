"""What is held on a person here: a player's missions, and those that a host wrote."""

from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from campaigns.missions.ladder.standing import goals_of
from campaigns.missions.models import Assignment, Mission, MissionSet, Suiting
from campaigns.missions.skills import skill_name
from campaigns.people.models import Player, Staff
from campaigns.people.personal_data import Coded, Column, Holding, Kept, Subject, TextPlace

# For the rows of higher features that belong to an assignment.
ON_A_MISSION = "assignment__enrolment__player"
MISSION = Column("mission", _("Mission"), "assignment.card.text.title")


class Missions(Holding):
    about, position = Player, 40
    key, title, model, link = "missions", _("Missions"), Assignment, "enrolment__player"
    columns = (
        Column("mission", _("Mission"), "card.text.title"),
        Column("steps", _("Steps"), "card.steps"),
        Column("given_at", _("Dated")),
        Column("status", _("Status"), private=True),
        Column("code", _("The mission's code")),
    )


def _left_out_tags(suiting: Suiting) -> Coded:
    labels = (str(tag.label) for tag in Mission.Tag if tag in suiting.left_out_tags)
    return Coded(suiting.left_out_tags, "\n".join(labels))


def _skills(suiting: Suiting) -> Coded:
    return Coded(suiting.skills, "\n".join(map(skill_name, suiting.skills)))


def _goal(suiting: Suiting) -> str | None:
    titles = (goals_of(each).get(suiting.goal or 0) for each in suiting.player.enrolments.all())
    return next(filter(None, titles), None)


class SuitedMissions(Holding):
    about, position = Player, 100
    key, title = "suiting", _("Ladder")
    model, link = Suiting, "player"
    columns = (
        Column("level", _("Level")),
        Column("skills", _("Skills to practise"), _skills),
        Column("goal", _("Goal"), _goal, private=True),
        Column("settled_at", _("Last decision on the level"), private=True),
        Column("left_out_tags", _("Left out"), _left_out_tags, private=True),
        Column("easier", _("The easier way"), private=True),
    )


class OwnMissions(Kept):
    about, position = Staff, 40
    key, title = "missions", _("Missions")
    model, link, within = Mission, "author", "organisation"
    columns = (
        Column("mission", _("Mission"), "card.text.title"),
        Column("steps", _("Steps"), "card.steps"),
    )


class OwnSets(Holding):
    about, position = Staff, 50
    key, title = "mission_sets", _("Mission sets")
    model, link, within = MissionSet, "author", "organisation"
    columns = (Column("name", _("name")),)

    def erase(self, subject: Subject) -> None:
        self.stored(subject).filter(shared=False, choices=None).delete()


HOLDINGS = (Missions(), SuitedMissions(), OwnMissions(), OwnSets())
TEXT_PLACES = (
    TextPlace(
        _("Missions"),
        Mission,
        position=110,
        organisation="organisation",
        only=~Q(origin=Mission.Origin.BUILT_IN),
        not_words=("edition", "icon", "imported_as", "key", "pictures", "tags"),
    ),
    TextPlace(
        _("Missions"),
        MissionSet,
        position=120,
        organisation="organisation",
        not_words=("imported_as", "search_key", "sort_key"),
    ),
    TextPlace(
        _("Missions"),
        Assignment,
        position=130,
        organisation="mission__organisation",
        author="enrolment__player",
        only=~Q(mission__origin=Mission.Origin.BUILT_IN),
        not_words=("code",),
    ),
)
