import base64
import gzip
import hashlib
import io
import json
import tarfile
from random import Random

import pytest
from django.core.management import CommandError

from labirynt.backups import archive, encryption, passphrase
from labirynt.backups.errors import BackupError

SECRET = "żółta łódź podwodna"
ROWS = "rows/notes_note/000001.jsonl"


def rewrite(path, change, *, mend_checksums=False, extra=None):
    """With Python's own tar, which shows too that any tar program opens a backup."""
    with tarfile.open(path) as tar:
        entries = {each.name: tar.extractfile(each).read() for each in tar}
    manifest = json.loads(entries.pop(archive.MANIFEST))
    change(entries, manifest)
    if mend_checksums:
        manifest["checksums"] = {
            name: hashlib.sha256(content).hexdigest() for name, content in entries.items()
        }
    with tarfile.open(path, "w:gz", format=tarfile.USTAR_FORMAT) as tar:
        if extra:
            tar.addfile(extra)
        for name, content in {**entries, archive.MANIFEST: json.dumps(manifest).encode()}.items():
            header = tarfile.TarInfo(name)
            header.size = len(content)
            tar.addfile(header, io.BytesIO(content))


def assert_refused(install, path, words):
    site = install().with_notes("present")
    before = site.files()
    with pytest.raises(BackupError, match=words) as refusal:
        site.run("restore", "--replace", path)
    assert "\n" not in str(refusal.value)
    assert (site.titles(), site.files()) == (["present"], before)


@pytest.mark.parametrize("secret", ["", SECRET])
def test_a_changed_or_missing_byte_is_noticed_anywhere(install, tmp_path, secret):
    path = tmp_path / "backup"
    install(BACKUP_PASSPHRASE=secret).with_notes("saved").run("backup", path)
    whole = path.read_bytes()
    assert archive.read(path, secret).tables["notes_note"].rows == 1
    entries = []
    archive.read(path, secret, lambda *entry: entries.append(entry))
    for at in range(0, len(whole), 3):
        path.write_bytes(whole[:at])
        with pytest.raises(BackupError):
            archive.read(path, secret)
        path.write_bytes(whole[:at] + bytes([whole[at] ^ 0x40]) + whole[at + 1 :])
        # gzip leaves its header's date and a few spare bits unchecked. They hold none of the data.
        found = []
        try:
            archive.read(path, secret, lambda *entry, found=found: found.append(entry))
        except BackupError:
            continue
        assert (secret, found) == ("", entries)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda entries, _: entries.update({ROWS: b"[]"}), "does not match its checksum"),
        (lambda entries, _: entries.pop(ROWS), "000001.jsonl is missing"),
        (lambda _, manifest: manifest.update(format=2, tables=0), "newer version"),
        (lambda _, manifest: manifest.update(version="99.0"), "newer version"),
        (lambda _, manifest: manifest.pop("tables"), "manifest cannot be read"),
        (lambda _, manifest: manifest.update(tables={}), "does not fit its migrations"),
        (lambda _, manifest: manifest["tables"]["notes_note"].update(rows=2), "number of rows"),
        (
            lambda _, manifest: manifest["tables"]["notes_note"]["columns"].append("); --"),
            "not fit",
        ),
    ],
)
def test_a_backup_that_does_not_add_up_changes_nothing(install, backup, change, words):
    rewrite(backup, change)
    assert_refused(install, backup, words)


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("../outside", b"", "does not belong"),
        ("files/uploads/../../../outside", b"", "does not belong"),
        ("files\\..\\..\\outside", b"", "does not belong"),
        ("{folder}/outside", b"", "does not belong"),
        ("labirynt.sqlite3", b"", "does not belong"),
        ("link.key", b" ", "is not a key"),
        (ROWS, b'[1, "too short"]', "cannot be read"),
        (ROWS, b"\xff", "cannot be read"),
    ],
)
def test_true_checksums_do_not_make_an_entry_trusted(
    install, backup, tmp_path, name, content, words
):
    added = {name.format(folder=tmp_path): content}
    rewrite(backup, lambda entries, _: entries.update(added), mend_checksums=True)
    assert_refused(install, backup, words)
    assert not any(tmp_path.rglob("*outside"))


def test_a_link_is_never_followed(install, backup, tmp_path):
    link = tarfile.TarInfo("link.key")
    link.type, link.linkname = tarfile.SYMTYPE, "../elsewhere"
    rewrite(backup, lambda entries, _: entries.pop("link.key"), extra=link)
    assert_refused(install, backup, "does not belong")


@pytest.mark.parametrize(
    "content",
    [b"", b"SQLite format 3", gzip.compress(bytes(1024), mtime=0)],
    ids=["empty", "database", "gzip"],
)
def test_another_file_is_called_what_it_is(install, tmp_path, content):
    (tmp_path / "other").write_bytes(content)
    assert_refused(install, tmp_path / "other", "not a Labirynt backup")


