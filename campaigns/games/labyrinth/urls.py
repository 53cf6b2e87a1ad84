"""The addresses of the Labyrinth's own pages."""

from django.urls import path

from campaigns.games.labyrinth.views import (
    campaign,
    chronicle,
    circle,
    corrections,
    new_missions,
    player,
    printouts,
    stage,
    story,
    suggestions,
    take_home,
)

CIRCLE = "tables/<int:table_id>/<slug:surface>/circle/"

urlpatterns = [
    path(CIRCLE + "lead/", circle.lead, name="circle_lead"),
    path(CIRCLE + "answer/", circle.answer, name="circle_answer"),
    path(CIRCLE + "share/", circle.share, name="circle_share"),
    path(CIRCLE + "photo/<int:seat>/", circle.shared_photo, name="circle_photo"),
    path("groups/<int:group_id>/story/", story.story, name="story"),
    path("groups/<int:group_id>/story-version/", story.choose_version, name="story_version"),
    path("tables/<int:table_id>/<slug:surface>/page/", stage.turn_page, name="table_page"),
    path("tables/<int:table_id>/<slug:surface>/seen/", stage.end_moments, name="table_seen"),
    path("tables/<int:table_id>/<slug:surface>/effect/", stage.effect, name="table_effect"),
    path("tables/<int:table_id>/<slug:surface>/quiet/", stage.quiet, name="table_quiet"),
    path("groups/<int:group_id>/story/<slug:part>/", story.story_part, name="story_part"),
    path(
        "groups/<int:group_id>/story/<slug:part>/restore/",
        story.restore,
        name="restore_story_part",
    ),
    path(
        "tables/<int:table_id>/<slug:surface>/suggest/", suggestions.suggest, name="table_suggest"
    ),
    path("tables/<int:table_id>/<slug:surface>/reopen/", campaign.reopen, name="table_reopen"),
    path("groups/<int:group_id>/correct/<slug:kind>/", corrections.correct, name="correct"),
    path("groups/<int:group_id>/together/", new_missions.give_together, name="give_together"),
    path(
        "tables/<int:table_id>/<slug:surface>/step/",
        new_missions.answer_offer,
        name="table_answer_step",
    ),
    path("groups/<int:group_id>/cardboard/", campaign.choose_board, name="cardboard"),
    path("groups/<int:group_id>/finish/", campaign.finish_today, name="finish_today"),
    path("groups/<int:group_id>/chronicle/", chronicle.for_host, name="chronicle"),
    path(
        "groups/<int:group_id>/chronicle/<int:table_id>/", chronicle.for_host, name="chronicle_of"
    ),
    path(
        "groups/<int:group_id>/chronicle/<int:table_id>/public/",
        chronicle.for_room,
        name="public_chronicle",
    ),
    path("me/help/chronicle/", chronicle.for_player, name="my_chronicle"),
    path("screen/chronicle/", chronicle.for_screen, name="screen_chronicle"),
    path(
        "groups/<int:group_id>/print/missions/", printouts.mission_cards, name="print_mission_cards"
    ),
    path(
        "groups/<int:group_id>/print/certificates/<int:table_id>/",
        printouts.certificates,
        name="print_certificates",
    ),
    path("me/certificates/<int:table_id>/", printouts.own_certificate, name="my_certificate"),
    path("me/picture/", take_home.own_picture_page, name="my_mission_picture"),
    path("me/picture/mission.png", take_home.own_picture, name="my_mission_png"),
    path(
        "groups/<int:group_id>/send-home/", take_home.send_missions_home, name="send_missions_home"
    ),
    path(
        "groups/<int:group_id>/missions.zip",
        take_home.download_all_missions,
        {"extension": "zip"},
        name="all_missions_zip",
    ),
    path(
        "groups/<int:group_id>/missions.pdf",
        take_home.download_all_missions,
        {"extension": "pdf"},
        name="all_missions_pdf",
    ),
    path(
        "assignments/<int:assignment_id>/mission.png",
        take_home.download_mission,
        {"extension": "png"},
        name="mission_png",
    ),
    path(
        "assignments/<int:assignment_id>/mission.pdf",
        take_home.download_mission,
        {"extension": "pdf"},
        name="mission_pdf",
    ),
    path("groups/<int:group_id>/start/", campaign.start, name="start_campaign"),
    path("me/start/", player.start, name="my_start"),
    path("me/help/practice/", player.practice, name="my_practice"),
    path("me/help/practice/game/", player.practice_game, name="my_practice_game"),
]
