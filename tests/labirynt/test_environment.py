from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.core.management import call_command

from labirynt import environment
from labirynt.environment import SettingError


def test_no_migration_is_missing(db):
    call_command("makemigrations", check=True, dry_run=True)


def test_processes_that_start_together_agree_on_one_key(tmp_path, monkeypatch):
    both_found_none, keys = Barrier(2, timeout=60), iter(["first", "second"])

    def new_key(length):
        both_found_none.wait()
        return next(keys)

    monkeypatch.setattr(environment.secrets, "token_urlsafe", new_key)
    with ThreadPoolExecutor(2) as pool:
        assert len(set(pool.map(environment.stored_key, [tmp_path / "link.key"] * 2))) == 1
    assert [(each.name, each.stat().st_mode & 0o777) for each in tmp_path.iterdir()] == [
        ("link.key", 0o600)
    ]


def test_an_empty_key_is_never_silently_replaced(tmp_path):
    (tmp_path / "link.key").touch()
    with pytest.raises(SettingError, match="then restore a backup"):
        environment.stored_key(tmp_path / "link.key")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PUBLIC_URL", "example.org"),
        ("PUBLIC_URL", "https://example.org/labirynt"),
        ("PUBLIC_URL", "https://example.org?a"),
        ("PUBLIC_URL", "https://example.org:port"),
        ("PUBLIC_URL", "https://["),
        ("REDIS_URL", "localhost"),
        ("REDIS_URL", "redis://:hunter2@host:port"),
        ("REDIS_URL", "redis://:hunter2@host/zero"),
        ("REDIS_URL", "redis://"),
        ("FORWARDED_ALLOW_IPS", "caddy"),
        ("LABIRYNT_DEBUG", "false"),
        ("LABIRYNT_BACKUP_DAYS", "-1"),
        ("LABIRYNT_BACKUP_PASSPHRASE", "hunter2"),
        ("LABIRYNT_BACKUP_PASSPHRASE", "hunter2 from a script\r"),
        ("LABIRYNT_BACKUP_PASSPHRASE", "hunter2 and a space "),
        ("LABIRYNT_BACKUP_PASSPHRASE", "hunter2 in cp1250: \udcbf"),
        ("LABIRYNT_BACKUP_PASSPHRASE", "hunter2 pasted\N{NO-BREAK SPACE}in"),
        ("LABIRYNT_BACKUP_PASSPHRASE", "hunter2 with z\N{COMBINING DOT ABOVE}"),
        ("DATABASE_URL", "mysql://user:hunter2@host/name"),
        ("DATABASE_URL", "postgresql://user:hunter2@[/name"),
        ("DATABASE_URL", "postgresql://user:hunter2@host"),
    ],
)
def test_a_wrong_setting_is_named_but_never_its_password(tmp_path, monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    read = {
        "PUBLIC_URL": environment.public_url,
        "REDIS_URL": environment.redis_url,
        "FORWARDED_ALLOW_IPS": environment.trusted_proxies,
        "LABIRYNT_DEBUG": lambda: environment.switch(name),
        "LABIRYNT_BACKUP_DAYS": environment.backup_days,
        "LABIRYNT_BACKUP_PASSPHRASE": environment.backup_passphrase,
        "DATABASE_URL": lambda: environment.database(tmp_path),
    }[name]
    with pytest.raises(SettingError, match=name) as refusal:
        read()
    assert "hunter2" not in str(refusal.value)


def test_the_public_address_is_spelt_as_browsers_send_it(monkeypatch):
    monkeypatch.setenv("PUBLIC_URL", " HTTPS://Labirynt.Example.org/ ")
    assert environment.public_url() == "https://labirynt.example.org"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("LABIRYNT_DATADIR", "LABIRYNT_DATA_DIR"),
        ("LABYRINTH_DATA_DIR", "LABIRYNT_DATA_DIR"),
        ("LABIRYNT_BACKUP_PASSWORD", "LABIRYNT_BACKUP_PASSPHRASE"),
        ("labirynt_backup_dir", "LABIRYNT_BACKUP_DIR"),
    ],
)
def test_a_misspelt_setting_is_not_ignored(monkeypatch, typed, meant):
    monkeypatch.setenv("LABIRYNT_DOMAIN", "only Compose reads this")
    environment.refuse_misspelt_names()
    monkeypatch.setenv(typed, "x")
    with pytest.raises(SettingError, match=f"{typed}. Did you mean {meant}"):
        environment.refuse_misspelt_names()
