from django import template

from campaigns.paper.access import screen_campaign
from campaigns.people.models import Group
from campaigns.play.access import state_of

register = template.Library()


@register.inclusion_tag("paper/parts/today.html")
def todays_printouts(group: Group) -> dict[str, object]:
    table = screen_campaign(group)
    return {"group": group, "table": table, "is_running": table and not state_of(table).ending}