@pytest.mark.parametrize("size", [0, 1, encryption.CHUNK, 2 * encryption.CHUNK + 1])
def test_encryption_gives_back_what_it_was_given_and_misses_no_chunk(size):
    plain, sealed = Random(size).randbytes(size), io.BytesIO()
    with encryption.encrypting(sealed, SECRET) as out:
        out.write(plain)
    assert encryption.decrypting(io.BytesIO(sealed.getvalue()), SECRET).read() == plain
    last_chunk = (size - 1) % encryption.CHUNK + 1 + encryption.TAG if size else encryption.TAG
    with pytest.raises(BackupError, match="cut short"):
        encryption.decrypting(io.BytesIO(sealed.getvalue()[:-last_chunk]), SECRET).read()


@pytest.mark.long
def test_it_opens_what_the_age_program_encrypted():
    made_by_age = base64.b64decode(
        "YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IHNjcnlwdCBsMGRieXJHRW1RZGw0SlE5dVBXRndRIDE4CnltWU9MN29Y"
        "YUhPV29KVVRhZnBmZ3JiWllITW5VMlBMWXducVhFLzJaU00KLS0tIHlnNnhFS1hveno5d1RKNE85bWdOM2J1bmla"
        "d3FXdTZXeStOMi9ENzg1S2sKLapFkQiVNI+/0PKvTa1/CtXgeJw2vh3lwbrIxgP175BabES/8LL+F0o="
    )
    assert encryption.decrypting(io.BytesIO(made_by_age), SECRET).read() == b"Labirynt\n"


def test_a_passphrase_is_typed_twice_and_only_the_right_one_opens(install, tmp_path, monkeypatch):
    site, path, typed = install().with_notes("saved"), tmp_path / "backup", []
    with pytest.raises(BackupError, match="Set LABIRYNT_BACKUP_PASSPHRASE"):
        site.run("backup", "--encrypt", path)
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr(passphrase, "getpass", lambda prompt: typed.pop(0))
    typed += ["short", SECRET, "a slip", SECRET, SECRET, "the wrong one", SECRET]
    for words in ("at least 12", "differ"):
        with pytest.raises(BackupError, match=words):
            site.run("backup", "--encrypt", path)
    site.run("backup", "--encrypt", path)
    assert_refused(install, path, "passphrase does not open")
    assert "is whole" in site.run("restore", "--check", path)


def test_a_backup_is_private_whole_or_absent_and_overwrites_only_a_backup(
    install, backup, monkeypatch
):
    site, before = install().with_notes("other"), backup.read_bytes()
    assert backup.stat().st_mode & 0o777 == 0o600
    with pytest.raises(CommandError, match="is not a backup"):
        site.run("backup", site.folder / "link.key")
    with pytest.raises(CommandError, match="nothing to back up"):
        install().run("backup", backup)

    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(BackupError, match="No space left"):
        site.run("backup", backup)
    assert backup.read_bytes() == before
    assert not any(backup.parent.glob("*.partial"))


def test_another_programs_gzip_is_never_overwritten(install, tmp_path):
    photos = tmp_path / "photos.tar.gz"
    photos.write_bytes(theirs := gzip.compress(b"holiday.jpg"))
    with pytest.raises(CommandError, match="is not a backup"):
        install().with_notes("saved").run("backup", photos)
    assert photos.read_bytes() == theirs


def test_a_folder_that_is_not_there_does_not_become_a_file(install, tmp_path):
    with pytest.raises(CommandError, match="There is no folder"):
        install().with_notes("saved").run("backup", f"{tmp_path}/stick/")
    assert not (tmp_path / "stick").exists()


def test_a_file_named_as_encrypted_is_never_plain(install, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.stdin.isatty", lambda: False)
    with pytest.raises(BackupError, match="needs a passphrase"):
        install().with_notes("saved").run("backup", tmp_path / "copy.tar.gz.age")


def test_a_backup_that_a_browser_unzipped_is_restored_only_if_whole(install, backup):
    bare = gzip.decompress(backup.read_bytes())
    for size in (700, 1024, len(bare) // 2):
        backup.write_bytes(bare[:size])
        assert_refused(install, backup, "damaged")
    backup.write_bytes(bare)
    site = install()
    site.run("restore", backup)
    assert site.titles() == ["saved"]


def test_a_passphrase_other_than_the_one_that_is_set_can_be_typed(install, tmp_path, monkeypatch):
    path, server = tmp_path / "backup", install(BACKUP_PASSPHRASE="the server has its own")
    install(BACKUP_PASSPHRASE=SECRET).with_notes("saved").run("backup", path)
    monkeypatch.setattr("sys.stdin.isatty", lambda: False)
    with pytest.raises(BackupError, match="LABIRYNT_BACKUP_PASSPHRASE does not open"):
        server.run("restore", path)
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr(passphrase, "getpass", lambda prompt: SECRET)
    server.run("restore", path)
    assert server.titles() == ["saved"]


def test_given_a_folder_a_restore_names_its_newest_backup_and_does_not_guess(install):
    site = install().with_notes("saved")
    site.run("backup")
    with pytest.raises(CommandError, match=f"newest backup in it is .*{site.backups()[0].name}"):
        site.run("restore", "--replace", site.folder / "backups")
