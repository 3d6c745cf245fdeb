"""A phone at the table, through Selenium. Its taps are real clicks, and must land on what they aim at."""

from selenium.common import exceptions
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

NOT_YET = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.NoSuchElementException,
    exceptions.NoSuchFrameException,
    exceptions.StaleElementReferenceException,
)


class IPhone:
    def __init__(self, driver, origin):
        self.driver, self.origin = driver, origin
        self.run = driver.execute_script

    def __call__(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def wait(self, condition, message):
        return WebDriverWait(self.driver, 20, 0.05, NOT_YET).until(lambda _: condition(), message)

    def until(self, expression):
        self.wait(lambda: self.run(f"return {expression}"), f"never true: {expression}")

    def open(self, where, language="en"):
        self.run("window.left = true")  # The driver may return while the last page is still there.
        self.driver.get(f"{self.origin}/language/{language}/?next={getattr(where, 'path', where)}")
        self.until("!window.left && document.readyState === 'complete'")
        return self

    def take_faults(self):
        faults = self.run("return sessionStorage.faults") or ""
        self.run("delete sessionStorage.faults")
        return faults.splitlines()

    def back(self):
        self.run("history.back()")

    def tap(self, selector):
        def click():
            if not self.run("return document.querySelector('body.ready')"):
                return False
            element = self(selector)
            # At the edges it would lie under the pinned totals or the main button.
            self.run("arguments[0].scrollIntoView({block: 'center'})", element)
            self.run("window.thumbRested += 1000")
            element.click()
            return True

        self.wait(click, f"could not tap {selector}")

    def type(self, text):
        ActionChains(self.driver).send_keys(text).perform()

    def pick(self, **winners):
        for field, side in winners.items():
            self.tap(f"[type=radio][name={field}][value='{side}']")

    def answer(self, field, value):
        button = f"#guide .answer[name={field}][value='{value}']"
        self.tap(button)
        self.sees(button, [])

    def sweep(self, side):
        self.pick(cards=side, denari=side, settebello=side, primiera=side)
        self.tap("#save")
        self.has_picked()

    def _has(self, script, expected):
        try:
            self.wait(lambda: self.run(script) == expected, script)
        except exceptions.TimeoutException:
            found = self.run(script)
            assert found == expected, f"{found} is not {expected}"

    def sees(self, selector, texts):
        shown = f"[...document.querySelectorAll(`{selector}`)].filter((each) => each.offsetParent)"
        self._has(f"return {shown}.map((each) => each.textContent.trim())", [str(text) for text in texts])

    def shows(self, *totals):
        self.sees(".total", totals)

    def has_picked(self, **winners):
        radios = "[...document.querySelectorAll('#hand :checked')].filter((each) => each.value)"
        picked = f"return Object.fromEntries({radios}.map((each) => [each.name, each.value]))"
        self._has(picked, {field: str(side) for field, side in winners.items()})

    def fits(self):
        """Nothing scrolls sideways, and the whole form is in sight above the main button."""
        self.run("scrollTo(0, 0)")
        assert self.run("return document.documentElement.scrollWidth <= innerWidth")
        form, save = (
            self.run(f"return {name}.getBoundingClientRect().toJSON()") for name in ("hand", "save")
        )
        assert form["bottom"] <= save["top"]
        assert save["bottom"] <= self.run("return innerHeight")
