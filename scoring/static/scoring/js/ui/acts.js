// Around the sheet's buttons that post at once, such as removing a saved hand: waiting, and where the eye goes next.
import { onAnswer, onHtmx } from "../sync/htmx.js";
import { $, write } from "./dom.js";
import { sayUntilHeard } from "./sheet.js";

/** A removed hand's undo takes its place, and stays under the thumb whatever changes above it.
 * @type {(line: string, top?: number) => void} */
function keepInSight(line, top) {
  const element = $(line);
  if (!element) return;
  if (top !== undefined) scrollBy(0, element.getBoundingClientRect().top - top);
  element.scrollIntoView({ block: "nearest" });
  $("button, summary", element).focus({ preventScroll: true });
}

/** @param {import("../sync/live-sheet.js").LiveSheet} live Already started, so that it hears an answer first. */
export function wireActs(live) {
  /** @type {{top?: number, wasWon?: boolean}} As they were at the tap. The form has one request at a time. */
  let before = {};

  onHtmx("configRequest", (request) => {
    if (request.elt.id !== "act") return;
    const button = request.triggeringEvent.submitter;
    button.ariaBusy = "true";
    before = { top: button.closest("li")?.getBoundingClientRect().top, wasWon: !!live.state.winner };
    // The anchor is for a plain post. htmx would scroll its line to the top of the screen.
    request.path = new URL(button.formAction).pathname;
  });

  onAnswer((answer, { elt, triggeringEvent }) => {
    if (elt.id !== "act") return;
    const button = triggeringEvent.submitter;
    button.ariaBusy = null;
    if (!answer) return sayUntilHeard("no-answer");
    if (!answer.refusal || live.gone) write($("#flash"), "");
    const { hash } = new URL(button.formAction);
    if (hash && (before.wasWon || !live.state.winner)) keepInSight(hash, before.top);
  });
}
