from tests.labirynt.people import HOST, PLAYERS, TEAM, routes

TABLE_PAGES = {**routes("table_page table_seen table_effect", HOST), "table_quiet": TEAM}
UNAUDITED = {"story_version": "It chooses between two standard texts."}
PAGES = {
    "story_version": HOST,
    "my_mission_picture": PLAYERS,
    "give_together": HOST,
    "my_mission_png": TEAM,
    **routes("send_missions_home mission_png mission_pdf all_missions_zip all_missions_pdf", HOST),
}
DOWNLOADS = {
    **routes("my_mission_png mission_png", "png"),
    **routes("mission_pdf all_missions_pdf", "pdf"),
    "all_missions_zip": "zip",
}
