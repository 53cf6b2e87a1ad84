"""What a table's sockets are sent as the game goes on."""

import asyncio
import json
import threading
from random import Random

import pytest
from django.db import transaction
from django.utils import translation

from campaigns.accounts.actions.devices import replace_card
from campaigns.tables import history
from campaigns.tables.access import load_table
from campaigns.tables.actions.commands import apply_command, set_paused
from campaigns.tables.actions.screens import refresh_screens, show_table_in_room
from campaigns.tables.actions.signals import set_signal
from campaigns.tables.actions.undo import undo_step
from campaigns.tables.games import adapter_for, current_state
from campaigns.tables.live.drawing import Painter, render_for
from campaigns.tables.live.revisions import announce_revision, raise_revision
from campaigns.tables.live.sockets import TRY_LATER, TableSocket
from campaigns.tables.visitors import Surface, Visitor, as_host
from rules.labyrinth import commands
from rules.labyrinth.state import Pay, Terms
from tests.campaigns.games.maze import matches as maze
from tests.campaigns.games.rune.matches import RuneMatch
from tests.campaigns.tables.driving import begin_moves
from tests.campaigns.tables.live.test_sockets import (
    PATIENCE,
    SURFACES,
    assert_closed,
    do,
    in_a_loop,
    next_view,
    open_page,
    world,
)

__all__ = ["world"]

GAMES = {
    "labyrinth": lambda world: world.table.pk,
    "maze": lambda world: maze.start(world, 2).table_id,
    "rune": lambda world: RuneMatch(world).pk,
}


def change_something(world, table_id, dice):
    table = load_table(table_id)
    rules, state = adapter_for(table).rules, current_state(table)
    luck, awaited = dice.random(), rules.waiting_for(state)
    if luck < 0.1 and (step := history.step_to_undo(table)):
        undo_step(table, world.host, step.number)
    elif luck < 0.2 or table.paused or not awaited:
        set_paused(table, not table.paused)
    elif luck < 0.25:
        set_signal(table, 1, "help", raised=dice.random() < 0.7)
        refresh_screens(table)
    else:
        apply_command(table, as_host(world.host), rules.bot_command(state, awaited[0], dice))


def fresh_view(table_id, surface, language):
    table = load_table(table_id)
    visitor = Visitor(Surface(surface), 1 if surface in ("board", "home") else None)
    with translation.override(language):
        return table.revision, render_for(table, visitor)


@pytest.mark.parametrize("game", GAMES)
@in_a_loop
async def test_after_any_steps_drops_and_reconnections_a_patched_page_equals_a_fresh_one(
    world, game
):
    dice, table_id = Random(game), await do(GAMES[game], world)
    clients = {surface: await do(SURFACES[surface], world) for surface in SURFACES}
    await do(lambda: show_table_in_room(load_table(table_id)))
    pages = {}
    for _round in range(15):
        for surface in [each for each in SURFACES if each not in pages]:
            language = dice.choice(["en", "pl"])
            socket, view = await open_page(world, surface, clients[surface], language, table_id)
            pages[surface] = socket, language, view
        for _change in range(dice.randint(1, 3)):
            await do(change_something, world, table_id, dice)
        for surface, (socket, language, view) in pages.items():
            revision, fresh = await do(fresh_view, table_id, surface, language)
            while socket.page.revision < revision:
                view = socket.page.take(await socket.receive_from(PATIENCE))
            assert view == fresh, surface
        if dice.random() < 0.5:
            await pages.pop(dice.choice(sorted(pages)))[0].disconnect(timeout=PATIENCE)
    for socket, _language, _view in pages.values():
        await socket.disconnect(timeout=PATIENCE)


async def next_patch(socket):
    return json.loads(await socket.receive_from(PATIENCE))["patch"]


@in_a_loop
async def test_a_private_event_sends_others_exactly_what_no_event_at_all_would(world):
    await do(begin_moves, world)
    await do(world.play_until, lambda state: state.turn.moves > 3)
    others = [(await open_page(world, each))[0] for each in ("board", "home", "wall", "tablet")]
    events = [
        lambda: refresh_screens(world.table),
        lambda: set_signal(world.table, 3, "break", raised=True),
        lambda: world.act(commands.ChangeTerms(3, Terms(pay=Pay(basic=7)))),
        lambda: set_signal(world.table, 3, "break", raised=False),
    ]
    for event in events:
        await do(event)
        revision = await do(lambda: world.table.revision)
        for socket in others:
            assert await next_patch(socket) == {"revision": {"html": str(revision)}}
    for socket in others:
        await socket.disconnect(timeout=PATIENCE)


@in_a_loop
async def test_a_laid_tile_costs_one_tile(world):
    await do(begin_moves, world)
    state = await do(world.play_until, lambda state: len(state.board.tiles) == 4)
    host, _first = await open_page(world, "host")
    await do(world.play_until, lambda state: len(state.board.tiles) == 5)
    revision, tiles = await do(lambda: world.table.revision), {}
    while host.page.revision < revision:
        message = await host.receive_from(PATIENCE)
        host.page.take(message)
        board = json.loads(message)["patch"].get("board", {})
        tiles |= board.get("picture", {}).get("drawing", {}).get("1", {})
    assert list(tiles) == [str(len(state.board.tiles))]
    await host.disconnect(timeout=PATIENCE)


