import msgspec

from rules.labyrinth.commands import ChangeTerms
from rules.labyrinth.game import LABYRINTH
from rules.labyrinth.state import Terms
from tests.api.clients import everything_stored, first_option, player_api, screen_api


def test_each_caller_gets_their_own_view(world, host, moving):
    table, mover, _waiting = moving
    callers = {"host": host, mover: player_api(world, mover), "wall": screen_api(world, "wall")}
    for viewer, caller in callers.items():
        shown = caller.get(table)
        own_view = msgspec.json.encode(LABYRINTH.view(world.state, viewer))
        assert shown["view"] == msgspec.json.decode(own_view)
        assert shown["undo"] == (world.table.current.number if viewer == "host" else None)
        assert shown["seats"][0] == {
            "number": 1,
            "player": "Ania",
            "mage_name": "",
            "colour": 1,
            "mark": "star",
            "portrait": 2,
            "is_bot": False,
        }


def test_the_tablet_gets_the_movers_prompts_and_nothing_else_of_theirs(world, moving):
    table, mover, _waiting = moving
    tablet = screen_api(world, "tablet")
    shown = tablet.get(table)
    prompts = player_api(world, mover).get(table)["view"]["prompts"]
    assert shown["view"] == {**screen_api(world, "wall").get(table)["view"], "prompts": prompts}
    assert len(tablet.post(table + "commands/", first_option(shown))["view"]["board"]["tiles"]) == 1


def test_a_refused_command_changes_nothing_and_says_why(world, moving):
    table, mover, waiting = moving
    player, other = player_api(world, mover), player_api(world, waiting)
    wall = screen_api(world, "wall")
    move = first_option(player.get(table))
    off_the_board = {**move, "command": {**move["command"], "field": "Z99"}}
    before = everything_stored()
    for caller, body, refusal in [
        (player, off_the_board, (409, "no_such_field")),
        (player, {**move, "prompt": "0.99.lay.1"}, (409, "stale")),
        (player, {**move, "command": {"type": "lay"}}, (400, "malformed")),
        (player, {**move, "command": {"type": "finish_today"}}, (403, "host_only")),
        (player, {**move, "note": "Mine"}, (400, "invalid")),
        (player, {"command": move["command"]}, (400, "invalid")),
        (other, move, (403, "not_your_mage")),
        (wall, move, (403, "watching_only")),
    ]:
        assert caller.refusal("POST", table + "commands/", body) == refusal
    bad_key = {"Idempotency-Key": "no spaces"}
    assert player.refusal("POST", table + "commands/", move, bad_key) == (400, "malformed")
    assert everything_stored() == before


def test_a_command_sent_twice_is_made_once(world, moving):
    table, mover, _waiting = moving
    player, key = player_api(world, mover), {"Idempotency-Key": "one"}
    shown = player.get(table)
    move = first_option(shown)
    assert player.ok("POST", table + "commands/", move, key)["revision"] == shown["revision"] + 1
    before = everything_stored()
    assert player.refusal("POST", table + "commands/", move, key) == (409, "repeated")
    assert player.refusal("POST", table + "commands/", move) == (409, "stale")
    assert everything_stored() == before


def test_a_host_undoes_and_redoes_a_named_step(host, moving):
    table = moving[0]
    start = host.get(table)
    moved = host.post(table + "commands/", first_option(start))
    step = {"step": moved["undo"]}
    undone = host.post(table + "undo/", step)
    assert (undone["view"], undone["redo"]) == (start["view"], moved["undo"])
    assert host.refusal("POST", table + "undo/", step) == (409, "stale")
    assert host.post(table + "redo/", step)["view"] == moved["view"]


def test_a_host_reopens_the_last_meeting(world, host):
    world.close_first_meeting()
    table = f"tables/{world.table.pk}/"
    reopened = host.post(table + "reopen/", {"step": host.get(table)["undo"]})
    assert reopened["view"]["phase"] == "missions"


def test_a_pause_takes_away_everyones_prompts_but_the_hosts(world, host, moving):
    table, mover, _waiting = moving
    player = player_api(world, mover)
    move = first_option(player.get(table))
    assert host.post(table + "pause/", {"paused": True})["view"]["prompts"]
    for caller in (player, screen_api(world, "tablet")):
        shown = caller.get(table)
        assert (shown["paused"], shown["view"]["prompts"]) == (True, [])
        assert caller.refusal("POST", table + "commands/", move) == (409, "paused")


def test_a_private_step_leaves_no_gap_in_anyone_elses_events(world, host, moving):
    table = moving[0]
    callers = [player_api(world, 1), screen_api(world, "wall")]
    before = [caller.rows(table + "events/") for caller in callers]
    world.act(ChangeTerms(1, Terms(spared=True)))
    assert [caller.rows(table + "events/") for caller in callers] == before
    assert host.rows(table + "events/")[-1]["events"][0]["type"] == "terms_changed"
    for entries, seats in zip(before, ({1}, set()), strict=True):
        assert [entry["number"] for entry in entries] == list(range(1, len(entries) + 1))
        events = [event for entry in entries for event in entry["events"]]
        assert {event["seat"] for event in events if event["type"] == "tiles_received"} == seats


def test_only_hosts_read_the_reason_for_a_correction(world, host, moving):
    table = moving[0]
    command = {"type": "correct_item", "seat": 1, "item": "ring", "held": True}
    host.post(table + "commands/", {"prompt": "0.correct.host", "command": command, "note": "Slip"})
    assert host.rows(table + "events/")[-1]["note"] == "Slip"
    assert not any("note" in entry for entry in player_api(world).rows(table + "events/"))


def test_a_signal_is_between_its_player_and_the_host(world, host, moving):
    signals = moving[0] + "signals/"
    ania, bartek = player_api(world, 1), player_api(world, 2)
    ania.post(signals, {"kind": "help", "raised": True})
    raised = [{"seat": 1, "kind": "help"}]
    assert [each.rows(signals) for each in (host, ania, bartek)] == [raised, raised, []]
    lower = {"kind": "help", "raised": False, "seat": 1}
    assert bartek.refusal("POST", signals, lower) == (403, "not_your_signal")
    assert host.refusal("POST", signals, {**lower, "raised": True}) == (403, "not_your_signal")
    assert host.refusal("POST", signals, {"kind": "help", "raised": False}) == (400, "invalid")
    host.post(signals, lower)
    assert host.rows(signals) == []


def test_a_suggestion_reaches_whoever_may_lay_the_tile(world, host, moving):
    table, mover, waiting = moving
    lay = first_option(host.get(table))["command"]
    place = {"field": lay["field"], "openings": lay["openings"]}
    player_api(world, waiting).put(table + "suggestion/", place)
    told = (host, player_api(world, mover), player_api(world, waiting), screen_api(world, "tablet"))
    assert [each.rows(table + "suggestions/") for each in told] == 4 * [
        [{**place, "seat": waiting}]
    ]
    (third,) = {1, 2, 3} - {mover, waiting}
    assert player_api(world, third).rows(table + "suggestions/") == []


def test_a_player_reads_the_cards_of_their_own_offers(world):
    state = world.play_until(lambda state: any(mage.special_offers for mage in state.mages))
    for mage in state.mages:
        offers = player_api(world, mage.seat).rows(f"tables/{world.table.pk}/offers/")
        assert {offer["key"] for offer in offers} == set(mage.special_offers)
        assert all(offer["card"]["special"] for offer in offers)
