"""One settings file for a laptop and a server. docs/settings.md lists the variables."""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from labirynt import environment, keys, mail, schedule
from labirynt.api import settings as api

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates, static files and guides inside the package.
ASSETS_DIR = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

# A mistake here stops the start at once, or the keys would be made in the wrong folder.
environment.refuse_misspelt_names()
DATA_DIR = environment.data_folder()

SETTING_ERRORS = environment.SettingErrors()
_read = SETTING_ERRORS.read
PUBLIC_URL = _read(environment.public_url, "")
REDIS_URL = _read(environment.redis_url, "")
TRUSTED_PROXIES = _read(environment.trusted_proxies, [])
BACKUP_DIR = _read(lambda: environment.backup_folder(DATA_DIR), DATA_DIR)
BACKUP_DAYS = _read(environment.backup_days, 0)
BACKUP_PASSPHRASE = _read(environment.backup_passphrase, "")
SETUP_CODE = _read(environment.setup_code, "")
DEBUG = _read(lambda: environment.switch("LABIRYNT_DEBUG"), False)
LOG_DETAILS = _read(lambda: environment.switch("LABIRYNT_LOG_DETAILS"), False) or DEBUG
DEMO = False
SERVES_ALL_WEEK = bool(PUBLIC_URL)
"""Whether homes and libraries can reach it between meetings. If not, no page offers them that."""
LAN = False
"""Whether phones in the room can reach this process. `serve --lan` turns it on."""

SECRET_KEY = keys.read_or_create_key(DATA_DIR / "secret.key")
# Apart from SECRET_KEY, so that replacing that one leaves printed cards working.
LINK_KEY = keys.read_or_create_key(DATA_DIR / "link.key")

INSTALLED_APPS = [
    "labirynt",
    "campaigns.console",
    "campaigns.console.importing",
    "campaigns.phone",
    "campaigns.privacy",
    "campaigns.evaluation",
    "campaigns.progress",
    "campaigns.reminders",
    "campaigns.notices",
    "campaigns.games.planner",
    "campaigns.games.paper",
    "campaigns.games.labyrinth",
    "campaigns.games.maze",
    "campaigns.games.rune",
    "campaigns.games.short",
    "campaigns.circle",
    "campaigns.passport",
    "campaigns.libraries",
    "campaigns.inbox",
    "campaigns.reports",
    "campaigns.meetings",
    "campaigns.missions",
    "campaigns.tables",
    "campaigns.uploads",
    "campaigns.accounts",
    "campaigns.people",
    "campaigns.core",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.forms",
    "rest_framework",
    "drf_spectacular",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "labirynt.headers.PrivacyMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "campaigns.core.linebreaks.LineBreakMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "campaigns.accounts.last_use.LastUseMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "campaigns.accounts.request_lock.RequestLockMiddleware",
    "campaigns.privacy.recording.audit_middleware",
    "campaigns.privacy.shown_warnings.shown_warnings_middleware",
]
ROOT_URLCONF = "labirynt.urls"
TEMPLATES: list[dict[str, Any]] = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "campaigns.core.components",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
                "campaigns.accounts.visitors.page_context",
                "campaigns.accounts.access.page_context",
                "campaigns.inbox.presenters.page_context",
                "campaigns.privacy.shown_warnings.page_context",
            ],
        },
    }
]
FORM_RENDERER = "campaigns.core.components.FormRenderer"
STATIC_URL = "/static/"
MEDIA_ROOT = DATA_DIR / "files"
# The preview of an imported list sends a tick and a name for each of up to 2,000 rows.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5_000

DATABASES = {"default": _read(lambda: environment.database(DATA_DIR), {})}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        # One entry for each device in use. Past Django's 300, every request would write again.
        "OPTIONS": {"MAX_ENTRIES": 20_000},
    }
}
CHANNEL_LAYERS: dict[str, Any] = {"default": {"BACKEND": "campaigns.tables.live.layer.LocalLayer"}}
if REDIS_URL:
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        # A move's request waits for its announcement, so a silent Redis must be given up on soon.
        "CONFIG": {
            "hosts": [{"address": REDIS_URL, "socket_connect_timeout": 2, "socket_timeout": 2}]
        },
    }
CELERY_BROKER_URL = REDIS_URL or "memory://"
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_ACKS_LATE = True
CELERY_TASK_PUBLISH_RETRY = False
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BEAT_SCHEDULE = schedule.SCHEDULE
# Every task runs when beat starts, so it has nothing to remember in a file.
CELERY_BEAT_SCHEDULER = "labirynt.celery:Scheduler"

_MAIL = _read(mail.server, mail.MailServer())
CAN_SEND_MAIL = bool(_MAIL.host)
EMAIL_BACKEND = "labirynt.smtp.Backend"
EMAIL_HOST, EMAIL_PORT, EMAIL_TIMEOUT = _MAIL.host, _MAIL.port, 20
EMAIL_HOST_USER, EMAIL_HOST_PASSWORD = _MAIL.user, _MAIL.password
EMAIL_USE_TLS, EMAIL_USE_SSL = _MAIL.starttls, _MAIL.tls
DEFAULT_FROM_EMAIL = _MAIL.sender

REST_FRAMEWORK = api.REST_FRAMEWORK
SPECTACULAR_SETTINGS = api.SPECTACULAR_SETTINGS

AUTH_USER_MODEL = "people.Staff"
# Every session stores this path, so moving the class would sign all staff out.
AUTHENTICATION_BACKENDS = ["campaigns.accounts.backend.StaffBackend"]
SESSION_ENGINE = "campaigns.accounts.sessions"
AUTH_PASSWORD_VALIDATORS: list[dict[str, Any]] = [
    {
        "NAME": "django.contrib.auth.password_validation.MinimumLengthValidator",
        "OPTIONS": {"min_length": 10},
    },
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "sign_in"

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("pl", "Polski")]
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
LANGUAGE_COOKIE_SAMESITE = "Lax"
FORMAT_MODULE_PATH = "labirynt.formats"
TIME_ZONE = "Europe/Warsaw"

HTTPS = PUBLIC_URL.startswith("https:")
# A laptop's address changes, so there PrivacyMiddleware checks the host instead.
_PUBLIC_HOST = urlsplit(PUBLIC_URL).hostname
ALLOWED_HOSTS = [_PUBLIC_HOST, "localhost", "127.0.0.1"] if _PUBLIC_HOST else ["*"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
CSRF_FAILURE_VIEW = "labirynt.views.csrf_failure"
SESSION_COOKIE_NAME = "labirynt_staff"
CSRF_COOKIE_NAME = "labirynt_csrf"
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = HTTPS
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if HTTPS else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = SECURE_SSL_REDIRECT = HTTPS
SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
# A container checks its own health over plain HTTP.
SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
# Browsers reject this header, noisily, over plain HTTP.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if HTTPS else None
CONTENT_SECURITY_POLICY: dict[str, Any] = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
        # A photo or a recording is shown to its maker before it is sent.
        "img-src": ["'self'", "blob:"],
        "media-src": ["'self'", "blob:"],
        "object-src": ["'none'"],
    }
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"()": "labirynt.logs.Formatter", "details": LOG_DETAILS}},
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": "plain"},
        "tasks": {"class": "labirynt.operations.outcomes.Listener", "level": "WARNING"},
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        "labirynt": {"level": "INFO"},
        "campaigns": {"handlers": ["tasks"]},
    },
}
