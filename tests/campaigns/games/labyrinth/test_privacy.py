"""What one player does in private changes no byte of another's screen, and markup stays text."""

from contextlib import contextmanager

from django.db import transaction

from campaigns.games.labyrinth.actions import suggestions
from campaigns.games.labyrinth.actions.mages import style_mage
from campaigns.reports.actions import confirm, write_report
from campaigns.tables.actions.commands import apply_command
from campaigns.tables.actions.signals import set_signal
from campaigns.tables.visitors import as_host
from rules.labyrinth import commands
from rules.labyrinth.pieces import Item
from rules.labyrinth.state import Pay, StoryPart, Terms, Verdict
from tests.campaigns.games.labyrinth.secrecy import screens_of_others
from tests.campaigns.tables.driving import Tags, address, begin_moves, open_prompt
from tests.world import World

MARKUP = "\"'><xmp xmp=1>%(x)s"


@contextmanager
def forgotten_afterwards():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def second_meeting(world, verdict=Verdict.DONE):
    """Yields at each phase, up to the first tile."""
    yield
    for command in (
        commands.BeginTurn(),
        commands.TakeAttendance((1, 2, 3)),
        commands.Judge({1: Verdict.DONE, 2: Verdict.DONE, 3: verdict}),
        commands.Deal(),
    ):
        world.act(command)
        yield


def test_nothing_private_of_one_player_changes_the_screens_of_the_others(world):
    world.close_first_meeting()
    clients = world.as_player(1), world.as_screen(), world.as_screen("tablet")
    special = world.organisation.missions.filter(special=True, assignments=None).first().key
    secrets = {
        "mission": lambda: world.act(commands.AssignMission(3, special)),
        "report": lambda: write_report(world.assignment(3), {"done": False, "note": "Too loud"}),
        "confirmation": lambda: confirm(world.assignment(3), world.desk, with_help=True),
        "terms": lambda: world.act(commands.ChangeTerms(3, Terms(True, Pay(basic=9)))),
        "signal": lambda: set_signal(world.table, 3, "help", raised=True),
    }

    def seen(secret=lambda: None, verdict=Verdict.DONE):
        with forgotten_afterwards():
            secret()
            return [screens_of_others(world, clients) for _ in second_meeting(world, verdict)]

    usual = seen()
    assert usual[0] != usual[-1]
    assert seen(lambda: [each() for each in secrets.values()], Verdict.NOT_DONE) == usual


def assert_stays_text(client, url):
    html = client.get(url).text
    assert not [tag for tag in Tags(html).found if tag["tag"] == "xmp" or "xmp" in tag], url
    assert "&lt;xmp xmp=1&gt;%(x)s" in html, url


def test_markup_in_anything_typed_stays_text(db):
    world = World([MARKUP, MARKUP])
    group = world.group
    group.name = world.library.name = MARKUP
    group.save()
    world.library.save()
    group.riddles.create(question=MARKUP, answer=MARKUP)
    for part in StoryPart:
        group.story_texts.create(part=part, title=MARKUP, text=MARKUP)
    host, phone, base = world.as_host(), world.as_player(), f"/groups/{group.pk}/"
    host.post(base + "notes/", {"text": "</textarea>" + MARKUP})
    assert_stays_text(host, base)
    table = world.start()
    style_mage(table.seats.first(), MARKUP, "crown")
    screens = {"host": host, "board": phone, "home": phone}
    screens |= {"wall": world.as_screen(), "tablet": world.as_screen("tablet")}

    def check_live_screens():
        for surface, client in screens.items():
            assert_stays_text(client, address(world, surface))

    world.act(commands.ShowStory(StoryPart.WELCOME))
    check_live_screens()
    lay = begin_moves(world).options[0]
    suggestions.suggest_placement(table, 2, lay.field, lay.openings)
    set_signal(table, 2, "help", raised=True)
    check_live_screens()
    world.play_until(lambda state: open_prompt(state, "riddle"))
    check_live_screens()
    world.play_until(lambda state: state.turn.phase == "between")
    write_report(world.assignment(), {"done": True, "note": MARKUP})
    potion = commands.CorrectItem(1, Item.POTION, held=True)
    apply_command(table, as_host(world.host), potion, note=MARKUP)
    check_live_screens()
    for page in ("players/", "preparation/", "story/", "story/one/", "settings/", "chronicle/"):
        assert_stays_text(host, base + page)
    for page in ("correct/item/", "print/cards/", "print/missions/"):
        assert_stays_text(host, base + page)
    for url in ("/today/", "/groups/", f"/players/{world.enrolments[0].pk}/"):
        assert_stays_text(host, url)
    for page in ("mage/", "mage/story/", "mage/change/", "help/chronicle/"):
        assert_stays_text(phone, "/me/" + page)
    world.act(commands.FinishToday())
    world.play_until(lambda state: not state.story.due)
    check_live_screens()
    assert_stays_text(host, f"{base}print/certificates/{table.pk}/")
