"""Each of a host's forms saves good input, and keeps what was typed when it refuses."""

import pytest
from django.urls import reverse
from django.utils import timezone

from campaigns.console import urls as console_urls
from campaigns.games.labyrinth import urls
from campaigns.games.labyrinth.story import story_of
from campaigns.tables import urls as table_urls
from campaigns.tables.models import StepNote
from rules.labyrinth import commands
from rules.labyrinth.state import Pay, Phase, Terms, Verdict
from tests.campaigns.tables.driving import stored
from tests.world import World

PAY = {"basic": 6, "special": 8, "not_done": 2, "first": 4}


class Pages:
    def __init__(self, world):
        self.client, self.base = world.as_host(), f"/groups/{world.group.pk}/"

    def url(self, path):
        return path if path.startswith("/") else self.base + path

    def read(self, path):
        response = self.client.get(self.url(path))
        assert response.status_code == 200
        return response.text

    def save(self, path, **sent):
        """The page that follows."""
        response = self.client.post(self.url(path), sent, follow=True)
        assert (response.status_code, bool(response.redirect_chain)) == (200, True)
        return response.text

    def refuse(self, path, **sent):
        response = self.client.post(self.url(path), sent)
        assert response.status_code == 200
        return response.text


@pytest.fixture
def pages(world):
    return Pages(world)


def test_the_checklist_leads_from_nothing_to_a_campaign(world, pages):
    assert "x" * 81 in pages.refuse("/groups/", name="x" * 81)
    pages.save("/groups/", name="Fridays")
    group = world.organisation.groups.get(name="Fridays")
    pages.base = f"/groups/{group.pk}/"
    assert "A campaign needs from 2 to 8 players." in pages.save("start/")
    assert "y" * 41 in pages.refuse("players/", names="Ola\n" + "y" * 41)
    assert "Ninth" in pages.refuse("players/", names="\n".join([*"ABCDEFGH", "Ninth"]))
    assert "Jan" in pages.save("players/", names=" Ola \r\n\r\nJan")
    assert "Dębowa 2" in pages.refuse("library/", library="", name="", address="Dębowa 2")
    pages.save("library/", library="", name="Oak Library", address="Dębowa 2")
    today = timezone.localdate().isoformat()
    assert today in pages.refuse("dates/", first_day=today, at="17:00", count=0)
    pages.save("dates/", first_day=today, at="17:00", count=3)
    assert "Ola" in pages.save("print/cards/")
    assert "Before the first meeting" in pages.save("start/")
    group.refresh_from_db()
    assert (group.library.name, group.dates.count()) == ("Oak Library", 3)
    assert (group.tables.get().seats.count(), group.cards_printed_at is not None) == (2, True)


def test_the_library_and_dates_can_change_during_a_campaign(world, pages):
    world.start()
    assert "Elm 3" in pages.refuse("library/", library="999", address="Elm 3")
    assert "1999-01-01" in pages.refuse("dates/", first_day="1999-01-01", at="17:00", count=2)
    pages.save("library/", name="Elm Library")
    assert "Elm Library" in world.as_player().get("/me/").text


def test_settings(world, pages):
    world.start()
    assert "Renamed" in pages.refuse("settings/", form="group", name="Renamed")
    assert "Renamed" in pages.save("settings/", form="group", name="Renamed", hosts=world.host.pk)
    rules = {"form": "rules", "gentle_threats": "on", "book_price": 2, **PAY}
    assert 'value="99"' in pages.refuse("settings/", **rules, minimum_deal=99)
    pages.save("settings/", **rules, minimum_deal=3)
    chosen = world.state.settings
    assert (chosen.gentle_threats, chosen.safe_paths, chosen.minimum_deal) == (True, False, 3)
    assert (chosen.pay, chosen.book_price) == (Pay(**PAY), 2)


def test_a_host_who_hands_the_group_over_lands_on_her_own_page(world, pages):
    assert "Tuesdays" not in pages.save(
        "settings/", form="group", name="Tuesdays", hosts=world.admin.pk
    )


def test_a_players_name_terms_card_and_membership(world, pages):
    world.start()
    page, phone = f"/players/{world.enrolments[0].pk}/", world.as_player()
    assert "z" * 41 in pages.refuse(page, form="name", name="z" * 41)
    pages.refuse(page, form="name", name="\ufeff")
    pages.save(page, form="name", name="  Anna   Maria ")
    assert "Anna Maria" in phone.get("/me/board/").text
    assert 'value="77"' in pages.refuse(page, form="terms", **PAY | {"basic": 77})
    pages.save(page, form="terms", spared="on", **PAY)
    assert world.state.mage(1).terms == Terms(spared=True, pay=Pay(**PAY))
    pages.save(page + "membership/", member=0)
    pages.save(page + "membership/", member=0)
    assert world.state.mage(1).standing == "withdrawn"
    pages.save(page + "membership/", member=1)
    assert world.state.mage(1).is_active
    pages.save(page + "new-card/")
    assert phone.get("/me/").status_code == 404


