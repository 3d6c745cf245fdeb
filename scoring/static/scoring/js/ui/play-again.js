// "Play again" on a card: on the server if it answers at once, and otherwise on the sheet's kept copy.
import { ROUTES } from "../core/addresses.js";
import { keepPage } from "../sync/copies.js";
import { store } from "../sync/store.js";
import { askForGame } from "./asking.js";
import { $, on } from "./dom.js";
import { gameOnPhone } from "./recent.js";

/** @import { Outbox } from "../core/outbox.js" */

/** @type {(path: string) => Promise<unknown>} */
const keptPage = (path) => caches.match(path, { ignoreVary: true }).catch(() => {});

/** @type {(card: HTMLElement, outbox: Outbox) => void} */
function rematchOnPhone(card, outbox) {
  const { sheet = "", path } = card.dataset;
  const last = gameOnPhone(card, outbox);
  if (last && !last.winner) return; // Another tab has started it.
  const game = last?.id ?? sheet;
  if (outbox.draft(game)?.editing) return; // A correction was left open: the sheet shows it first.
  store.forget(`moved:${game}+`); // An earlier rematch may have been deleted since.
  outbox.add(game, "rematch", {});
  store.keep(`path:${sheet}`, path);
}

/** @param {Outbox} outbox */
export function wirePlayAgain(outbox) {
  let asking = false;
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) asking = false;
  });

  on("submit", "[data-rematch]", async (form, event) => {
    const card = $(".recent", form);
    const { sheet, path } = card.dataset;
    const offlineReady = navigator.serviceWorker?.controller;
    // The rematch goes after what is unsent, which decides who deals.
    const unsent = outbox.actions(sheet).length > 0 || !!outbox.draft(sheet)?.editing;
    if (!offlineReady && !unsent) return;
    event.preventDefault();
    if (asking) return;
    asking = true;
    const answer = unsent ? {} : await askForGame(path + ROUTES.rematch, {});
    if (answer.refused) asking = false;
    else if (answer.path) location.assign(answer.path);
    else if (unsent || (await keptPage(path))) {
      rematchOnPhone(card, outbox);
      location.assign(path);
    } else form.submit();
  });
}

/** Another phone may have started the first card's game, which this one has then never opened. */
export async function keepFirstSheet() {
  const path = $(".recent[data-path]")?.dataset.path;
  if (path && navigator.serviceWorker?.controller && !(await keptPage(path))) keepPage(path);
}
