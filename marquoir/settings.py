"""Settings, fed by the environment. docs/hosting.md lists the variables."""

import logging
import os
from pathlib import Path
from urllib.parse import urlsplit

from csp.constants import NONE, SELF

from scoring.common.limits import MAX_IMPORT_BYTES

from . import environment

# A wheel holds templates/ and locale/ inside the package; a checkout has them beside it.
PACKAGE_DIR = Path(__file__).resolve().parent
BASE_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent

DATA_DIR = environment.data_dir()
PUBLIC_URL = environment.public_url()
TRUSTED_PROXIES = environment.trusted_proxies()
SHEETS_PER_HOUR = environment.whole_number("MARQUOIR_SHEETS_PER_HOUR", 300)
MAX_STREAMS = environment.whole_number("MARQUOIR_MAX_STREAMS", 5000)
# `marquoir --lan` hands the home network's address to its workers through this variable.
LAN_URL = os.environ.get("MARQUOIR_LAN_URL", "")
MAX_HEADER_BYTES = 64 * 1024
MAX_REQUEST_BYTES = 512 * 1024
# The largest file, and the form around it.
MAX_IMPORT_REQUEST_BYTES = MAX_IMPORT_BYTES + 16 * 1024

DEBUG = os.environ.get("MARQUOIR_DEBUG") == "1"
SECRET_KEY = environment.secret_key(DATA_DIR)
DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "marquoir",
    "scoring",
    "rules",
    "django.contrib.staticfiles",
    "django_htmx",
]
MIDDLEWARE = [
    "marquoir.web.privacy.private_headers",
    "marquoir.server.proxies.notice_untrusted",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "marquoir.web.middleware.signature",
    "marquoir.server.proxies.refuse_untrusted",
    "django.middleware.common.CommonMiddleware",
    "marquoir.web.middleware.RefusalMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "scoring.library.devices.cookies",
]
ROOT_URLCONF = "marquoir.urls"
WSGI_APPLICATION = "marquoir.wsgi.application"
TEST_RUNNER = "tests.runner.PytestRunner"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [BASE_DIR / "templates"],
        "OPTIONS": {
            "context_processors": ["marquoir.web.preferences.context", "scoring.common.device.context"],
            "environment": "marquoir.web.templating.environment",
        },
    }
]

LANGUAGE_CODE = "fr"
LANGUAGES = [("fr", "Français"), ("en", "English"), ("it", "Italiano"), ("es", "Español")]
LOCALE_PATHS = [BASE_DIR / "locale"]
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
# A built file has the name of its source, and is found first. `runserver` serves the sources.
BUILT_DIR = PACKAGE_DIR / "built"
STATICFILES_DIRS = [] if DEBUG else [BUILT_DIR]
STORAGES = {"staticfiles": {"BACKEND": "marquoir.web.static_files.PageFilesStorage"}}

DATA_UPLOAD_MAX_MEMORY_SIZE = MAX_REQUEST_BYTES
CSRF_FAILURE_VIEW = "marquoir.web.errors.csrf_failure"
# Not "no-referrer": browsers would then send "Origin: null", which fails the CSRF check.
SECURE_REFERRER_POLICY = "same-origin"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [NONE],
        "base-uri": [NONE],
        "frame-ancestors": [NONE],
        **{
            name: [SELF]
            for name in ("script-src", "style-src", "img-src", "connect-src", "manifest-src", "form-action")
        },
    }
}

# At home the server answers to whatever name or address the phones know it by.
ALLOWED_HOSTS = ["*"]
HTTPS_ONLY = PUBLIC_URL.startswith("https:")
if PUBLIC_URL:
    _host = urlsplit(PUBLIC_URL).hostname or ""
    ALLOWED_HOSTS = [f"[{_host}]" if ":" in _host else _host, "localhost", "127.0.0.1", "[::1]"]
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
if HTTPS_ONLY:
    CSRF_COOKIE_SECURE = True
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_REDIRECT_EXEMPT = [r"^healthz(/bare)?$"]
    # Under a year, so browsers' preload lists, which are slow to leave, will not take the host.
    SECURE_HSTS_SECONDS = 180 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = True
    SECURE_HSTS_PRELOAD = True


def _worth_logging(record: logging.LogRecord) -> bool:
    """uvicorn logs a worker's death as mere information, and an ordinary stop with streams as an error."""
    message = record.getMessage()
    return "died" in message or (record.levelno >= logging.WARNING and "graceful shutdown" not in message)


LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"keyless": {"()": "marquoir.web.privacy.KeylessFormatter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "keyless"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "django.server": {"handlers": [], "level": "INFO", "propagate": True},
        "uvicorn.error": {"level": "INFO", "filters": [_worth_logging]},
        "marquoir": {"level": "INFO"},
        "scoring": {"level": "INFO"},
    },
}
