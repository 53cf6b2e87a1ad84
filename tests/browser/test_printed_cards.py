"""Every mission of the catalogue on its printed card."""

import pytest
from django.template.loader import render_to_string
from django.utils import translation

pytestmark = [pytest.mark.browser, pytest.mark.long]
SMALLEST_POINTS = 8.5
WEEK = [
    ("Twoja biblioteka", "Miejska Biblioteka Publiczna, Filia nr 12, ul. Konstytucji 3 Maja 128"),
    ("Następne spotkanie", "poniedziałek, 28 października 2030, 16:30"),
]
PRINT = """async (cards) => {
  document.querySelector(".sheets").innerHTML = `<div class="sheet">${cards}</div>`;
  document.body.offsetHeight;
  await document.fonts.ready;
  dispatchEvent(new Event("beforeprint"));
  return [...document.querySelectorAll(".card-face > div")].map((face) => ({
    title: face.closest("article").querySelector("h2, h3").textContent,
    points: parseFloat(face.style.fontSize),
    overruns: face.scrollHeight > face.clientHeight || face.scrollWidth > face.clientWidth,
  }));
}"""


@pytest.mark.parametrize("language", ["pl", "en"])
def test_no_mission_overruns_its_card_or_needs_small_type(room, language):
    room.world.start()
    cards = [mission.card for mission in room.world.organisation.missions.all()]
    cards += [card.eased() for card in cards]
    around = {
        "week": WEEK,
        "holder": "Małgorzata Żółkiewska",
        "link": "https://labirynt.example/m/WWWWWW/",
        "code": "WWWWWW",
    }
    with translation.override(language):
        drawn = [render_to_string("missions/print/card.html", {"card": c, **around}) for c in cards]
    host = room.open(room.world.as_host())
    host.goto(room.group_path("print_mission_cards"))
    host.emulate_media(media="print")
    faces = host.evaluate(PRINT, "".join(drawn))
    assert len(faces) == 2 * len(cards) > 160
    assert [face for face in faces if face["overruns"] or face["points"] < SMALLEST_POINTS] == []


@pytest.mark.parametrize("locale", ["pl-PL", "en-GB"])
def test_every_mission_fits_the_kits_small_card(room, locale):
    host = room.open(room.world.as_host(), locale=locale)
    host.goto(room.group_path("paper_part", "missions"))
    host.emulate_media(media="print")
    faces = host.evaluate(PRINT, host.locator(".sheets").inner_html())
    assert len(faces) == 100
    assert [face for face in faces if face["overruns"] or face["points"] < 8] == []