def hold_up_the_wall(monkeypatch):
    draw, may_go_on = Painter.draw_screens, threading.Event()

    def drawing(painter, onlookers):
        screens = draw(painter, onlookers)
        if any(visitor.surface is Surface.WALL for visitor, _language in screens):
            assert may_go_on.wait(2 * PATIENCE)
        return screens

    monkeypatch.setattr(Painter, "draw_screens", drawing)
    return may_go_on


@in_a_loop
async def test_the_mover_does_not_wait_for_any_other_screen_to_be_drawn(world, monkeypatch):
    lay = (await do(begin_moves, world)).options[0]
    phone, wall = [(await open_page(world, surface))[0] for surface in ("board", "wall")]
    may_go_on = hold_up_the_wall(monkeypatch)
    await do(lambda: apply_command(world.table, Visitor(Surface.BOARD, 1), lay))
    await next_patch(phone)
    assert await wall.receive_nothing()
    may_go_on.set()
    await next_patch(wall)
    for socket in (phone, wall):
        await socket.disconnect(timeout=PATIENCE)


async def beat(socket):
    await socket.send_to("?")
    return int(await socket.receive_from(PATIENCE))


@in_a_loop
async def test_a_heartbeat_sends_no_page_polling_for_a_patch_that_is_on_its_way(world, monkeypatch):
    wall, _first = await open_page(world, "wall")
    show, held = TableSocket.show, asyncio.Queue()
    monkeypatch.setattr(TableSocket, "show", lambda *arguments: held.put_nowait(arguments))
    await do(lambda: refresh_screens(world.table))
    on_its_way = await held.get()
    assert await beat(wall) == wall.page.revision
    show(*on_its_way)
    await next_view(wall)
    assert await beat(wall) == wall.page.revision == await do(lambda: world.table.revision)
    await wall.disconnect(timeout=PATIENCE)


@in_a_loop
async def test_news_for_hosts_sends_no_other_page_polling_and_hides_no_lost_announcement(world):
    wall, _first = await open_page(world, "wall")
    table_id = await do(lambda: world.table.pk)

    def tell_hosts():
        announce_revision(table_id, raise_revision(table_id), hosts_only=True)

    await do(tell_hosts)
    assert await beat(wall) == wall.page.revision

    unannounced = await do(raise_revision, table_id)
    assert await beat(wall) == unannounced
    await do(tell_hosts)
    assert await beat(wall) == unannounced + 1
    await wall.disconnect(timeout=PATIENCE)


@in_a_loop
async def test_a_burst_of_changes_is_sent_as_one(world):
    socket, _first = await open_page(world, "wall")
    await do(transaction.atomic(lambda: [refresh_screens(world.table) for _change in range(5)]))
    socket.page.take(await socket.receive_from(PATIENCE))
    assert socket.page.revision == await do(lambda: world.table.revision)
    assert await socket.receive_nothing()
    await socket.disconnect(timeout=PATIENCE)


@in_a_loop
async def test_a_late_announcement_does_not_bring_a_revision_from_after_a_loss_of_access(world):
    phone, _first = await open_page(world, "board")
    table_id = await do(lambda: world.table.pk)
    earlier, later = [await do(raise_revision, table_id) for _change in range(2)]
    await do(announce_revision, table_id, earlier)
    assert await phone.receive_nothing(0.3)
    await do(replace_card, world.players[0])
    await do(announce_revision, table_id, later)
    await assert_closed(phone)


@in_a_loop
async def test_a_page_that_has_stopped_reading_does_not_hold_up_the_others(world, monkeypatch):
    stuck, reading = [(await open_page(world, surface))[0] for surface in ("board", "wall")]
    send = TableSocket.send

    async def stall(socket, text):
        if socket.onlooker[0].seat:
            await asyncio.Event().wait()
        await send(socket, text)

    monkeypatch.setattr(TableSocket, "send", stall)
    for paused in (True, False):
        await do(set_paused, await do(lambda: world.table), paused)
        view = reading.page.take(await reading.receive_from(PATIENCE))
        assert ("The game is paused." in view) == paused
    for socket in (stuck, reading):
        await socket.disconnect(timeout=PATIENCE)


@in_a_loop
async def test_a_screen_that_cannot_be_drawn_is_logged_and_its_page_polls(
    world, monkeypatch, caplog
):
    socket, _first = await open_page(world, "wall")
    monkeypatch.setattr(Painter, "draw_screens", lambda *arguments: 1 / 0)
    await do(lambda: refresh_screens(world.table))
    assert (await socket.receive_output(PATIENCE))["code"] == TRY_LATER
    assert "division by zero" in caplog.text
    await socket.disconnect(timeout=PATIENCE)
