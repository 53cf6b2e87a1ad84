"""The same counts, by mission, by strand and by survey question."""

from collections import Counter
from dataclasses import dataclass

from django.db.models import F, Min

from campaigns.evaluation.figures import definitions as counts
from campaigns.evaluation.figures.counting import Tally
from campaigns.missions.models import Mission
from campaigns.progress.models import Audience, SurveyAnswer, SurveyQuestion

FEWEST_TRIES = 5


@dataclass(frozen=True)
class MissionResult:
    mission: Mission
    tries: int
    done: int
    helped: int

    @property
    def is_too_hard(self) -> bool:
        """Half or more of its tries ended undone, and there were enough to tell."""
        return self.tries >= FEWEST_TRIES and 2 * self.done <= self.tries


@dataclass(frozen=True)
class QuestionResult:
    question: SurveyQuestion
    version: int
    wording: str
    pairs: int
    higher: int
    lower: int
    mean_before: float
    mean_after: float

    @property
    def same(self) -> int:
        return self.pairs - self.higher - self.lower


def by_mission(tally: Tally) -> list[MissionResult]:
    """Each mission that was tried, hardest first."""
    tries, done, helped = (
        tally.by(count, "mission") for count in (counts.TRIES, counts.DONE, counts.HELPED)
    )
    results = [
        MissionResult(mission, tries[mission.pk], done[mission.pk], helped[mission.pk])
        for mission in tally.scope.organisation.missions.all()
        if tries[mission.pk]
    ]
    return sorted(results, key=lambda each: (each.done / each.tries, -each.tries))


def by_strand(results: list[MissionResult], field: str) -> list[int]:
    """Sums one field of the results for each strand, in the order of `Mission.Strand`."""
    return [
        sum(getattr(each, field) for each in results if each.mission.strand == strand)
        for strand in Mission.Strand
    ]


def by_question(tally: Tally) -> list[QuestionResult]:
    """Each version of a question that has a pair of answers."""
    answers: dict[tuple[int, int], Counter[tuple[int, int]]] = {}
    cells = tally.by(counts.PAIRS, "question", "version", "value", "change")
    for (question_id, version, after, change), number in cells.items():
        answers.setdefault((question_id, version), Counter())[after - change, after] = number
    questions = tally.scope.organisation.survey_questions.in_bulk()
    earlier = earlier_wordings(list(questions))
    results = [
        _result(questions[key[0]], key[1], earlier.get(key), pairs)
        for key, pairs in answers.items()
    ]
    return sorted(results, key=_place)


def _place(result: QuestionResult) -> tuple[int, ...]:
    question = result.question
    return Audience.values.index(question.audience), question.position, question.pk, result.version


def earlier_wordings(question_ids: list[int]) -> dict[tuple[int, int], str]:
    """Returns the words of questions' old versions, which only the answers still hold."""
    reworded = SurveyQuestion.objects.filter(pk__in=question_ids, version__gt=1)
    old = SurveyAnswer.objects.filter(question__in=reworded, version__lt=F("question__version"))
    rows = old.values_list("question", "version").annotate(Min("wording"))
    return {(question, version): wording for question, version, wording in rows}


def _result(
    question: SurveyQuestion, version: int, wording: str | None, pairs: Counter[tuple[int, int]]
) -> QuestionResult:
    total = pairs.total()
    return QuestionResult(
        question,
        version,
        wording or question.text,
        total,
        higher=sum(number for (before, after), number in pairs.items() if after > before),
        lower=sum(number for (before, after), number in pairs.items() if after < before),
        mean_before=sum(before * number for (before, _after), number in pairs.items()) / total,
        mean_after=sum(after * number for (_before, after), number in pairs.items()) / total,
    )
