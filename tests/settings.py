"""The site's settings, on a throw-away data folder and never on a real database."""

import atexit
import os
import shutil
import tempfile

_folder = tempfile.mkdtemp(prefix="labirynt-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
os.environ["LABIRYNT_DATA_DIR"] = _folder
for _name in ("DATABASE_URL", "REDIS_URL"):
    os.environ[_name] = os.environ.get(f"TEST_{_name}", "")
os.environ["PUBLIC_URL"] = os.environ["EMAIL_URL"] = ""

from labirynt.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):  # noqa: F405
    # The usual file: threads need one, and a server started on this folder shares it.
    DATABASES["default"]["TEST"] = {"NAME": f"{_folder}/labirynt.sqlite3"}  # noqa: F405
