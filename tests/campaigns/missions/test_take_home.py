"""A mission drawn as a picture."""

import string

from msgspec.structs import replace
from PIL import Image, ImageDraw

from campaigns.missions import editor
from campaigns.missions.cards import Card, Wording
from campaigns.missions.take_home.layout import FRAME, RIGHT, STEP, WIDTH, draw_card, draw_page
from scripts.raster_art import drawings, is_current


def pixels_of(text):
    image = Image.new("RGB", (100, 100), "white")
    STEP.draw(ImageDraw.Draw(image), text, 10, 10)
    return image.tobytes()


def test_every_polish_letter_has_a_shape_of_its_own():
    signs = [*string.ascii_letters, *"ąćęłńóśźżĄĆĘŁŃÓŚŹŻ„”–…", "\uffff"]
    assert len({pixels_of(sign) for sign in signs}) == len(signs)


def test_wrapping_keeps_every_letter_and_drops_what_the_font_lacks():
    lines = STEP.wrap(f"Zaz\u0307ółć 📚 {'W' * 60} jaźń", 400)
    assert "".join(lines).replace(" ", "") == f"Zażółć{'W' * 60}jaźń"
    assert max(map(STEP.measure, lines)) <= 400


def test_the_longest_mission_stays_inside_the_card():
    line = "W" * editor.LONGEST_LINE
    wording = Wording("W" * 80, (line,) * editor.MOST_STEPS, line, line, line, line, line)
    card = Card(True, "using", "books", 10, (), {"en": wording})
    for each in (card, card.eased()):
        picture = draw_card(each, [("Your library", line)], {})
        margin = picture.crop((RIGHT + 2, 1000, WIDTH - FRAME, picture.height - 1200))
        foot = picture.crop((0, picture.height - 24, WIDTH, picture.height))
        assert (len(margin.getcolors()), len(foot.getcolors())) == (1, 1)


def test_the_page_says_when_it_is_done_and_speaks_to_the_librarian():
    wording = Wording("Title", ("Step",), "Done", "Say", "Desk")
    variants = [wording, replace(wording, done="Other"), replace(wording, desk="Other")]
    cards = [Card(False, "using", "books", 10, (), {"en": each}) for each in variants]
    assert len({draw_page(card, [], {}).tobytes() for card in cards}) == 3


def test_every_drawing_has_a_current_copy_that_pillow_can_read():
    """If this fails, run `python -m scripts.raster_art`."""
    assert [each.name for each in drawings() if not is_current(each)] == []
    assert len({each.stem for each in drawings()}) == len(drawings()) > 60


def test_a_photo_is_drawn_only_for_a_mission_in_the_library_and_a_lost_one_is_left_out(tmp_path):
    Image.new("RGB", (300, 200), "red").save(tmp_path / "desk.jpg")
    wording = Wording("Title", ("Step",), "Done", "Say", "Desk")

    def changes(wording, file):
        card = Card(False, "using", "books", 10, (), {"en": wording}, pictures=("desk",))
        return draw_card(card, [], {"desk": tmp_path / file}) != draw_card(card, [], {})

    assert changes(wording, "desk.jpg")
    assert not changes(wording, "lost.jpg")
    assert not changes(replace(wording, place="A shop"), "desk.jpg")
