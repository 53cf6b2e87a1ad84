"""A held mission with its library and date, as the picture that a player takes home."""

from django.utils import timezone, translation
from django.utils.text import slugify
from django.utils.translation import gettext as _

from campaigns.core.components import when
from campaigns.games.labyrinth.access import state_of
from campaigns.libraries.access import step_photos
from campaigns.meetings.access import next_dates
from campaigns.missions.models import Assignment
from campaigns.missions.take_home.files import Picture
from campaigns.missions.take_home.layout import Fact, draw_card, draw_page
from campaigns.tables.access import seats_at
from campaigns.tables.cast import cast_of, names_in_words
from rules.labyrinth.missions import partners


def draw_mission_picture(
    assignment: Assignment, *, for_paper: bool = False, with_partners: bool = False
) -> Picture:
    """Draws the picture in its player's language, or the active one if that is not known.

    It will be passed on and kept in galleries, so it holds no code or link. Only the copy that
    a player saves is drawn `with_partners`: a file that a host sends out names nobody.
    """
    language = assignment.enrolment.player.usual_language or translation.get_language()
    with translation.override(language):
        card = assignment.card
        name = slugify(f"Labirynt {card.text.title}", allow_unicode=True)
        draw = draw_page if for_paper else draw_card
        photos = step_photos(assignment.enrolment.chosen_library)
        files = {picture: photo.upload.path for picture, photo in photos.items()}
        company = describe_company(assignment) if with_partners else []
        return Picture(name, draw(card, [*describe_week(assignment), *company], files))


def describe_week(assignment: Assignment) -> list[Fact]:
    """Lists where the mission is done and the next meeting, as far as they are known."""
    facts = []
    if place := assignment.card.text.place:
        facts.append((_("Where"), place))
    elif library := assignment.enrolment.chosen_library:
        facts.append((_("Your library"), ", ".join(filter(None, [library.name, library.address]))))
    dates = next_dates().filter(group=assignment.enrolment.group_id)
    # Missions are drawn before a meeting is closed, while its own date still counts as next.
    if under_way := assignment.table.meetings.filter(closed_at=None).first():
        dates = dates.exclude(starts_at__date=timezone.localdate(under_way.began_at))
    if date := dates.first():
        facts.append((_("The next meeting"), when(timezone.localtime(date.starts_at))))
    return facts


def describe_company(assignment: Assignment) -> list[Fact]:
    """Names the partners in a mission, for a printed card or the player's own picture."""
    if not assignment.card.together:
        return []
    seats, state = list(seats_at(assignment.table_id)), state_of(assignment.table)
    own = next(seat for seat in seats if seat.enrolment_id == assignment.enrolment_id)
    others = partners(state, state.mage(own.number))
    return [(_("With you"), names_in_words(cast_of(seats), others))] if others else []
