from campaigns.people.actions import set_membership
from rules.labyrinth import commands
from tests.campaigns.tables.driving import begin_moves

SETTINGS = "/me/help/settings/"
CHOICES = {"theme": "dark", "text_size": "large", "language": "", "simple_mode": "on"}
PAGES = ("", "board/", "help/", "help/how-to-play/", "mage/story/", "help/chronicle/")
PAGES += ("help/settings/", "help/practice/", "mage/", "mage/change/", "mage/passport/")


def test_a_players_pages_open_before_during_and_after_their_campaign(world):
    phone = world.as_player()
    for change in (
        lambda: None,
        lambda: begin_moves(world),
        lambda: world.act(commands.PauseMage(1)),
        lambda: world.act(commands.WithdrawMage(1)),
    ):
        change()
        for page in PAGES:
            assert phone.get(f"/me/{page}").status_code == 200, page


def test_a_card_leads_to_the_board_in_a_meeting_and_else_to_the_mission(world):
    phone, asking = world.as_player(), {"HX-Request": "true"}
    assert phone.get("/me/start/").url == "/me/"
    assert "HX-Refresh" not in phone.get("/me/", headers=asking)
    begin_moves(world)
    assert phone.get("/me/", headers=asking)["HX-Refresh"] == "true"
    assert phone.get("/me/start/").url == "/me/board/"


def test_preferences_are_saved(world):
    player = world.players[0]
    assert world.as_player().post(SETTINGS, CHOICES).url == SETTINGS
    player.refresh_from_db()
    assert (player.theme, player.text_size, player.simple_mode) == ("dark", "large", True)


def test_a_player_rereads_only_the_parts_that_were_read(world):
    for part in ("welcome", "one"):
        world.group.story_texts.create(part=part, title=f"Our {part}", text="Text")
    world.start()
    world.act(commands.FinishStory("welcome"))
    world.act(commands.BeginTurn())
    page = world.as_player().get("/me/mage/story/").text
    assert ("Our welcome" in page, "Our one" in page) == (True, False)


def test_the_card_for_the_desk_is_its_owners_alone(world):
    world.close_first_meeting()
    url = f"/me/missions/{world.assignment(1).pk}/card/"
    assert [world.as_player(seat).get(url).status_code for seat in (1, 2)] == [200, 404]


def test_someone_who_has_left_the_group_cannot_practise(world):
    set_membership(world.enrolments[0], member=False)
    assert world.as_player().post("/me/help/practice/").status_code == 404
