// Following a sheet: the event stream, and polling when it fails.
import { copyOf, forgetCopy, keepCopy } from "./copies.js";
import { request } from "./request.js";

/** @import { SheetState } from "../core/game.js" */
/** @import { Answer } from "../core/sending.js" */

const POLL = 5000;
const SILENCE = 35000; // The stream speaks every 15 seconds.

export class LiveSheet {
  /** Whether the last try to hear from the server failed. */
  behind = false;
  /** Why the link has stopped working, if it has. */
  gone = "";
  /** @type {EventSource | undefined} */
  #stream;
  #lastEvent = 0;
  #wanted = 0;

  /**
   * @param {string} path
   * @param {SheetState} state
   * @param {(html?: string) => void} changed Called with the page's changing parts when there are new ones.
   * @param {string} [page] Another page than the sheet, such as "board/". It has its own parts, and no copy.
   */
  constructor(path, state, changed, page = "") {
    this.path = path;
    this.state = state;
    this.changed = changed;
    this.page = page;
  }

  /**
   * Take in an answer, unless the page already has a newer one.
   * @param {Answer | undefined} answer
   * @param {number} [asked] The revision shown when it was asked for. If that still stands, the answer is the
   *   later word even with a lower revision, as after a backup was restored.
   */
  heard(answer, asked) {
    const { state, html, refusal, moved } = answer ?? {};
    const shown = this.state.revision;
    const newer = state && (state.revision > shown || (state.revision < shown && asked === shown));
    if (refusal?.cause === "no-sheet") {
      this.gone = refusal.errors.form;
      this.#stream?.close();
      forgetCopy(this.path);
      if (moved) location.replace(moved + this.page);
    }
    this.behind = !answer || !!this.gone;
    if (newer) {
      this.state = state;
      if (!this.page) keepCopy(this.path, { state, html });
    }
    this.changed(newer ? html : undefined);
  }

  /** @type {(route: string, values: Record<string, unknown>) => Promise<Answer | undefined>} */
  post(route, values) {
    return request("POST", this.path + route + location.search, values);
  }

  /** One request at a time. Whatever asks meanwhile gets one more after it. */
  async refresh() {
    if (this.gone || this.#wanted++) return;
    const asked = this.state.revision;
    const answer = await request("GET", `${this.path + this.page}live${location.search}`);
    const again = this.#wanted > 1;
    this.#wanted = 0;
    this.heard(answer, asked);
    if (again) this.refresh();
  }

  #listen() {
    this.#stream?.close();
    this.#lastEvent = 0;
    // A browser stalls at six open streams to one host, so a hidden page holds none.
    if (this.gone || document.hidden) return;
    const stream = new EventSource(`${this.path}events`);
    this.#stream = stream;
    stream.onmessage = ({ data }) => {
      this.#lastEvent = Date.now();
      if (+data !== this.state.revision) this.refresh();
      else if (this.behind) this.heard({});
    };
    stream.addEventListener("gone", () => this.refresh());
    stream.onerror = () => {
      stream.close();
      this.#lastEvent = 0;
      this.refresh();
    };
  }

  start() {
    const catchUp = () => {
      this.#listen();
      if (!document.hidden) this.refresh();
    };
    this.heard(copyOf(this.path + this.page) ?? {});
    this.#listen();
    setInterval(() => (this.behind || Date.now() - this.#lastEvent > SILENCE) && catchUp(), POLL);
    addEventListener("online", catchUp);
    addEventListener("offline", catchUp); // A late word on the old stream would pass for a signal.
    addEventListener("pageshow", (event) => event.persisted && catchUp());
    document.addEventListener("visibilitychange", catchUp);
  }
}
