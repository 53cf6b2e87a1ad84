import pytest

RULES = "/guides/rules/"


@pytest.mark.parametrize(("language", "word"), [("en", "Dungeon"), ("pl", "Loch")])
def test_staff_read_the_rules_with_our_rulings_marked(world, language, word):
    page = world.as_host().get(RULES, headers={"Accept-Language": language}).text
    assert word in page
    assert page.count('<span class="ruling">⟦') == page.count("⟧</span>") > 10


def test_guides_are_for_staff_only(world, client):
    for url in (RULES, "/guides/hosts/", "/guides/images/dashboard.png"):
        assert client.get(url).url.startswith("/sign-in/")
        assert world.as_player().get(url).status_code == 404
        assert world.as_desk().get(url).status_code == 404
    for url in ("/guides/nonesuch/", "/guides/images/nonesuch.png"):
        assert world.as_host().get(url).status_code == 404
