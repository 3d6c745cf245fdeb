// A contest's page asks for its live part by itself, in its markup. This starts it, and says when it fails.
import { $ } from "../ui/dom.js";
import { htmx, onAnswer, onHtmx, startHtmx } from "./htmx.js";

/** A tap whose control is swapped between the touch and the click does nothing. */
const AFTER_A_TOUCH = 500;

export function keepAsking() {
  const live = $("#live");
  let touchedAt = -Infinity;
  for (const type of ["pointerdown", "pointerup"]) {
    addEventListener(type, () => {
      touchedAt = performance.now();
    });
  }
  onHtmx("beforeRequest", ({ elt }, event) => elt === live && document.hidden && event.preventDefault());
  onHtmx("beforeSwap", (swap) => {
    const { elt } = swap.requestConfig;
    const isUnderThumb = elt === live && performance.now() - touchedAt < AFTER_A_TOUCH;
    if (isUnderThumb || elt.id === "outbox") swap.shouldSwap = false;
  });
  onAnswer((answer, { elt }) => {
    if (elt.id === "outbox") return;
    $("#behind").hidden = !!answer;
    // The server says why, and where the contest is now if this phone replaced the link.
    if (answer?.refusal?.cause === "no-sheet") location.reload();
  });
  startHtmx();
  const catchUp = () => htmx().trigger(live, "refresh");
  document.addEventListener("visibilitychange", catchUp);
  addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
}
