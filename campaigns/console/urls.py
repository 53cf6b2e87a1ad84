"""The addresses of the console's pages."""

from django.urls import path

from campaigns.console.views import (
    account,
    all_groups,
    all_players,
    checklist,
    group_settings,
    groups,
    guides,
    mages,
    organisation,
    overview,
    overview_rows,
    phones,
    player_cards,
    players,
    preparation,
    staff,
)

urlpatterns = [
    path("account/", account.account, name="account"),
    path("staff/", staff.staff_list, name="organisation"),
    path("staff/<int:staff_id>/", staff.staff_member, name="staff_member"),
    path("staff/<int:staff_id>/invite/", staff.invite_again, name="invite_again"),
    path("staff/offers/<int:offer_id>/", staff.role_offer, name="role_offer"),
    path("today/", groups.today, name="today"),
    path("groups/", groups.group_list, name="groups"),
    path("groups/<int:group_id>/", groups.group_page, name="group"),
    path("groups/<int:group_id>/library/", checklist.choose_library, name="choose_library"),
    path("groups/<int:group_id>/dates/", checklist.schedule, name="schedule"),
    path("groups/<int:group_id>/players/", players.player_list, name="players"),
    path("players/<int:enrolment_id>/", players.player_page, name="player"),
    path("players/<int:enrolment_id>/mage/", mages.player_mage, name="player_mage"),
    path("players/<int:enrolment_id>/membership/", players.membership, name="membership"),
    path("players/<int:enrolment_id>/new-card/", players.new_card, name="new_card"),
    path("groups/<int:group_id>/preparation/", preparation.preparation, name="preparation"),
    path(
        "groups/<int:group_id>/preparation/draw/<int:seat>/",
        preparation.draw_mission,
        name="draw_mission",
    ),
    path("guides/images/<slug:name>.png", guides.image, name="guide_image"),
    path("guides/<slug:name>/", guides.guide, name="guide"),
    path(
        "organisation/settings/", organisation.organisation_settings, name="organisation_settings"
    ),
    path("organisation/groups/", overview.all_groups, name="all_groups"),
    path(
        "organisation/groups/<int:group_id>/attendance/",
        overview_rows.attendance,
        name="attendance_rows",
    ),
    path("organisation/groups/<int:group_id>/missions/", overview_rows.done, name="done_rows"),
    path("organisation/groups/<int:group_id>/finale/", overview_rows.finale, name="finale_rows"),
    path(
        "organisation/groups/<int:group_id>/consents/", overview_rows.consents, name="consent_rows"
    ),
    path("organisation/groups/<int:group_id>/waiting/", overview_rows.overdue, name="overdue_rows"),
    path("organisation/libraries/", overview.all_libraries, name="all_libraries"),
    path(
        "organisation/libraries/<int:library_id>/", overview.library_groups, name="library_groups"
    ),
    path(
        "organisation/libraries/<int:library_id>/visits/", overview_rows.visits, name="visit_rows"
    ),
    path("organisation/groups/<int:group_id>/", all_groups.manage_group, name="manage_group"),
    path("groups/<int:group_id>/archive/", all_groups.archive, name="archive_group"),
    path("groups/<int:group_id>/restore/", all_groups.restore, name="restore_group"),
    path("organisation/players/", all_players.all_players, name="all_players"),
    path("people/<int:player_id>/groups/", all_players.player_groups, name="player_groups"),
    path("groups/<int:group_id>/phones/", phones.connect_phones, name="connect_phones"),
    path("groups/<int:group_id>/settings/", group_settings.group_settings, name="group_settings"),
    path(
        "groups/<int:group_id>/print/cards/", player_cards.player_cards, name="print_player_cards"
    ),
]
