from datetime import timedelta

from django.utils import timezone

from campaigns.games.planner.models import Term
from tests.labirynt.people import HOST, routes

GROUP = "groups/{group_id}/"
PAGES = routes("planner take_suggestion remove_term", HOST)
ENDPOINTS = {
    ("GET", GROUP + "term/"): ({"host"}, {200}, None),
    ("PUT", GROUP + "term/"): (
        {"host"},
        {200},
        {"last_day": "{last_day}", "minutes": 45, "short": False},
    ),
    ("DELETE", GROUP + "term/"): ({"host"}, {204}, None),
    ("GET", GROUP + "forecast/"): ({"host"}, {200}, None),
    ("POST", GROUP + "forecast/"): ({"host"}, {202}, None),
    ("POST", GROUP + "lever/"): ({"host"}, {409}, {"basis": "stale", "lever": 0}),
}
UNAUDITED = dict.fromkeys(
    [
        *("planner", "remove_term"),
        *(f"api/v1/groups/<int:group_id>/{each}/" for each in ("term", "forecast")),
    ],
    "holds nothing about any one person",
)


def furnish(world):
    last_day = timezone.localdate() + timedelta(weeks=11)
    Term.objects.create(group=world.group, last_day=last_day, minutes=45)
    return {"last_day": last_day.isoformat()}
