"""The site around the two apps: settings, URLs, the server and the command line."""

from .compat.finder import serve_old_imports

serve_old_imports()
