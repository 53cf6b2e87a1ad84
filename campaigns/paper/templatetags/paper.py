from django import template

from campaigns.people.models import Group
from campaigns.play.access import campaign_of, state_of

register = template.Library()


@register.inclusion_tag("paper/parts/today.html")
def todays_printouts(group: Group) -> dict[str, object]:
    table = campaign_of(group)
    return {"group": group, "table": table, "is_running": table and not state_of(table).ending}
