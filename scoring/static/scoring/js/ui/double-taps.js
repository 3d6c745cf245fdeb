// Double taps. The second tap never reaches a control that has appeared or moved there since the first, on this page
// or the next. iOS does not say whether a tap is the second of two, so their times and places are compared.
import { tabStore } from "../sync/store.js";
import { $, $$, on } from "./dom.js";

const DOUBLE_TAP = 700;
const RADIUS = 24;
/** These may be tapped twice: a digit repeats, and an answer only sets itself again. Any other control counts once. */
const REPEATS = "input, label, .repeats, #guide .answer";

/**
 * @typedef {object} Tap
 * @property {number} x
 * @property {number} y
 * @property {number} time
 * @property {Element} [control]
 * @property {Map<Element | undefined, number[]>} around The controls near it, each with its middle.
 */

/** @type {(target: unknown) => Element | undefined} */
const controlOf = (target) =>
  target instanceof Element
    ? (target.closest("label") ?? target.closest("a, button, summary, input") ?? undefined)
    : undefined;

/** @type {(control: Element) => number[]} A pressed button shrinks, but keeps its middle. */
function middleOf(control) {
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** @type {(event: MouseEvent) => Tap} */
function tapOf({ x, y, timeStamp, target }) {
  const steps = [-RADIUS, 0, RADIUS];
  const near = steps.flatMap((dx) => steps.map((dy) => document.elementFromPoint(x + dx, y + dy)));
  const controls = [target, ...near].flatMap((each) => controlOf(each) ?? []);
  const around = new Map(controls.map((control) => [control, middleOf(control)]));
  return { x, y, time: timeStamp, control: controlOf(target), around };
}

/** @type {(first: Tap, event: MouseEvent) => boolean} */
function isDoubleTap(first, { x, y, timeStamp, target }) {
  const control = controlOf(target);
  if (!control || timeStamp - first.time >= DOUBLE_TAP || Math.hypot(x - first.x, y - first.y) >= RADIUS)
    return false;
  const [was, now] = [first.around.get(control), middleOf(control)];
  const hasStayed = !!was && Math.hypot(now[0] - was[0], now[1] - was[1]) < 3;
  return !hasStayed || (control === first.control && !control.matches(REPEATS));
}

/** @returns {Tap | undefined} The one that opened this page. */
function tapBeforeThisPage() {
  const tap = tabStore.load("tap");
  return tap && { ...tap, time: performance.now() - Math.abs(Date.now() - tap.at), around: new Map() };
}

export function ignoreDoubleTaps() {
  let first = tapBeforeThisPage();
  /** @param {MouseEvent} event */
  function onClick(event) {
    if (!event.x && !event.y) return; // A key press has no place on the screen.
    if (first && isDoubleTap(first, event)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    first = tapOf(event);
    tabStore.keep("tap", { x: event.x, y: event.y, at: Date.now() });
  }
  addEventListener("click", onClick, true);
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) first = tapBeforeThisPage();
  });
}

/** No event says that the reader has stopped the browser, so the form comes back to life by itself. */
const RESUBMIT_AFTER = 10000;

/** Send an ordinary form once, and show on its button that it is waiting. */
export function submitOnce() {
  let timer = 0;
  function release() {
    clearTimeout(timer);
    for (const button of $$("[aria-busy]")) button.ariaBusy = null;
  }
  on("submit", "form[method=post]", (form, event) => {
    if ($("[aria-busy]")) event.preventDefault();
    if (event.defaultPrevented) return;
    // Not disabled: that would leave its value out of the post.
    (event.submitter ?? $("button", form)).ariaBusy = "true";
    timer = window.setTimeout(release, RESUBMIT_AFTER);
  });
  addEventListener("pagehide", release);
}
