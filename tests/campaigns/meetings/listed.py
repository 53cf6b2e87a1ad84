from tests.labirynt.people import HOST, routes

PAGES = routes("group_hours meeting_hours", HOST)


def furnish(world):
    return {"meeting_id": world.table.meetings.earliest("pk").pk}
