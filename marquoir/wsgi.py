"""Django on its own, as `runserver` uses it. `marquoir.asgi` adds the event streams and the limits."""

import os

from django.core.wsgi import get_wsgi_application

from .web.content_types import with_known_charsets

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "marquoir.settings")
application = with_known_charsets(get_wsgi_application())
