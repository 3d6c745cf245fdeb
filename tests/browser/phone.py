"""A phone at the table: a browser context at phone size, driven by real taps."""

import os
import re
import shutil

from playwright.sync_api import expect

CHROMIUM = os.environ.get("CHROMIUM") or next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
expect.set_options(timeout=15_000)


class Phone:
    def __init__(self, browser, origin, width=390, height=844, locale="en-GB", **options):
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
        element.tap()

    def press(self, label):
        """Tap the first button, link or fold in sight with these words."""
        words = self.page.get_by_text(label, exact=True).filter(visible=True)
        self.tap(
            self("button, a, summary").filter(has=words).or_(self("button, a, summary").and_(words)).first
        )

    def count(self, point, side, count):
        """With two sides, each has its own chips."""
        self.tap(f"[data-point={point}] .half[data-side='{side}'] [value='{count}']")

    def counts(self, point, *counts):
        """With more, the sides take turns on one pad."""
        for count in counts:
            chip = f"[data-point={point}] .pad [value='{count}']"
            if not self(chip).is_visible():
                self.tap(f"[data-point={point}] [data-more]")
            self.tap(chip)

    def pick(self, field, value):
        self.tap(f"[type=radio][name={field}][value='{value}']")

    def scopa(self, side):
        self.tap(f"[data-scopa='{side}']")

    def enter_reference(self):
        """4–3, as in `hands.REFERENCE`."""
        for side in (1, 2, 2):
            self.scopa(side)
        self.count("cards", 1, 23)
        self.count("denari", 1, 6)
        self.pick("settebello", 1)
        self.pick("primiera", 2)

    def enter_sweep(self, side):
        """All four points to one of two sides."""
        self.count("cards", side, 24)
        self.count("denari", side, 7)
        self.pick("settebello", side)
        self.pick("primiera", side)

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

    def until(self, condition):
        """Polled from outside, since the page's policy forbids the eval that `wait_for_function` uses."""
        for _ in range(300):
            if self.page.evaluate(condition):
                return
            self.page.wait_for_timeout(50)
        raise AssertionError(f"never true: {condition}")

    def all_sent(self):
        self.until("!Object.keys(localStorage).some(name => name.includes(':outbox:'))")

    def lose_signal(self):
        self.context.set_offline(True)

    def find_signal(self):
        self._losing = False
        self.context.set_offline(False)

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
        box = self(selector).bounding_box()
        for _ in range(2):
            self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def pause(self):
        """Long enough that the next tap is not the second half of a double one."""
        self.page.wait_for_timeout(400)
