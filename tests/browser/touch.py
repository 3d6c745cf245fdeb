"""Raw touches. Unlike Playwright's taps, they never scroll to their target or wait for it to be uncovered."""

import time
from contextlib import suppress

from playwright.sync_api import TimeoutError as NoAnswer
from playwright.sync_api import expect

STILL = "() => document.getAnimations().every((each) => each.playState !== 'running')"
OUT_OF_SIGHT = """(element) => {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  if (left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5) {
    return `off the screen: ${[left, top, right, bottom].map(Math.round)}`;
  }
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const cover = [[x, y], [x, top + 2], [x, bottom - 2], [left + 2, y], [right - 2, y]]
    .map((point) => document.elementFromPoint(...point))
    .find((found) => !element.contains(found));
  return cover ? `under ${cover.outerHTML.slice(0, 80)}` : "";
}"""


def settled(phone, target):
    element = phone(target) if isinstance(target, str) else target
    element.wait_for()
    phone.until("document.body?.classList.contains('ready')")
    phone.until(STILL)
    phone.rest_thumb()
    return element


def in_sight(phone, target):
    """Assert that all of it is on the screen, with nothing over it."""
    element = settled(phone, target)
    assert element.evaluate(OUT_OF_SIGHT) == "", target
    return element


def centre(phone, target):
    box = in_sight(phone, target).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def scrolled(phone):
    return phone.page.evaluate("scrollY")


def never_scroll(phone):
    """From now on, each of this phone's taps is a raw touch on a page that has not scrolled."""

    def touch(target):
        place = centre(phone, target)
        assert scrolled(phone) == 0, target
        phone.taps += 1
        phone.page.touchscreen.tap(*place)

    phone.tap = touch
    return phone


def at_once(phone, *targets, gap=50):
    """Touch where these are now, `gap` ms apart. They carry their own times, however busy the machine."""
    places = [centre(phone, target) for target in targets]
    screen = phone.context.new_cdp_session(phone.page)
    now = time.time()
    for index, (x, y) in enumerate(places):
        moment = now + index * gap / 1000
        phone.until_true(lambda due=moment: time.time() >= due)
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": moment}
            with suppress(NoAnswer):  # Chromium may never acknowledge a touch on a page that is leaving.
                screen.send("Input.dispatchTouchEvent", touch, timeout=5000)
    screen.detach()


def answer_at_once(phone, *targets):
    """The guide waits on a timer, so the page's clock is held: it moves 200 ms for each touch."""
    places = [centre(phone, target) for target in targets]
    phone.page.clock.pause_at(time.time() + 60)
    for place in places:
        phone.page.touchscreen.tap(*place)
        phone.page.clock.run_for(200)
    phone.page.clock.resume()


def twice(phone, target, gap=50):
    at_once(phone, target, target, gap=gap)


def answer(field, value):
    return f"#guide .answer[name={field}][value='{value}']"


def open_guide(phone, point=None):
    """By a point's link, or by the main button."""
    phone.tap(f"[data-guide={point}]" if point else "#save")
    phone("#asked").wait_for()


def give(phone, **answers):
    for field, value in answers.items():
        phone.answer(field, value)


def asks(phone, words):
    expect(phone("#asked")).to_contain_text(words)
    expect(phone("#asked")).to_be_visible()


def has_figures(phone, point, *figures):
    """The counts or sums on the form's buttons."""
    expect(phone(f"#hand [data-point={point}] .figure")).to_have_text([str(each) for each in figures])


def has_picked(phone, point, value):
    expect(phone(f"#hand [name={point}][value='{value}']")).to_be_checked()


def switch_language(phone, code):
    phone.tap(phone(".menu > summary").first)
    if phone(".menu[open] #choose-language:not([open])").count():
        phone.tap("#choose-language summary")
    phone.tap(f".menu[open] .language[lang={code}]")
    expect(phone("html")).to_have_attribute("lang", code)
