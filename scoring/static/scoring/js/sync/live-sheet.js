// A live page that is a sheet: it has a state for the scripts, and the phone keeps a copy of it.
import { $, on } from "../ui/dom.js";
import { copyOf, forgetCopy, keepCopy } from "./copies.js";
import { htmx, startHtmx } from "./htmx.js";
import { Live } from "./live.js";

/** @import { SheetState } from "../core/game.js" */
/** @import { Answer } from "../core/sending.js" */

export class LiveSheet extends Live {
  changesWithTime = false;
  /** @type {SheetState} */
  state = JSON.parse($("#status").dataset.state);
  /** Whether this phone has posted a form that leads elsewhere. If that undoes the game, its answer leads on. */
  #leaving = false;

  /** @param {Answer} answer */
  take(answer) {
    super.take(answer);
    this.state = answer.state ?? this.state;
    keepCopy(this.path, answer);
  }

  /** @param {Answer | undefined} answer */
  heard(answer) {
    if (answer?.refusal?.cause === "no-sheet") forgetCopy(this.path);
    if (answer?.undone && !this.#leaving) location.replace(answer.undone);
    super.heard(answer);
  }

  /** The home page adds unsent hands to the copy's state, and no answer may have come since this page loaded. */
  keepState() {
    if ((copyOf(this.path)?.state?.revision ?? 0) < this.revision) keepCopy(this.path, { state: this.state });
  }

  /** The page may be older than what another page has heard and kept. @returns {boolean} Whether it was. */
  showCopy() {
    const { state, html } = copyOf(this.path) ?? {};
    if (!state || !html || state.revision <= this.revision) return false;
    Object.assign(this, { state, revision: state.revision });
    htmx().swap(document.body, html, { swapStyle: "none" });
    this.changed(true);
    return true;
  }

  start() {
    on("submit", "#leave", () => (this.#leaving = true));
    startHtmx();
    this.showCopy();
    super.start();
  }
}
