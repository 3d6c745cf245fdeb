// What paper needs and the screen does without. The Print button and the browser's own command both come here.
import { $, write } from "./dom.js";

/** Printing waits for no promise, so this request blocks, which htmx cannot do.
 * If it fails, the paper says that hands are missing. */
function fetchEarlierHands() {
  if (!$("#earlier") || $(".behind")) return;
  const xhr = new XMLHttpRequest();
  xhr.open("GET", `${$("#live").getAttribute("hx-get")}?hands=all`, false);
  try {
    xhr.send();
  } catch {
    return;
  }
  const whole = $("#story .history", new DOMParser().parseFromString(xhr.responseText, "text/html"));
  if (whole) $("#story .history").replaceWith(whole);
}

/** On a first visit the server has not yet been told the reader's zone. */
function dateInOwnZone() {
  const { date } = $("#story").dataset;
  const { lang } = document.documentElement;
  if (date && $("#date")) write($("#date"), new Date(date).toLocaleDateString(lang, { dateStyle: "long" }));
}

export function preparePrinting() {
  if (!$("#story")) return;
  addEventListener("beforeprint", fetchEarlierHands);
  addEventListener("beforeprint", dateInOwnZone);
}
