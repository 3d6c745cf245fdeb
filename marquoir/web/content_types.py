"""Django decodes a request with whichever of Python's codecs it names, and some fail or give no real text."""

import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

UNREADABLE = "marquoir.unreadable"
# Told by name: looking a codec up would have Python remember every name that it is sent.
OTHER_CHARSET = re.compile(
    r"""charset\s*=(?!\s*("?)(?:utf-?8|(?:us-)?ascii|iso-8859-15?|latin-?1|windows-1252)\1\s*(?:;|$))""",
    re.IGNORECASE,
)
# RFC 2231 lets any parameter name a codec of its own.
ENCODED_PARAMETER = re.compile(r"(?:^|;)[^=;]*\*[0-9]*\s*(?:[=;]|$)")


def with_known_charsets(application: WSGIApplication) -> WSGIApplication:
    """Django reads this header before any middleware runs. `errors` refuses what is marked here."""

    def checked(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        parameters = environ.get("CONTENT_TYPE", "").partition(";")[2]
        if parameters and (OTHER_CHARSET.search(parameters) or ENCODED_PARAMETER.search(parameters)):
            environ.update({"CONTENT_TYPE": "", UNREADABLE: True})
        return application(environ, start_response)

    return checked
