// On a slow link a page shows before its script has come. What is tapped or typed meanwhile is noted here, and done
// again, in order, once that script has run or failed. This one is not a module, so it can import nothing.
(() => {
  const NEEDS_SCRIPT = "button, [data-guide], [data-cancel]";
  /** As in ui/double-taps.js. */
  const DOUBLE_TAP = 700;

  /** @type {Map<unknown, () => void>} By control, so that only its last use counts. Every scopa has its own. */
  const steps = new Map();
  let waiting = true;
  /** @type {{control?: Element, time: number}} A tap with no control is the one that opened this page. */
  let last = { time: -Infinity };
  try {
    last.time = performance.now() - Math.abs(Date.now() - JSON.parse(sessionStorage["marquoir:tap"]).at);
  } catch {
    // No tap led here, or storage is refused.
  }

  /** @type {(key: unknown, step: () => void) => void} */
  function note(key, step) {
    steps.delete(key);
    steps.set(key, step);
  }

  /** The count shows at once, or the player would tap again. @param {any} button */
  function noteScopa(button) {
    const count = button.parentElement.querySelector("output");
    count.value = Math.max(+count.value + (button.dataset.minus ? -1 : 1), 0) || "";
    button.parentElement.classList.toggle("none", !count.value);
    note({}, () => button.click());
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    const control = /** @type {any} */ (event.target).closest("a, button, [type=radio], [type=checkbox]");
    if (!control) return;
    if (!waiting) {
      // Where the page's script has failed, its buttons stay in sight until the plain form's styles come.
      if (!document.body.matches(".ready") && control.matches(".scripted button")) event.preventDefault();
    } else if (control.matches("input")) {
      const { checked } = control;
      note(control, () => Object.assign(control, { checked: !checked }).click());
    } else if (control.matches(NEEDS_SCRIPT) || steps.size) {
      // A link waits too once anything is noted, which leaving the page would lose.
      event.preventDefault();
      const place = control.closest(".scopas") ?? control; // "−1" appears where "Scopa!" was.
      if (event.timeStamp - last.time < DOUBLE_TAP && (last.control ?? place) === place) return;
      last = { control: place, time: event.timeStamp };
      if (control.matches("[data-scopa], [data-minus]")) return noteScopa(control);
      control.ariaBusy = "true";
      note(control, () => control.click());
    }
  }

  /** @param {Event} event */
  function onInput(event) {
    const box = /** @type {HTMLInputElement} */ (event.target);
    // After Back, the browser itself fills boxes that have no focus.
    if (!waiting || box !== document.activeElement || /radio|checkbox|file/.test(box.type)) return;
    const { value } = box;
    note(box, () => Object.assign(box, { value }).dispatchEvent(new Event("input", { bubbles: true })));
  }

  /** @param {Event} event */
  function onScriptDone({ target }) {
    if (!waiting || !(target instanceof HTMLScriptElement) || target.id !== "page-script") return;
    waiting = false;
    for (const control of steps.keys()) if (control instanceof Element) control.ariaBusy = null;
    for (const step of steps.values()) step();
  }

  addEventListener("click", onClick);
  addEventListener("input", onInput);
  for (const type of ["load", "error"]) document.addEventListener(type, onScriptDone, true);
})();
