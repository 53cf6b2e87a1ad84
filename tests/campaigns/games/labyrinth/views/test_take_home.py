"""The picture that a player saves, and the files that a host sends to families."""

from datetime import timedelta
from io import BytesIO
from zipfile import ZipFile

from django.urls import reverse
from django.utils import timezone
from PIL import Image, ImageStat
from pypdf import PdfReader

from campaigns.core.components import when
from campaigns.games.labyrinth.presenters.take_home import describe_week
from campaigns.people.models import AuditEntry
from rules.labyrinth.commands import DrawMission, TakeAttendance
from rules.labyrinth.state import Phase

OWN_PICTURE = "/me/picture/mission.png"


def test_the_host_gets_the_players_own_picture_in_the_players_language(world):
    world.close_first_meeting()
    address = f"/assignments/{world.assignment().pk}/mission.png"
    english = world.as_host().get(address).getvalue()
    world.players[0].language = "pl"
    world.players[0].save()
    polish = world.as_host().get(address).getvalue()
    assert english != polish == world.as_player().get(OWN_PICTURE).getvalue()


def test_nothing_in_the_picture_depends_on_who_holds_it(world):
    world.close_first_meeting()
    phone = world.as_player()
    before = phone.get(OWN_PICTURE)
    for row in (world.players[0], world.group, world.organisation):
        row.name = "Another name"
        row.save()
    world.table.assignments.filter(pk=world.assignment().pk).update(code="ZZZZZZ")
    after = phone.get(OWN_PICTURE)
    content = after.getvalue()
    assert (before.getvalue(), before["Content-Disposition"]) == (
        content,
        after["Content-Disposition"],
    )
    assert Image.open(BytesIO(content)).info == {}


def test_a_mission_just_drawn_is_offered_with_next_weeks_date(world):
    world.play_to(Phase.ATTENDANCE)
    world.act(TakeAttendance((1, 2, 3)))
    world.play_to(Phase.MISSIONS)
    world.act(DrawMission(1))
    assert "/me/picture/" in world.as_player().get("/me/board/").text
    next_week = world.group.dates.get(starts_at__date=timezone.localdate() + timedelta(days=7))
    assert describe_week(world.assignment()) == [
        ("Your library", "Lime Library, Lipowa 1"),
        ("The next meeting", when(timezone.localtime(next_week.starts_at))),
    ]


def test_all_missions_come_as_a4_pages_or_pictures_and_each_download_is_audited(world):
    world.close_first_meeting()
    host, group = world.as_host(), f"/groups/{world.group.pk}"
    pdf = PdfReader(BytesIO(host.get(f"{group}/missions.pdf").getvalue()), strict=True)
    assert [round(page.mediabox.height / 72, 1) for page in pdf.pages] == [11.7] * 3
    assert set(pdf.metadata or ()) <= {"/CreationDate", "/ModDate"}
    assert len(ZipFile(BytesIO(host.get(f"{group}/missions.zip").getvalue())).namelist()) == 3
    host.get(f"/assignments/{world.assignment().pk}/mission.pdf")
    exported = AuditEntry.objects.filter(action="exported", what="printouts").order_by("pk")
    assert [entry.player for entry in exported] == [None, None, world.players[0]]


def test_without_a_mission_there_is_no_picture(world):
    world.start()
    assert world.as_player().get("/me/picture/")["Location"] == "/me/"
    assert world.as_player().get(OWN_PICTURE).status_code == 404
    assert world.as_host().get(f"/groups/{world.group.pk}/missions.pdf").status_code == 404


def test_the_pdf_is_nearly_all_white(world):
    world.close_first_meeting()
    for address in (
        f"/assignments/{world.assignment().pk}/mission",
        f"/groups/{world.group.pk}/missions",
    ):
        page = PdfReader(BytesIO(world.as_host().get(f"{address}.pdf").getvalue())).pages[0]
        assert ImageStat.Stat(page.images[0].image.convert("L")).mean[0] > 240


def test_a_mission_outside_a_library_has_no_code_for_a_desk(world, settings):
    settings.PUBLIC_URL = "https://labirynt.example"
    world.close_first_meeting()
    host, phone = world.as_host(), world.as_player()
    printed = reverse("print_mission_cards", args=[world.group.pk])
    shown = reverse("my_desk_card", args=[world.assignment().pk])
    assert 'class="code"' in phone.get(shown).text
    for held in world.table.assignments.all():
        for wording in held.frozen["wording"].values():
            wording["place"] = "The shop"
        held.save()
    assert 'class="code"' not in host.get(printed).text + phone.get(shown).text


def test_a_printed_card_gives_the_week_and_a_code_only_where_a_desk_can_use_it(world, settings):
    world.close_first_meeting()
    address = reverse("print_mission_cards", args=[world.group.pk])
    for public_url in ("", "https://labirynt.example"):
        settings.PUBLIC_URL = public_url
        cards = world.as_host().get(address).text
        assert all(text in cards for _label, text in describe_week(world.assignment()))
        assert ('class="code"' in cards) == bool(public_url)
