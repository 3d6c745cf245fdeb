"""WebKit's driver has no console, and cannot run a script ahead of a page's own.

So these tests serve a copy of Marquoir whose pages begin with one more script, which notes what goes wrong.
"""

import shutil

from django.conf import settings

from tests.browser.phone import THUMB
from tests.support.server import fresh_server

SCRIPT = "scoring/js/pages/faults.js"
NOTE_FAULTS = """{
  const note = (fault) => (sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}\\n`);
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
}"""


def watched_server(folder):
    """`python -m marquoir` runs in that folder, and so finds the copy first."""
    for name in ("marquoir", "scoring", "rules", "templates", "locale"):
        shutil.copytree(settings.BASE_DIR / name, folder / name)
    (folder / "marquoir/built" / SCRIPT).write_text(NOTE_FAULTS + THUMB)
    base = folder / "templates/base.html"
    tag = f"<script src=\"{{{{ asset('{SCRIPT}') }}}}\"></script>"
    base.write_text(base.read_text().replace("</title>", f"</title>{tag}"))
    return fresh_server(folder, "--workers", "1", MARQUOIR_SHEETS_PER_HOUR="0")
