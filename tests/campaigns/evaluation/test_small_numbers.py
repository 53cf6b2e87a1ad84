"""No sequence of reports and changes lets a reader subtract their way to fewer than five people.

The test keeps its own ledger of who said what in which campaign. Each figure that is published
must equal a sum over the ledger, as it stood when those campaigns were first reported. Facts that
appear in exactly the same figures cannot be told apart by any sum or difference of them, so each
such class of facts must come from five people or more.
"""

from collections import defaultdict
from datetime import date, timedelta
from random import Random

import pytest
import time_machine
from django.template.defaultfilters import floatformat

from campaigns.evaluation.actions import grants, reports
from campaigns.evaluation.funder.delivery import Delivery, scope_of
from campaigns.evaluation.funder.drafting import draft_for
from campaigns.evaluation.funder.results import OUTCOMES, progress_so_far
from campaigns.people import actions as people
from campaigns.people import consent
from campaigns.privacy.actions.consents import withdraw_consent
from campaigns.privacy.actions.erasure import erase_person
from campaigns.progress.models import GoalRating, SurveyAnswer
from tests.campaigns.evaluation.granting import achieved, add_grant, tables_of
from tests.campaigns.evaluation.programme import at
from tests.world import World

START, FORTNIGHT = date(2024, 1, 2), timedelta(weeks=2)


