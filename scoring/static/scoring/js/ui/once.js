// An ordinary form is sent once, and its button shows that it is waiting.
import { $, $$, on } from "./dom.js";

/** No event says that the reader has stopped the browser, so the form comes back to life by itself. */
const RESUBMIT_AFTER = 10000;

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
