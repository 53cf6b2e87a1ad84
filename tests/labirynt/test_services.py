"""A server as docker-compose.yml runs it: PostgreSQL, Redis, two web processes and a worker."""

import html
import io
import re
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import psycopg
import pytest
from websockets.sync.client import connect

from tests.labirynt.outside import Browser, environment
from tests.servers import ROOT, Server
from tests.services import PATIENCE, running, wait_for

pytestmark = [pytest.mark.services, pytest.mark.long]


@pytest.fixture
def variables(postgres_url, redis):
    return {"DATABASE_URL": postgres_url, "REDIS_URL": redis.url}


@pytest.fixture
def servers(tmp_path, variables):
    """They start at the same moment, on an empty database and an empty folder."""
    pair = [Server(data_dir=tmp_path / "data", env=variables) for _ in range(2)]
    with ExitStack() as stack:
        for server in pair:
            stack.callback(server.stop)
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(Server.start, pair))
        yield pair


@pytest.fixture
def hosts(servers):
    """One host, with a campaign just begun, at each of the two processes."""
    first, second = (Browser(server.port) for server in servers)
    [link] = re.findall(r"/first-account/\S+", servers[1].output)
    first.post(link, organisation="F", name="Ewa", email="e@example.org", password="quiet library")
    first.post("/groups/", name="Tuesdays")
    first.post("/groups/1/players/", names="Ania\nBartek")
    first.post("/groups/1/start/")
    second.cookies = first.cookies
    return first, second


@contextmanager
def watching(host):
    site, cookies = f"127.0.0.1:{host.port}", {"Cookie": host.cookie_header}
    address = f"ws://{site}/tables/1/host/socket/"
    options = {"additional_headers": cookies, "proxy": None, "open_timeout": PATIENCE}
    with connect(address, origin=f"http://{site}", **options) as socket:
        yield socket


def revision(view):
    return int(re.search(r'data-revision="(\d+)"', view)[1])


def first_offer(view):
    return html.unescape(re.search(r'name="offer" value="([^"]+)"', view)[1])


def download_zip(host):
    link = wait_for(lambda: re.search(r"/exports/\d+/zip/", host.get("/exports/").text))[0]
    return zipfile.ZipFile(io.BytesIO(host.get(link).content))


def test_two_web_processes_and_a_worker_act_as_one(hosts, servers, variables, tmp_path):
    first, second = hosts
    with watching(second) as socket, psycopg.connect(variables["DATABASE_URL"]) as database:

        def steps():
            return database.execute("SELECT count(*) FROM tables_step").fetchone()[0]

        view = socket.recv(PATIENCE)
        moved = first.post("/tables/1/host/command/", offer=first_offer(view))
        assert moved.status == 204
        assert revision(socket.recv(PATIENCE)) == int(moved.headers["Revision"]) > revision(view)

        before, step = (
            steps(),
            re.search(r'name="step" value="(\d+)"', first.get("/tables/1/host/").text)[1],
        )
        assert first.post("/tables/1/host/undo/", step=step).status == 204
        offer = first_offer(socket.recv(PATIENCE))
        with ThreadPoolExecutor(2) as pool:
            race = pool.map(lambda host: host.post("/tables/1/host/command/", offer=offer), hosts)
        assert sorted(each.status for each in race) == [204, 409]
        assert steps() == before + 2

    first.post("/exports/", dialect="standard")
    command = ["celery", "--app", "labirynt.celery", "worker", "--concurrency=1", "--loglevel=INFO"]
    env, log = environment(tmp_path / "data", **variables), tmp_path / "worker.txt"
    with (
        log.open("w") as out,
        running(sys.executable, "-m", *command, cwd=ROOT, env=env, stdout=out, stderr=out),
    ):
        assert "missions.csv" in download_zip(second).namelist()
        wait_for(lambda: re.search(r"build_zip\S+ succeeded", log.read_text()))
    assert "Traceback" not in servers[0].output + servers[1].output


def test_a_dead_redis_stops_neither_a_move_nor_a_zip_and_sockets_recover(hosts, redis):
    first, second = hosts
    with watching(second) as socket:
        offer = first_offer(socket.recv(PATIENCE))
        redis.stop()
        assert first.post("/tables/1/host/command/", offer=offer).status == 204
        first.post("/exports/", dialect="standard")
        assert "missions.csv" in download_zip(first).namelist()
        redis.start()

        def hears_a_change():
            for paused in (1, 0):
                first.post("/tables/1/host/pause/", paused=paused)
            try:
                return socket.recv(0.5)
            except TimeoutError:
                return None

        wait_for(hears_a_change)
