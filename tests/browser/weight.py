from urllib.parse import urlsplit

from tests.support.sheets import Http

# A browser fetches these of its own accord, unseen by Playwright.
ASKED_BY_THE_BROWSER = """() => [...document.querySelectorAll("[rel=icon], [rel=manifest]")]
  .map((link) => new URL(link.href).pathname).concat("/sw.js")"""


def first_load(phone, path):
    """The size of each body that a phone with an empty cache fetches to show a page, as it is sent."""
    asked = []
    phone.page.on("request", lambda request: asked.append(request))
    phone.open(path).pause()
    urls = [urlsplit(request.url) for request in asked]
    assert len({url.netloc for url in urls}) == 1, "a page called another host"
    paths = {url.path for url in urls if not url.path.endswith("/events")}
    language = phone.page.evaluate("navigator.language")
    # Chromium asks for Brotli over https and from its own machine, and only for gzip over plain http.
    encodings = asked[0].all_headers()["accept-encoding"]
    with Http(f"{urls[0].scheme}://{urls[0].netloc}") as client:
        client.headers.update({"Accept-Encoding": encodings, "Accept-Language": language})
        everything = paths | set(phone.page.evaluate(ASKED_BY_THE_BROWSER))
        return {each: client.get(each).num_bytes_downloaded for each in everything}
