"""Who may open each page and socket. The API's table is in `tests/api/endpoints.py`."""

from tests.labirynt.people import (
    ADMIN,
    ADMINS,
    EVERYONE,
    HOST,
    HOSTS,
    NOBODY,
    OUR_STAFF,
    PLAYER,
    PLAYERS,
    STAFF,
    TABLET,
    TEAM,
    WALL,
    routes,
)
from tests.listed import listed

PAGES = {
    **routes("front health set_language sign_in sign_out player_sign_out desk_code", EVERYONE),
    # Here the link itself is the permission.
    **routes("card invitation desk_invitation screen_link", EVERYONE),
    **routes("carer_week carer_absence carer_calendar", EVERYONE),
    **routes("confirm_reminders stop_reminders stop_digest", EVERYONE),
    # These hold nothing of anybody's.
    **routes("manifest service_worker", EVERYONE),
    "first_account": NOBODY,
    "setup_code": NOBODY,
    **routes("new_mission preview_mission mission_sets new_mission_set import_mission_set", STAFF),
    **routes("copy_mission retire_mission print_desk_guide", OUR_STAFF),
    **routes("mission_set copy_mission_set export_mission_set", OUR_STAFF),
    **routes("edit_mission edit_mission_set delete_mission_set", HOST | ADMIN),
    "library_photo": OUR_STAFF | TEAM | {"desk"},
    **routes("account password api_tokens libraries missions guide guide_image", STAFF),
    **routes("library invite_desk print_desk_invitation revoke_desk mission", OUR_STAFF),
    **routes("organisation organisation_settings", ADMINS),
    **routes("staff_member invite_again", ADMIN),
    **routes("today groups digest_settings", HOSTS),
    **routes("group choose_library schedule start_campaign players preparation story", HOST),
    **routes("draw_mission", HOST),
    **routes("story_part restore_story_part group_settings correct finish_today screens", HOST),
    **routes("cardboard chronicle chronicle_of print_player_cards print_mission_cards", HOST),
    **routes("print_certificates player membership new_card report_for revoke_api_token", HOST),
    **routes("dates move_date cancel_date restore_date group_missions player_missions", HOST),
    **routes("player_journal player_sharing report_file", HOST),
    **routes("my_mission my_start my_board my_help how_to_play my_story my_chronicle", PLAYERS),
    **routes("my_settings my_practice my_practice_game", PLAYERS),
    **routes("my_journal my_library my_calendar my_sharing", PLAYERS),
    **routes("my_report my_report_file my_desk_card", PLAYER),
    "my_certificate": TEAM,
    **routes("desk desk_library desk_guide", {"desk", "foreign desk"}),
    "mission_code": {"desk"},
    **routes("screen screen_chronicle", WALL | TABLET),
    "public_chronicle": HOST,
    # Accounts
    **routes("second_step forgotten_password reset_password player_code", EVERYONE),
    **routes("second_factor second_factor_set_up staff_devices", STAFF),
    **routes("player_devices new_player_code", HOST),
    "my_devices": PLAYERS,
    "sign_in_policy": ADMINS,
    **routes("colleague_sign_in sign_colleague_out clear_second_factor mail_invitation", ADMIN),
    # Oversight
    **routes("all_groups all_players audit_log", ADMINS),
    **routes("manage_group role_offer", ADMIN),
    **routes("archive_group restore_group player_groups", HOST | ADMIN),
    "my_groups": PLAYERS,
    "switch_organisation": STAFF,
    # The link is not enough: only the person whom it invites may use it.
    "join": {"foreign staff"},
    # Rosters
    "import_players": HOST,
    "import_libraries": STAFF,
    # Privacy
    "privacy_notice": EVERYONE,
    "my_export": PLAYERS,
    **routes("person_privacy withdraw_consent export_player", HOST | ADMIN),
    **routes("group_consent consent_forms", HOST | ADMIN),
    "privacy": ADMINS,
    **routes("erase_player postpone_expiry staff_privacy export_staff erase_staff", ADMIN),
    **listed("PAGES"),
}
SURFACES = {"host": HOST, "board": TEAM, "home": TEAM, "wall": WALL, "tablet": TABLET}
# These are limited twice: to those who hold the surface in the address, and to these people.
TABLE_PAGES = {
    # The wall's commands get as far as the rules, which accept none from it.
    **routes("table_poll table_command", EVERYONE),
    "table_bot": EVERYONE - WALL,
    **routes("table_undo table_redo table_pause table_reopen table_stamp", HOST),
    "table_answer_step": HOST,
    "table_signal": HOST | TEAM | TABLET,
    "table_suggest": TEAM,
    **listed("TABLE_PAGES"),
}
SOCKETS = {"tables/<int:table_id>/<slug:surface>/socket/": SURFACES}
