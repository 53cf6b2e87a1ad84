import pytest
from django.urls import reverse

from campaigns.progress.actions.questions import MOST_QUESTIONS, save_question
from campaigns.progress.forms.surveys import QuestionForm
from tests.campaigns.progress.making import survey_of, turn_on

LIST, NEW = reverse("survey_questions"), reverse("new_survey_question", args=["carer"])


def asked(world):
    return [each.question for each in survey_of(world, "carer").questions()]


def test_the_standard_questions_come_once_in_both_languages_and_pass_the_editors_checks(world):
    world.as_admin().post(LIST)
    turn_on(world)
    questions = world.organisation.survey_questions.all()
    assert len(questions) == 11
    for each in questions:
        assert each.wording.keys() == {"en", "pl"}
        assert QuestionForm(None, each.wording).is_valid()


def test_an_admin_adds_reorders_retires_and_restores(world):
    turn_on(world)
    admin = world.as_admin()

    def change(question, how):
        address = reverse("survey_question", args=[question.pk])
        return admin.post(address, {"change": how}, follow=True)

    assert "at least one language" in admin.post(NEW, {"en": " "}).text
    assert "without “therapy”" in admin.post(NEW, {"en": "How is therapy?"}).text
    admin.post(NEW, {"pl": "Jak w domu?"})
    one, two, three, new = asked(world)
    assert new.text == "Jak w domu?"
    change(new, "up")
    change(one, "up")
    change(two, "retire")
    assert asked(world) == [one, new, three]
    change(two, "restore")
    assert asked(world) == [one, new, three, two]

    change(one, "retire")
    for number in range(MOST_QUESTIONS - 3):
        admin.post(NEW, {"en": f"Number {number}?"})
    assert "at most 10" in admin.post(NEW, {"en": "One more?"}).text
    assert "at most 10" in change(one, "restore").text


@pytest.mark.parametrize(
    ("wording", "version"),
    [({"en": "A"}, 1), ({"en": "A", "pl": "B"}, 1), ({"en": "C"}, 2), ({"pl": "B"}, 2)],
)
def test_only_changed_words_make_a_new_version(world, wording, version):
    question = world.organisation.survey_questions.create(position=0, wording={"en": "A"})
    save_question(question, wording)
    assert question.version == version
