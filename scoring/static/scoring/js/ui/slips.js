// A tap answers what was under the thumb before it. The second half of a double tap never reaches a control that
// has appeared or moved there since the first, on this page or the next. iOS does not say whether a tap is the second
// of two, so their times and places are compared.

const DOUBLE_TAP = 700;
const THUMB = 24;
/** These may be tapped twice: a digit repeats, and an answer only sets itself again. Any other control counts once. */
const REPEATS = "input, label, .repeats, #guide .answer";
const KEPT = "marquoir:tap";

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
  const steps = [-THUMB, 0, THUMB];
  const near = steps.flatMap((dx) => steps.map((dy) => document.elementFromPoint(x + dx, y + dy)));
  const controls = [target, ...near].flatMap((each) => controlOf(each) ?? []);
  const around = new Map(controls.map((control) => [control, middleOf(control)]));
  return { x, y, time: timeStamp, control: controlOf(target), around };
}

/** @type {(first: Tap, event: MouseEvent) => boolean} */
function isSlip(first, { x, y, timeStamp, target }) {
  const control = controlOf(target);
  if (!control || timeStamp - first.time >= DOUBLE_TAP || Math.hypot(x - first.x, y - first.y) >= THUMB)
    return false;
  const [was, now] = [first.around.get(control), middleOf(control)];
  const hasStayed = !!was && Math.hypot(now[0] - was[0], now[1] - was[1]) < 3;
  return !hasStayed || (control === first.control && !control.matches(REPEATS));
}

/** @returns {Tap | undefined} The one that opened this page. */
function tapBeforeThisPage() {
  try {
    const { x, y, at } = JSON.parse(sessionStorage[KEPT]);
    return { x, y, time: performance.now() - Math.abs(Date.now() - at), around: new Map() };
  } catch {
    return undefined;
  }
}

export function ignoreDoubleTaps() {
  let first = tapBeforeThisPage();
  /** @param {MouseEvent} event */
  function judge(event) {
    if (!event.x && !event.y) return; // A key press has no place on the screen.
    if (first && isSlip(first, event)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    first = tapOf(event);
    try {
      sessionStorage[KEPT] = JSON.stringify({ x: event.x, y: event.y, at: Date.now() });
    } catch {
      // Where storage is refused, the guard holds within each page.
    }
  }
  addEventListener("click", judge, true);
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) first = tapBeforeThisPage();
  });
}
