// A contest's page asks for its live part by itself, in its markup. This starts it, and says when it fails.
import { $ } from "../ui/dom.js";
import { isUnderThumb } from "../ui/thumb.js";
import { htmx, onAnswer, onHtmx, startHtmx } from "./htmx.js";

export function keepAsking() {
  const live = $("#live");
  // A request that gave way to a post says nothing of the signal.
  const replaced = new WeakSet();
  onHtmx("sendAbort", ({ requestConfig }) => replaced.add(requestConfig));
  onHtmx("beforeRequest", ({ elt }, event) => elt === live && document.hidden && event.preventDefault());
  onHtmx("beforeSwap", (swap) => {
    const { elt } = swap.requestConfig;
    if ((elt === live && isUnderThumb()) || elt.id === "outbox") swap.shouldSwap = false;
  });
  onAnswer((answer, request) => {
    if (request.elt.id === "outbox" || replaced.has(request)) return;
    $("#behind").hidden = !!answer;
    // The server says why, and where the contest is now if this phone replaced the link.
    if (answer?.refusal?.cause === "no-sheet") location.reload();
  });
  startHtmx();
  const catchUp = () => htmx().trigger(live, "refresh");
  document.addEventListener("visibilitychange", catchUp);
  addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
}
