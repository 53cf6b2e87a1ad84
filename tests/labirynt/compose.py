"""docker-compose.yml as Compose resolves it, run as plain processes on loopback.

Only what a container engine would provide is changed: host names, ports and volumes.
"""

import json
import os
import shutil
import ssl
import subprocess
import sys
from contextlib import ExitStack, suppress
from functools import cache
from http.client import HTTPSConnection
from pathlib import Path

import psycopg
import pytest

from tests.labirynt.outside import Browser
from tests.servers import ROOT, free_port
from tests.services import require_postgres, running, started_postgres, wait_for

PASSPHRASE = "a $ and a # in a passphrase"


@cache
def _compose():
    for command in (["docker", "compose"], ["docker-compose"]):
        if shutil.which(command[0]):
            version = subprocess.run([*command, "version"], capture_output=True, text=True)
            if version.stdout.startswith("Docker Compose version"):
                return command
    return pytest.skip("Docker Compose 2 or newer is not installed.")


def resolve(folder, **filled_in):
    """`docker compose config`, with .env.example filled in as an operator would."""
    lines = [f"{name}='{value}'\n" for name, value in filled_in.items()]
    (folder / ".env").write_text((ROOT / ".env.example").read_text("utf-8") + "".join(lines))
    files = ["--file", ROOT / "docker-compose.yml", "--env-file", folder / ".env"]
    command = [*_compose(), *files, "config", "--format", "json"]
    plain = {name: os.environ[name] for name in ("PATH", "HOME")}
    return subprocess.run(command, env=plain, capture_output=True, text=True)


class Visitor(Browser):
    """Comes through Caddy, and trusts only Caddy's own authority."""

    def __init__(self, deployment):
        super().__init__(deployment.port)
        self.deployment = deployment

    def _connect(self):
        return HTTPSConnection("localhost", self.port, timeout=120, context=self.deployment.tls)

    def _usual_headers(self):
        return {**super()._usual_headers(), "Origin": self.deployment.url}


class PassedOn(Browser):
    """The same visitor at one web process, as Caddy would pass them on."""

    def __init__(self, visitor, port):
        super().__init__(port)
        self.cookies, self.url = visitor.cookies, visitor.deployment.url

    def _usual_headers(self):
        proxied = {"Host": self.url.removeprefix("https://"), "X-Forwarded-Proto": "https"}
        return {**super()._usual_headers(), "Origin": self.url, **proxied}


