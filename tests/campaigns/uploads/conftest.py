import pytest

from campaigns.uploads import actions, fields
from campaigns.uploads.tasks import prepare_upload
from tests.campaigns.uploads.samples import sent


@pytest.fixture(autouse=True)
def _own_files(settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path / "files"


@pytest.fixture
def prepared(world):
    """Takes a file the whole way: the field, the store and the task."""

    def prepare(content, kind="photo"):
        field = fields.PhotoField() if kind == "photo" else fields.VoiceField()
        upload = actions.store(world.organisation, field.clean(sent(content)), kind)
        prepare_upload(upload.pk)
        upload.refresh_from_db()
        return upload

    return prepare
