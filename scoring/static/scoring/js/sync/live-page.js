// Following a sheet's stream for a page that is fetched whole, and of which the phone keeps no copy.
import { LiveSheet } from "./live.js";

/** @import { SheetState } from "../core/game.js" */

const PAGE_GIVE_UP = 20000;

/** @returns {Promise<{gone?: boolean, page?: Document}>} Neither, unless Marquoir itself answered. */
async function fetchThisPage() {
  const stop = new AbortController();
  setTimeout(() => stop.abort(), PAGE_GIVE_UP);
  try {
    const response = await fetch(location.href, {
      headers: { "Marquoir-Refresh": "1" },
      signal: stop.signal,
    });
    if (response.headers.get("Marquoir-Error") === "no-sheet") return { gone: true };
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return page.body.dataset.revision ? { page } : {};
  } catch {
    return {};
  }
}

export class LivePage extends LiveSheet {
  #asked = 0;

  /** @param {(page?: Document) => void} show Called with the page as it is now, or when only `behind` is new. */
  constructor(show) {
    const { path, revision } = document.body.dataset;
    super(String(path), /** @type {SheetState} */ ({ revision: Number(revision) }), () => show());
    this.show = show;
  }

  /** @param {object} [answer] Only whether there was one matters here. */
  heard(answer) {
    this.behind = !answer;
    this.changed();
  }

  /** One request at a time. Whatever asks meanwhile gets one more after it. */
  async refresh() {
    if (this.#asked++) return;
    const { gone, page } = await fetchThisPage();
    // The server says why, and where the series is now if this phone replaced the link.
    if (gone) return location.reload();
    const again = this.#asked > 1;
    this.#asked = 0;
    this.behind = !page;
    if (page) this.state.revision = Number(page.body.dataset.revision);
    this.show(page);
    if (again) this.refresh();
  }
}
