from campaigns.circle.actions.notes import add_note
from campaigns.circle.actions.sharing import choose_share
from campaigns.circle.models import Circle
from campaigns.circle.outlines import outlines_of
from campaigns.reports.held import evidence_at
from tests.labirynt.people import HOST, TABLET, TEAM, routes

_PLANNING = "meeting_plan dismiss_parts print_outlines todays_outline outline edit_outline"
PAGES = routes(f"{_PLANNING} group_notes player_notes edit_note", HOST)
TABLE_PAGES = {
    **routes("table_note circle_lead", HOST),
    "circle_answer": HOST | TEAM | TABLET,
    "circle_share": HOST | TEAM,
    # Nobody has chosen a photo. test_sharing.py tries one that is chosen, and one on show.
    "circle_photo": set(),
}
TYPED = {
    "circle.Note": "text",
    "circle.Outline": "title aim warm_up activity prepare",
    "circle.Share": "sentence",
}
NOT_TYPED = {"circle.Circle": "passed"}
NEEDS_NO_CLASS = {"circle.Circle": "where a meeting is in its parts; it forgets an erased mission"}
UNAUDITED = dict.fromkeys(_PLANNING.split(), "holds no personal data")


def furnish(world):
    world.group.sharing_round = True
    world.group.save()
    outlines_of(world.group)[1].save()
    add_note(world.group, world.host, "Likes maps", world.enrolments[0])
    meeting, evidence = world.table.meetings.first(), evidence_at(world.table)[0]
    when = {"day": meeting.began_at.date(), "turn": meeting.number}
    world.enrolments[0].moods.create(part="check_in", picture="calm", **when)
    Circle.objects.create(meeting=meeting).rehearsals.create(assignment=evidence.assignment)
    choose_share(evidence, "sentence", "It was quiet")
    return {"outline": 2, "note_id": world.group.notes.last().pk}
