import pytest


@pytest.fixture(autouse=True)
def _a_laptop_of_its_own(settings, tmp_path):
    settings.REDIS_URL = ""
    settings.DATA_DIR, settings.BACKUP_DIR = tmp_path, tmp_path / "backups"
