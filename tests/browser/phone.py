"""A phone at the table: a browser context at phone size, driven by real taps."""

import os
import re
import shutil
from functools import partial

from playwright.sync_api import expect

from tests.browser.touch import twice

CHROMIUM = os.environ.get("CHROMIUM") or next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
# The same engine with no window around it, which takes half the processor. It has no back/forward cache.
HEADLESS_SHELL = None if "CHROMIUM" in os.environ else shutil.which("chromium-headless-shell")
expect.set_options(timeout=15_000)
# The page tells a double tap by the time between two clicks. This lets a test say that time has passed.
THUMB = """window.thumbRested = 0;
addEventListener("click", (event) => {
  Object.defineProperty(event, "timeStamp", { value: event.timeStamp + thumbRested });
}, true);"""
# What a machine with neither Roboto nor Noto falls back on. It is far wider.
WIDE_FONTS = """addEventListener("DOMContentLoaded", () => {
  document.documentElement.style.setProperty("--sans", "DejaVu Sans");
  document.documentElement.style.setProperty("--serif", "DejaVu Serif");
})"""
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
KEEPS_EVERY_PAGE = r"""async () => {
  if (!navigator.serviceWorker.controller) return false;
  window.site ??= JSON.parse((await (await fetch("/sw.js")).text()).match(/SITE=(.*);\n/)[1]);
  const kept = await Promise.all(site.pages.map((path) => caches.match(path, { ignoreVary: true })));
  return kept.every(Boolean);
}"""