class Story:
    def __init__(self, seed):
        self.chance, self.world = Random(seed), World([])
        self.organisation = organisation = self.world.organisation
        self.groups = [people.create_group(self.world.host, name) for name in ("A", "B", "C")]
        self.question = organisation.survey_questions.create(
            audience="player", position=1, wording={"en": "Calm?"}
        )
        self.players = [organisation.players.create(name=f"Kid{each}") for each in range(16)]
        for player in self.players:
            consent.give_consent(player, ["evaluation"])
        self.grants, self.day = [], START
        self.facts, self.first_told = {}, {}
        """For each campaign: {(figure, player): value}, now and when it was first reported."""
        self.published = []
        """The campaigns behind each final report."""

    def play_a_campaign(self):
        group, chance = self.chance.choice(self.groups), self.chance
        self.day += FORTNIGHT
        table = group.tables.create(game="labyrinth")
        with time_machine.travel(at(self.day)):
            meeting = table.meetings.create(number=0)
        self.facts[table.pk] = facts = {}
        for player in chance.sample(self.players, chance.randint(2, 8)):
            enrolment, _is_new = group.enrolments.get_or_create(player=player)
            meeting.attendances.create(
                enrolment=enrolment, present=True, late=False, left_early=False
            )
            facts["came", player.pk] = 1
            if chance.random() < 0.8:
                facts["answer", player.pk] = self._answer(enrolment, group.tables.count())
            if chance.random() < 0.8:
                facts["goal", player.pk] = self._rate(enrolment)

    def _answer(self, enrolment, number):
        whose = {"enrolment": enrolment, "audience": "player", "campaign_number": number}
        after = self.chance.randint(1, 5)
        for moment, value in (("before", 3), ("after", after)):
            response = enrolment.group.survey_responses.create(
                moment=moment, answered_on=self.day, **whose
            )
            response.answers.create(question=self.question, version=1, wording="?", value=value)
        return after

    def _rate(self, enrolment):
        goal = enrolment.goals.create(title="Asks", levels=[""] * 5, set_on=self.day)
        level = self.chance.randint(-2, 2)
        goal.ratings.create(rated_on=self.day + timedelta(days=1), level=level)
        return int(level >= 0)

    def _lose_someone(self):
        player = self.players.pop(self.chance.randrange(len(self.players)))
        for facts in self.facts.values():
            for key in [key for key in facts if key[1] == player.pk]:
                del facts[key]
        return player

    def erase(self):
        if len(self.players) > 10:
            erase_person(self._lose_someone(), self.organisation, self.world.admin)

    def withdraw(self):
        if len(self.players) > 10:
            withdraw_consent(self._lose_someone(), self.world.host, "evaluation")

    def move(self):
        player, group = self.chance.choice(self.players), self.chance.choice(self.groups)
        player.enrolments.update(left_at=at(self.day + timedelta(days=2)))
        group.enrolments.update_or_create(player=player, defaults={"left_at": None})

    def correct(self):
        player = self.chance.choice(self.players)
        answers = SurveyAnswer.objects.filter(response__enrolment__player=player)
        answers.filter(response__moment="after").update(value=1)
        GoalRating.objects.filter(goal__enrolment__player=player).update(level=2)
        for facts in self.facts.values():
            for key in facts.keys() & {("answer", player.pk), ("goal", player.pk)}:
                facts[key] = 1

    def _reach(self):
        groups = self.chance.sample(self.groups, self.chance.randint(1, 3))
        since = START + self.chance.choice((0, 0, 2, 4)) * FORTNIGHT
        return groups, since, since + self.chance.choice((4, 8, 40, 40)) * FORTNIGHT

    def add_grant(self):
        self.grants.append(add_grant(self.organisation, *self._reach()))

    def edit_grant(self):
        grant = self.chance.choice(self.grants)
        groups, grant.since, grant.until = self._reach()
        grants.save_grant(grant, groups, {})

    def delete_reports(self):
        grant = self.chance.choice(self.grants)
        for report in grant.reports.all():
            reports.delete_report(report)
        if len(self.grants) > 1:
            self.grants.remove(grant)
            grants.delete_grant(grant)

    def _draft(self, *, final):
        grant = self.chance.choice(self.grants)
        return draft_for(grant, grant.since, grant.until, final=final)

    def interim_report(self):
        content = reports.freeze_report(self._draft(final=False), self.world.admin).content
        assert {achieved(content)[each] for each in OUTCOMES} == {"in the final report"}
        assert tables_of(content).keys().isdisjoint({"How participants fared", "Surveys"})

    def drop_a_draft(self):
        """The grant's own progress tells only what was published before."""
        draft = self._draft(final=True)
        progress = progress_so_far(draft.grant, Delivery(scope_of(draft.grant)))
        shown = {each.result.figure: each.achieved for each in progress}
        tables = {each.table.pk for each in draft.outcomes.repeated}
        goals = self._values(tables, "goal")
        assert shown["goals"] == (sum(goals) if goals else None)
        assert (shown["survey"] is None) == (not self._values(tables, "answer"))
        self.published.append(tables)

    def final_report(self):
        draft = self._draft(final=True)
        told = tables_of(reports.freeze_report(draft, self.world.admin).content)
        tables = {each.table.pk for each in (*draft.outcomes.repeated, *draft.outcomes.new)}
        self._note_first_telling(tables - self.first_told.keys())
        shares = {row[0][:14]: row[1:3] for row in told.get("How participants fared", ())}
        came, goals, answers = (self._values(tables, each) for each in ("came", "goal", "answer"))
        assert ("People who did" in shares) == bool(came)
        assert shares.get("People who rea") == (
            (str(sum(goals)), str(len(goals))) if goals else None
        )
        mean = floatformat(sum(answers) / len(answers), 2) if answers else None
        expected = [(str(len(answers)), "3.00", mean)] if answers else []
        assert [row[2:] for row in told.get("Surveys", ())] == expected
        self.published.append(tables)

    def _note_first_telling(self, tables):
        whose = defaultdict(set)
        for table in tables:
            for figure, player in self.facts[table]:
                whose[figure].add(player)
        for table in tables:
            facts = self.facts[table].items()
            self.first_told[table] = {key: value for key, value in facts if len(whose[key[0]]) > 4}

    def _values(self, tables, figure):
        facts = [
            (table, key[1], value)
            for table in tables
            for key, value in self.first_told[table].items()
            if key[0] == figure
        ]
        if figure != "goal":
            return [value for _table, _player, value in facts]
        # Within a cohort a person counts once, however many campaigns they played.
        reached = defaultdict(int)
        for table, player, value in facts:
            first = next((n for n, each in enumerate(self.published) if table in each), None)
            reached[first, player] |= value
        return list(reached.values())

    def classes(self):
        """The people behind each class of facts that no reader can split."""
        found = defaultdict(set)
        for table, facts in self.first_told.items():
            appears_in = tuple(table in tables for tables in self.published)
            for figure, player in facts:
                found[figure, appears_in].add(player)
        return list(found.values())


@pytest.mark.parametrize(
    "seed", [*range(3), *(pytest.param(each, marks=pytest.mark.long) for each in range(3, 12))]
)
def test_no_history_of_reports_singles_out_fewer_than_five_people(db, seed):
    story = Story(seed)
    story.add_grant()
    steps = [
        *[story.play_a_campaign, story.final_report] * 4,
        *(story.erase, story.withdraw, story.move, story.correct, story.interim_report),
        *(story.add_grant, story.edit_grant, story.edit_grant),
        *(story.delete_reports, story.drop_a_draft),
    ]
    for _round in range(3):
        for step in story.chance.sample(steps, len(steps)):
            step()
    assert len(story.classes()) >= 3, "The story published too little to prove anything."
    assert min(map(len, story.classes())) >= 5
