// Keeping a page up to date. The event stream only raises "refresh", on which the page's #live has htmx fetch it.
// When the stream fails, the page polls.
import { $ } from "../ui/dom.js";
import { answerOf } from "./answer.js";
import { htmx, onAnswer, onHtmx, startHtmx } from "./htmx.js";

/** @import { Answer } from "../core/sending.js" */
/** @import { Request } from "./htmx.js" */

const POLL = 5000;
const STREAM_TIMEOUT = 35000; // The stream speaks every 15 seconds.

export class Live {
  #element = $("#live");
  /** @type {string} The address of the sheet or the series that the page belongs to. */
  path = this.#element.dataset.path;
  revision = Number(this.#element.dataset.revision);
  /** Whether the last try to hear from the server failed, or the page has slept since. */
  behind = false;
  /** Why the link has stopped working, if it has. */
  gone = "";
  /** Whether the same revision may look different later, as "tonight" does. */
  changesWithTime = true;
  /** @type {EventSource | undefined} */
  #stream;
  #lastEvent = 0;
  #lastTick = Date.now();
  #revisionWhenAsked = 0;
  #swapped = false;

  /** @param {(swapped: boolean) => void} changed Called whenever the server was heard, or failed to be. */
  constructor(changed) {
    this.changed = changed;
  }

  /** The page is about to show this answer. @param {Answer} answer */
  take({ revision = 0 }) {
    this.revision = revision;
  }

  /** @param {Answer | undefined} answer */
  heard(answer) {
    if (answer?.refusal?.cause === "no-sheet") {
      this.gone = answer.refusal.errors.form;
      this.#stream?.close();
      if (answer.moved) location.replace(location.pathname.replace(this.path, answer.moved));
    }
    const swapped = this.#swapped;
    this.#swapped = false;
    this.behind = !answer || !!this.gone;
    this.changed(swapped);
  }

  refresh() {
    if (!this.gone) htmx().trigger(this.#element, "refresh");
  }

  /** @type {(request: Request) => boolean} */
  #isForThisPage = ({ elt, path }) => elt.id !== "outbox" && path.startsWith(this.path);

  /** Whether an answer should replace the page. A lower revision does only if it answers a refresh and the page has
   * not changed since asking, as after a backup was restored.
   * @type {(revision: number, request: Request) => boolean} */
  #isNews(revision, { elt }) {
    const isLatest = elt === this.#element && this.#revisionWhenAsked === this.revision;
    return revision > this.revision || (isLatest && (this.changesWithTime || revision < this.revision));
  }

  /** @type {(answer: Answer, request: Request) => boolean} */
  #shouldSwap(answer, request) {
    if (!this.#isForThisPage(request)) return false;
    // An answer with no revision is a refusal. A button's goes to the top of the page; a dead link shows elsewhere.
    if (!answer.revision) return request.elt !== this.#element && answer.refusal?.cause !== "no-sheet";
    if (!this.#isNews(answer.revision, request)) return false;
    this.take(answer);
    this.#swapped = true;
    return true;
  }

  #listen() {
    this.#stream?.close();
    this.#lastEvent = 0;
    // A browser stalls at six open streams to one host, so a hidden page holds none.
    if (this.gone || document.hidden) return;
    const stream = new EventSource(this.#element.dataset.events);
    this.#stream = stream;
    stream.onmessage = ({ data }) => {
      this.#lastEvent = Date.now();
      if (+data > this.revision) this.refresh();
      else if (this.behind) this.heard({});
    };
    stream.addEventListener("gone", () => this.refresh());
    stream.onerror = () => {
      stream.close();
      this.#lastEvent = 0;
      this.refresh();
    };
  }

  catchUp = () => {
    this.#listen();
    if (!document.hidden) this.refresh();
  };

  /** A page that was hidden or asleep is not current until the server answers a new request. */
  #wake = () => {
    this.#lastTick = Date.now();
    htmx().trigger(this.#element, "htmx:abort");
    this.heard(undefined);
    this.catchUp();
  };

  /** A tablet or a laptop may sleep with the page in sight: only the clock tells of that. */
  #tick = () => {
    const slept = Date.now() - this.#lastTick > STREAM_TIMEOUT;
    this.#lastTick = Date.now();
    if (slept) this.#wake();
    else if (this.behind || Date.now() - this.#lastEvent > STREAM_TIMEOUT) this.catchUp();
  };

  start() {
    onHtmx("beforeRequest", ({ elt }) => {
      if (elt === this.#element) this.#revisionWhenAsked = this.revision;
    });
    onHtmx("beforeSwap", (swap) => {
      swap.shouldSwap = this.#shouldSwap(answerOf(swap.xhr) ?? {}, swap.requestConfig);
    });
    onAnswer((answer, request) => this.#isForThisPage(request) && this.heard(answer));
    startHtmx();
    // The service worker's copy, or a page that Back restores, is not current until the server says so.
    this.behind = "copy" in document.documentElement.dataset;
    this.changed(false);
    this.#listen();
    setInterval(this.#tick, POLL);
    addEventListener("online", this.catchUp);
    addEventListener("offline", this.catchUp); // A late event on the old stream would pass for a signal.
    addEventListener("pageshow", ({ persisted }) => persisted && this.#wake());
    document.addEventListener("visibilitychange", () => (document.hidden ? this.catchUp() : this.#wake()));
  }
}
