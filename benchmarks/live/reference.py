"""boardgame.io, replaying the same states to the same ten sockets a table."""

import asyncio
import json
import os
import re
import subprocess
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from websockets.asyncio.client import ClientConnection

from benchmarks.live.plan import PLAYERS, Plan, Seating
from benchmarks.live.wire import Watcher, last_arrival
from tests.servers import free_port

PACKAGE = Path(__file__).parent / "boardgame_io"
NAMESPACE = "/replay,"
STATE_ID = re.compile(rb'"_stateID":(\d+)')


class Running(NamedTuple):
    port: int
    pid: int


def install() -> None:
    if not (PACKAGE / "node_modules").is_dir():
        command = ["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--silent"]
        subprocess.run(command, cwd=PACKAGE, check=True)


@contextmanager
def serving(plan: Plan, mode: str, folder: Path) -> Iterator[Running]:
    games = folder / "games.json"
    states = {key: [move.state for move in moves] for key, moves in plan.games.items()}
    games.write_text(json.dumps(states), "utf-8")
    port = free_port()
    command = ["node", "server.js", str(port), str(games), mode, str(folder / "matches")]
    variables = {**os.environ, "NODE_ENV": "production"}
    with subprocess.Popen(command, cwd=PACKAGE, env=variables, stdout=subprocess.PIPE) as node:
        try:
            assert node.stdout
            assert node.stdout.readline() == b"ready\n", "boardgame.io did not start."
            yield Running(port, node.pid)
        finally:
            node.terminate()


class Match:
    """Speaks Socket.IO's few words itself, so that both sides are timed by the same client."""

    def __init__(self, port: int, plan: Plan, seating: Seating) -> None:
        self.address = f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket"
        self.name, self.game = str(seating.table_id), seating.game
        self.moves = list(range(seating.played, len(plan.games[seating.game])))
        self.watchers = [Watcher() for _ in range(PLAYERS + 2)]
        self._sockets: list[ClientConnection] = []

    @asynccontextmanager
    async def opened(self) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            for index, watcher in enumerate(self.watchers):
                socket = await stack.enter_async_context(watcher.connect(self.address))
                await socket.recv()
                await socket.send(f"40{NAMESPACE}")
                await socket.recv()
                stack.callback(asyncio.create_task(_listen(socket, watcher)).cancel)
                player = str(index) if index < PLAYERS else None
                await _emit(socket, "sync", self.name, player, None, PLAYERS)
                await last_arrival([watcher], 0)
                self._sockets.append(socket)
            yield

    async def time_move(self) -> float:
        state_id = self.watchers[0].revision
        payload = {"type": "replay", "args": [self.game, self.moves.pop(0)], "playerID": "0"}
        action = {"type": "MAKE_MOVE", "payload": payload}
        started = time.perf_counter()
        await _emit(self._sockets[0], "update", action, state_id, self.name, "0")
        return await last_arrival(self.watchers, state_id + 1) - started


async def _emit(socket: ClientConnection, *event: Any) -> None:
    await socket.send(f"42{NAMESPACE}{json.dumps(event)}")


async def _listen(socket: ClientConnection, watcher: Watcher) -> None:
    while True:
        message = await socket.recv(decode=False)
        if message == b"2":
            await socket.send("3")
        elif found := STATE_ID.search(message):
            watcher.note(int(found[1]), message)