class Phone:
    def __init__(self, browser, origin, width=390, height=664, locale="en-GB", wide_fonts=False, **options):
        # Playwright cannot intercept what a service worker fetches, so tests ask for one when they need it.
        options.setdefault("service_workers", "block")
        self.context = browser.new_context(
            base_url=origin,
            viewport={"width": width, "height": height},
            locale=locale,
            has_touch=True,
            is_mobile=True,
            **options,
        )
        self.context.set_default_timeout(15_000)
        self.context.add_init_script(THUMB)
        if wide_fonts:
            self.context.add_init_script(WIDE_FONTS)
        self.page = self.context.new_page()
        self.taps = 0
        self.faults = []
        self._losing = False
        self.context.on("weberror", lambda error: self.faults.append(error.error.stack))
        self.context.on("console", self._note_policy_violation)

    def _note_policy_violation(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def __call__(self, selector):
        return self.page.locator(selector)

    def open(self, where):
        self.page.goto(getattr(where, "path", where))
        return self

    @property
    def path(self):
        return re.sub(r"^https?://[^/]+", "", self.page.url)

    def tap(self, target):
        self.taps += 1
        element = self(target) if isinstance(target, str) else target
        element.wait_for()
        self.page.wait_for_load_state()  # The tap before may have opened this page.
        self.rest_thumb()
        element.tap()

    def rest_thumb(self):
        """The next tap is a deliberate one, and not the second half of a double tap."""
        self.page.evaluate("window.thumbRested += 1000")

    def press(self, label):
        """Tap the first button, link or fold in sight with these words."""
        words = self.page.get_by_text(label, exact=True).filter(visible=True)
        self.tap(
            self("button, a, summary").filter(has=words).or_(self("button, a, summary").and_(words)).first
        )

    def menu(self, *labels):
        """Open the menu, and press these in turn."""
        self.tap(".menu:not(.languages) > summary")
        for label in labels:
            self.press(label)

    def answer(self, field, value):
        """Tap an answer in the guide, and wait for the question to pass."""
        button = self(f"#guide .answer[name={field}][value='{value}']")
        if not self(f"#guide .answer[name={field}]").count() and self("#guide [value=other]").count():
            self.tap("#guide [value=other]")
        if not button.count() and self("#guide [value=more]").count():
            self.tap("#guide [value=more]")
        screen = self("#guide .screen").element_handle()
        self.tap(button)
        screen.wait_for_element_state("hidden")

    def count(self, point, side, count):
        """Count one point by its link, with two sides: either pile."""
        self.tap(f"[data-guide={point}]")
        self.answer(f"{point}_{side}", count)

    def counts(self, point, *counts):
        """With more sides, each pile but the last."""
        self.tap(f"[data-guide={point}]")
        for side, count in enumerate(counts, 1):
            self.answer(f"{point}_{side}", count)

    def pick(self, field, value):
        choice = f"[type=radio][name={field}][value='{value}']"
        in_the_way = self(f"#first-hand button, .rare:not([open]):has({choice}) summary").filter(visible=True)
        self(choice).filter(visible=True).or_(in_the_way).first.wait_for()
        if in_the_way.count():
            self.tap(in_the_way)
        self.tap(choice)

    def scopa(self, side):
        self.tap(f"[data-scopa='{side}']")

    def has_scopas(self, *counts):
        expect(self(".scopas output")).to_have_text([str(count or "") for count in counts])

    def pick_all(self, **winners):
        for field, side in winners.items():
            self.pick(field, side)

    def enter_reference(self):
        """4–3, as in `hands.REFERENCE`, by winners alone."""
        for side in (1, 2, 2):
            self.scopa(side)
        self.pick_all(cards=1, denari=1, settebello=1, primiera=2)

    def enter_sweep(self, side):
        """All four points to one side."""
        self.pick_all(cards=side, denari=side, settebello=side, primiera=side)

    def save(self):
        """Save, and wait for the next empty form."""
        self.tap("#save")
        expect(self("#hand [name=settebello]:checked")).to_have_count(0)

    def sweep(self, *sides):
        for side in sides:
            self.enter_sweep(side)
            self.save()

    def shows(self, *totals):
        expect(self(".total")).to_have_text([str(total) for total in totals])

    def shows_provisional(self, *totals):
        expect(self(".tile .provisional")).to_have_text([str(total) for total in totals])

    def says(self, words):
        expect(self.page.get_by_text(words).filter(visible=True).first).to_be_visible()

    def outbox(self):
        return self.page.evaluate("Object.keys(localStorage).filter(name => name.includes(':outbox:'))")

    def until_true(self, condition):
        """Playwright runs a test's route handlers only while it is called, so it does the waiting."""
        for _ in range(2000):
            if condition():
                return
            self.page.wait_for_timeout(30)
        raise AssertionError(f"never true: {condition}")

    def until(self, expression):
        """Polled from outside, since the page's policy forbids the eval that `wait_for_function` uses."""
        self.until_true(partial(self.page.evaluate, expression))

    def has_loaded(self, script):
        """A module that the page loads late. Importing it again waits until it has run."""
        self(f"script[src*={script}]").evaluate("async (script) => void (await import(script.src))")

    def keeps_every_page(self):
        """The service worker becomes active with a few pages, and fetches the others afterwards."""
        self.until(KEEPS_EVERY_PAGE)

    def all_sent(self):
        self.until("!Object.keys(localStorage).some(name => name.includes(':outbox:'))")

    def lose_signal(self):
        self.context.set_offline(True)

    def find_signal(self):
        self._losing = False
        self.context.set_offline(False)

    def leave_unsent(self, *sides):
        """Save hands with no signal, and close the page before the signal returns."""
        self.lose_signal()
        self.sweep(*sides)
        self.page.close()
        self.page = self.context.new_page()
        self.find_signal()

    def lose_answers(self, pattern="**/s/**"):
        """Posts reach the server, but nothing comes back."""

        def lose(route):
            if not self._losing:
                return route.continue_()
            if route.request.method == "POST":
                route.fetch(max_redirects=0)
            return route.abort()

        self._losing = True
        self.context.route(pattern, lose)

    def double_tap(self, selector):
        self(selector).scroll_into_view_if_needed()
        twice(self, selector)

    def settle(self):
        """Wait until the page has drawn what the last touch did, and no answer waits to be taken."""
        self.page.evaluate(TWO_FRAMES)
        expect(self("#guide .lit:visible")).to_have_count(0)
