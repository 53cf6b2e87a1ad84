"""The addresses of the phone's pages."""

from django.urls import path

from campaigns.phone.views import game, groups, help_pages, installing, mage, preferences

urlpatterns = [
    path("me/", game.mission, name="my_mission"),
    path("me/board/", game.board, name="my_board"),
    path("me/groups/", groups.my_groups, name="my_groups"),
    path("me/mage/", mage.my_mage, name="my_mage"),
    path("me/mage/change/", mage.change_mage, name="change_my_mage"),
    path("me/mage/story/", mage.story_so_far, name="my_story"),
    path("me/help/", help_pages.help_page, name="my_help"),
    path("me/help/how-to-play/", help_pages.how_to_play, name="how_to_play"),
    path("me/help/settings/", preferences.preferences, name="my_settings"),
    path("me/worker.js", installing.worker, name="service_worker"),
    path("me/app.webmanifest", installing.manifest, name="manifest"),
]
