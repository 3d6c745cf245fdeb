// A contest's page asks for its live part by itself, in its markup. This starts it, and says when it fails.
import { $ } from "../ui/dom.js";
import { isUnderThumb } from "../ui/thumb.js";
import { htmx, onAnswer, onHtmx, startHtmx } from "./htmx.js";

/** A laptop may sleep with the page in sight: only a gap this long between two polls tells of that. */
const ASLEEP = 35000;

export function startPolling() {
  const live = $("#live");
  /** Requests whose outcome tells of the signal: not one that gave way to a post, or began before a sleep. */
  let telling = new WeakSet();
  let lastAsked = Date.now();
  function markBehind() {
    telling = new WeakSet();
    $("#behind").hidden = false;
  }
  onHtmx("beforeSend", ({ requestConfig }) => telling.add(requestConfig));
  onHtmx("sendAbort", ({ requestConfig }) => telling.delete(requestConfig));
  onHtmx("beforeRequest", ({ elt }, event) => {
    if (elt !== live) return;
    if (document.hidden) return event.preventDefault();
    if (Date.now() - lastAsked > ASLEEP) markBehind();
    lastAsked = Date.now();
  });
  onHtmx("beforeSwap", (swap) => {
    const { elt } = swap.requestConfig;
    if ((elt === live && isUnderThumb()) || elt.id === "outbox") swap.shouldSwap = false;
  });
  onAnswer((answer, request) => {
    if (request.elt.id === "outbox" || !telling.has(request)) return;
    $("#behind").hidden = !!answer;
    // The server says why, and where the contest is now if this phone replaced the link.
    if (answer?.refusal?.cause === "no-sheet") location.reload();
  });
  startHtmx();
  function wake() {
    if (document.hidden) return;
    markBehind();
    htmx().trigger(live, "refresh");
  }
  document.addEventListener("visibilitychange", wake);
  addEventListener("pageshow", ({ persisted }) => persisted && wake());
}
