// The second half of a double tap does nothing: it would repeat the first, or land on what the first brought up.
// It goes by time, since iOS gives no count of clicks.

export const DOUBLE_TAP = 380;
const THUMB = 24;
/** Taps on these are never dropped: they set an answer, and the later one stands. */
const REPEATABLE = "input, label, #guide .answer";

export function ignoreDoubleTaps() {
  /** @type {MouseEvent | undefined} */
  let first;
  /** @param {MouseEvent} event */
  function judge(event) {
    const control = event.target instanceof Element && event.target.closest("a, button, summary");
    // A key press has no place on the screen.
    const near = first && (event.x || event.y) && Math.hypot(event.x - first.x, event.y - first.y) < THUMB;
    if (first && near && event.timeStamp - first.timeStamp < DOUBLE_TAP) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      first = control && !control.matches(REPEATABLE) ? event : undefined;
    }
  }
  addEventListener("click", judge, true);
}
