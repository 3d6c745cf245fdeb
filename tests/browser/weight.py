from urllib.parse import urlsplit

from tests.support.sheets import Http

# A browser fetches these of its own accord, unseen by Playwright.
ASKED_BY_THE_BROWSER = """() => [...document.querySelectorAll("[rel=icon], [rel=manifest]")]
  .map((link) => new URL(link.href).pathname).concat("/sw.js")"""


def first_load(phone, path):
    """The gzipped size of each file that a phone with an empty cache fetches to show a page."""
    asked = []
    phone.page.on("request", lambda request: asked.append(urlsplit(request.url)))
    phone.open(path).pause()
    assert len({url.netloc for url in asked}) == 1, "a page called another host"
    paths = {url.path for url in asked if not url.path.endswith("/events")}
    language = phone.page.evaluate("navigator.language")
    with Http(f"http://{asked[0].netloc}") as client:
        client.headers.update({"Accept-Encoding": "gzip", "Accept-Language": language})
        everything = paths | set(phone.page.evaluate(ASKED_BY_THE_BROWSER))
        return {each: client.get(each).num_bytes_downloaded for each in everything}
