import pytest

from campaigns.reports.actions import write_report
from campaigns.uploads import actions as uploads
from tests.campaigns.uploads.samples import encoded, halves, sent


@pytest.fixture(autouse=True)
def _own_files(settings, tmp_path, monkeypatch):
    settings.MEDIA_ROOT = tmp_path / "files"
    # Uploads stay as they were sent, with whatever a test plants in them.
    monkeypatch.setattr(uploads, "run_later", lambda *arguments: None)


@pytest.fixture
def report_with_photo():
    def write(world, seat=1, note=""):
        photo = sent(encoded(halves(), comment=note.encode()))
        return write_report(world.assignment(seat), {"done": True, "note": note, "photo": photo})

    return write
