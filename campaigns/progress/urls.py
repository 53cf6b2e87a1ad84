from django.urls import path

from campaigns.progress.views import answering, goals, measures, meetings, questions, surveys

PLAYER, GROUP = "players/<int:enrolment_id>", "groups/<int:group_id>"
QUESTIONS = "organisation/surveys"

urlpatterns = [
    path(f"{PLAYER}/progress/", meetings.progress, name="player_progress"),
    path(f"{PLAYER}/progress/note/", meetings.note, name="progress_note"),
    path(f"{PLAYER}/goals/", goals.goal_list, name="player_goals"),
    path(f"{PLAYER}/goals/new/", goals.new_goal, name="new_goal"),
    path(f"{PLAYER}/goals/<int:goal_id>/", goals.goal_page, name="player_goal"),
    path(f"{PLAYER}/measures/", measures.measure_list, name="player_measures"),
    path(f"{PLAYER}/measures/<int:measure_id>/", measures.measure_page, name="player_measure"),
    path(f"{PLAYER}/surveys/", surveys.player_surveys, name="player_surveys"),
    path(
        f"{PLAYER}/surveys/<int:campaign_number>/<slug:audience>/<slug:moment>/",
        surveys.enter_survey,
        name="enter_survey",
    ),
    path(f"{GROUP}/progress/", surveys.group_page, name="group_progress"),
    path(f"{GROUP}/surveys/<slug:audience>/print/", surveys.paper_form, name="print_survey"),
    path(
        f"{GROUP}/surveys/<int:campaign_number>/<int:library_id>/<slug:moment>/",
        surveys.enter_library_survey,
        name="enter_library_survey",
    ),
    path("me/questions/", answering.as_player, name="my_survey"),
    path("desk/questions/", answering.as_librarian, name="desk_survey"),
    path("w/<slug:token>/questions/", answering.as_carer, name="carer_survey"),
    path(f"{QUESTIONS}/", questions.question_list, name="survey_questions"),
    path(f"{QUESTIONS}/new/<slug:audience>/", questions.new_question, name="new_survey_question"),
    path(f"{QUESTIONS}/<int:question_id>/", questions.question_page, name="survey_question"),
]