class Deployment(ExitStack):
    def __init__(self, folder):
        super().__init__()
        require_postgres()
        if not (shutil.which("caddy") and shutil.which("redis-server")):
            pytest.skip("Caddy or Redis is not installed.")
        self.folder = folder
        self.port, self.redis_port, self.caddy_port = free_port(), free_port(), free_port()
        self.url = f"https://localhost:{self.port}"
        self.processes = {}

    def up(self):
        self._start_database()
        self.start_redis()
        migrated = self.run("migrate", *self.services["migrate"]["command"])
        assert migrated.returncode == 0, migrated.stderr
        self.web_ports = [free_port() for _ in range(self.services["web"]["deploy"]["replicas"])]
        for port in self.web_ports:
            # `--lan` would listen beyond loopback.
            command = [each for each in self.services["web"]["command"] if each != "--lan"]
            self.start("web", *command, "--port", str(port), name=port)
        self._start_caddy()
        for port in self.web_ports:
            wait_for(lambda port=port: self.is_healthy("web", {":8000": f":{port}"}, name=port))

    def start(self, service, *command, name=None):
        out = self.enter_context((self.folder / f"{service}.out").open("ab"))
        log = self.enter_context((self.folder / f"{service}.log").open("ab"))
        command = command or self.services[service]["command"]
        options = {"env": self._environment(service), "cwd": self.folder}
        process = running(*command, stdout=out, stderr=log, **options)
        self.processes[name or service] = self.enter_context(process)

    def run(self, service, *command):
        options = {"env": self._environment(service), "cwd": self.folder, "timeout": 240}
        return subprocess.run(command, capture_output=True, text=True, **options)

    def is_healthy(self, service, replacing=None, *more, name=None):
        if process := self.processes.get(name or service):
            assert process.poll() is None, self.log(service)
        kind, *command = self.services[service]["healthcheck"]["test"]
        for old, new in {"$$": "$", **(replacing or {})}.items():
            command = [each.replace(old, new) for each in command]
        shell = ["sh", "-c"] if kind == "CMD-SHELL" else []
        return self.run(service, *shell, *command, *more).returncode == 0

    def log(self, service, stream="log"):
        return (self.folder / f"{service}.{stream}").read_text("utf-8")

    def start_redis(self):
        program, *options = self.services["redis"]["command"]
        self.start(
            "redis", program, *options, "--bind", "127.0.0.1", "--port", str(self.redis_port)
        )
        wait_for(lambda: self.is_healthy("redis", {"ping": "-p"}, str(self.redis_port), "ping"))

    def _resolve(self, password):
        done = resolve(
            self.folder,
            LABIRYNT_DOMAIN=f"localhost:{self.port}",
            POSTGRES_PASSWORD=password,
            LABIRYNT_BACKUP_PASSPHRASE=PASSPHRASE,
        )
        self.services = json.loads(done.stdout)["services"]

    def _start_database(self):
        self._resolve("not yet known")
        options = " ".join(self.services["database"]["command"][1:])
        self.postgres = self.enter_context(started_postgres(options=options))
        self._resolve(self.postgres.password)
        with psycopg.connect(self.postgres.url, autocommit=True) as server:
            server.execute("CREATE DATABASE labirynt")
        self.database_url = self.postgres.url.removesuffix("postgres") + "labirynt"
        assert self.is_healthy("database", {}, "--port", str(self.postgres.port))

    def _environment(self, service):
        described = self.services[service]
        volumes = {each["target"]: each["source"] for each in described.get("volumes", [])}
        variables = {
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "PYTHONPATH": str(ROOT),
            "HOME": str(self.folder / "home"),
        }
        for name, value in described.get("environment", {}).items():
            variables[name] = (
                str(self.folder / volumes[value])
                if value in volumes
                else value.replace("$$", "$")
                .replace("@database/", f"@127.0.0.1:{self.postgres.port}/")
                .replace("//redis:6379/", f"//127.0.0.1:{self.redis_port}/")
            )
        return variables

    def _start_caddy(self):
        adapted = self.run("caddy", "caddy", "adapt", "--config", ROOT / "deploy/Caddyfile")
        config = json.loads(adapted.stdout, object_hook=self._on_loopback)
        config["apps"]["http"]["http_port"] = free_port()
        config["apps"]["pki"] = {"certificate_authorities": {"local": {"install_trust": False}}}
        # `localhost` would get the internal authority anyway. This leaves no way to ACME.
        config["apps"]["tls"] = {
            "automation": {"policies": [{"issuers": [{"module": "internal"}]}]}
        }
        (self.folder / "caddy.json").write_text(json.dumps(config))
        self.start("caddy", "caddy", "run", "--config", "caddy.json")
        wait_for(lambda: list(self.folder.glob("home/**/certificates/local/localhost/*.json")))
        self.tls = ssl.create_default_context(cafile=next(self.folder.glob("home/**/root.crt")))

        def answers():
            with suppress(OSError):
                return Visitor(self).get("/healthz").status == 200

        wait_for(answers)
        assert Browser(self.caddy_port).get("/").status == 200

    def _on_loopback(self, part):
        if found := part.pop("dynamic_upstreams", None):
            assert (found["name"], found["port"]) == ("web", "8000")
            part["upstreams"] = [{"dial": f"127.0.0.1:{port}"} for port in self.web_ports]
        if "listen" in part:
            ports = {f":{self.port}": self.port, "127.0.0.1:2020": self.caddy_port}
            part["listen"] = [f"127.0.0.1:{ports[each]}" for each in part["listen"]]
        return part