def test_every_correction_is_applied_with_its_reason_or_refused_with_it_kept(world, pages):
    world.close_first_meeting()
    world.act(commands.BeginTurn())
    world.act(commands.TakeAttendance((1, 2)))
    world.act(commands.Judge({1: Verdict.NOT_DONE, 2: Verdict.DONE}))
    world.act(commands.Deal())
    special = world.organisation.missions.filter(special=True, assignments=None).first()
    cases = {
        "verdict": ({"seat": 1, "verdict": "done"}, {"seat": 3}, "has no verdict"),
        "mission": ({"seat": 2, "mission": special.key}, {"mission": "x"}, "valid choice"),
        "item": ({"seat": 1, "item": "ring", "change": "give"}, {"change": "take"}, "already is"),
        "tile": ({"seat": 1, "field": "i 1", "openings": "NS"}, {"field": "Z9"}, "no such field"),
        "removal": ({"field": "I1"}, {"field": "Z9"}, "no corridor tile"),
    }
    for kind, (good, wrong, why) in cases.items():
        path, before = f"correct/{kind}/", stored(world)
        pages.read(path + "?seat=2")
        page = pages.refuse(path, **good | wrong, reason="My slip")
        assert (why in page, 'value="My slip"' in page, stored(world)) == (True, True, before)
        pages.save(path, **good, reason=f"Wrong {kind}")
        assert world.table.current.note.text == f"Wrong {kind}"
    assert "required" in pages.refuse("correct/removal/", field="I1", reason=" ")
    assert StepNote.objects.count() == 5
    verdict = world.enrolments[0].assignments.get().verdicts.get()
    assert (verdict.outcome, verdict.tiles) == ("done", 7 if verdict.assignment.card.special else 5)
    assert world.assignment(2).card.special
    assert pages.client.get(pages.url("correct/weather/")).status_code == 404


def test_preparation_keeps_a_groups_own_riddles(world, pages):
    world.close_first_meeting()
    assert 'value="A map"' in pages.refuse("preparation/", question="", answer="A map")
    page = pages.save("preparation/", question="What has no doors?", answer="")
    assert "What has no doors?" in page
    theirs = World().group.riddles.create(question="Theirs?")
    ours = world.group.riddles.get()
    pages.save("preparation/", remove=[ours.pk, theirs.pk, "x", "9" * 30])
    assert list(type(ours).objects.all()) == [theirs]


def test_a_group_writes_and_restores_a_part_of_the_story(world, pages):
    assert "Once upon" in pages.refuse("story/one/", title="", text="Once upon")
    assert "Our part" in pages.save("story/one/", title="Our part", text="Once upon")
    assert story_of(world.group)["one"].text == "Once upon"
    assert "Our part" not in pages.save("story/one/restore/")
    assert pages.client.get(pages.url("story/nine/")).status_code == 404


def test_finishing_asks_first_and_ends_with_certificates(world, pages):
    table = world.start()
    certificates, own = f"print/certificates/{table.pk}/", f"/me/certificates/{table.pk}/"
    pages.read("finish/")
    assert pages.client.get(pages.url(certificates)).status_code == 404
    assert world.as_player().get(own).status_code == 404
    for _ in range(2):
        assert "Next campaign, same group" in pages.save("finish/")
    assert "Celina" in pages.read(certificates)
    page = world.as_player().get(own).text
    assert ("Ania" in page, "Celina" in page) == (True, False)
    assert "Before the first meeting" in pages.save("start/")


def addresses_of(world):
    values = {"<slug:part>": "one", "<slug:kind>": "item", "<int:table_id>": str(world.table.pk)}
    values["<int:seat>"] = "1"
    for_admins_too = ("archive_group", "restore_group")
    for pattern in (*urls.urlpatterns, *console_urls.urlpatterns, *table_urls.urlpatterns):
        prefix, found, path = str(pattern.pattern).partition("groups/<int:group_id>/")
        if prefix or not found or pattern.name in for_admins_too:
            continue
        for name, value in values.items():
            path = path.replace(name, value)
        yield f"/groups/{world.group.pk}/{path}"
    for path in ("", "membership/", "new-card/"):
        yield f"/players/{world.enrolments[0].pk}/{path}"


def test_a_groups_pages_exist_for_its_hosts_alone(world, pages):
    world.close_first_meeting()
    world.act(commands.FinishToday())
    outsiders = [world.as_admin(), World().as_host(), world.as_player(), world.as_desk()]
    for url in addresses_of(world):
        for outsider in outsiders:
            answer = outsider.post(url)
            if answer.get("Allow") == "GET, HEAD":
                answer = outsider.get(url)
            assert answer.status_code == 404, url
        needs_a_running_game = any(
            part in url for part in ("/correct/", "/missions.", "/together/")
        )
        expected = (404,) if needs_a_running_game else (200, 302, 405)
        assert pages.client.get(url).status_code in expected, url
    assert "Tuesdays" in pages.read("/today/")


def test_a_campaign_moves_to_cardboard_between_meetings_only(world):
    host, page = world.as_host(), reverse("cardboard", args=[world.group.pk])
    assert "Start a campaign on cardboard" in host.post(page, {"board": "cardboard"}).text
    world.play_to(Phase.MOVES)
    assert "once this meeting is closed" in host.post(page, {"board": "cardboard"}).text
    world.play_to(Phase.BETWEEN)
    assert "Print the board and the state sheet first" in host.get(page).text
    assert host.post(page, {"board": "cardboard"}).status_code == 302
    assert world.state.cardboard


def test_on_cardboard_nothing_about_the_board_can_be_set_or_corrected(world):
    host, group = world.as_host(), world.group.pk
    world.start()
    host.post(reverse("cardboard", args=[group]), {"board": "cardboard"})
    assert host.get(reverse("correct", args=[group, "tile"])).status_code == 404
    assert "Safe paths" not in host.get(reverse("group_settings", args=[group])).text
    numbers = dict.fromkeys(["basic", "special", "not_done", "first", "minimum_deal"], 2)
    host.post(
        reverse("group_settings", args=[group]), {"form": "rules", "book_price": 4, **numbers}
    )
    assert (world.state.settings.book_price, world.state.settings.safe_paths) == (4, True)
