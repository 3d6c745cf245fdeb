// The home page's list of games: what this phone knows of them that the page does not.
import { gameOf } from "../core/game.js";
import { localPath, startOf } from "../core/start.js";
import { copyOf } from "../sync/copies.js";
import { store } from "../sync/store.js";
import { $, $$, make, write } from "./dom.js";
import { given, say } from "./words.js";

/** @import { Game, SheetState } from "../core/game.js" */
/** @import { Outbox } from "../core/outbox.js" */

/** @type {(card: HTMLElement, game: Game) => void} */
function showOnCard(card, { totals, winner, number }) {
  for (const [index, total] of $$(".sides b", card).entries()) {
    write(total, totals[index] + (winner === index + 1 ? " ★" : ""));
  }
  write($("small span", card), winner ? say("over") : say("hand", { number }));
}

/** @type {(state: SheetState, outbox: Outbox) => HTMLElement} */
function localCard(state, outbox) {
  const sides = state.names.map((name, index) =>
    make(`span.s${index + 1}`, {}, make("bdi", { translate: false }, name), " ", make("b"), " "),
  );
  const card = make(
    "a.recent",
    { href: localPath(state) },
    make("span.sides", {}, sides),
    make("small", {}, make("span"), " ", make("mark", {}, say("unsent"))),
  );
  showOnCard(card, gameOf(state, outbox, given.scheme));
  return card;
}

/** @param {Outbox} outbox */
export function showRecent(outbox) {
  const starts = store.names("path:").flatMap((name) => startOf(outbox, name.slice(5)) ?? []);
  const states = starts.sort((a, b) => b.order - a.order).flatMap(({ state }) => state ?? []);
  $("#local .stack").replaceChildren(...states.map((state) => localCard(state, outbox)));
  $("#local").hidden = !states.length;

  for (const card of $$(".recent[data-sheet]")) {
    const unsent = outbox.actions(card.dataset.sheet).length > 0;
    $("mark", card).hidden = !unsent;
    // The page may be older than the phone's copy of the sheet.
    const state = copyOf(card.pathname)?.state;
    const lead = Number(state?.revision) - card.dataset.revision;
    if (!state || lead < (unsent ? 0 : 1)) continue;
    const game = gameOf(state, outbox, given.scheme);
    showOnCard(card, game);
    if (game.winner) card.parentElement.querySelector(":scope > h2")?.remove(); // "Game in progress"
  }
}

/** Take the server's list, and leave the form alone: it may be half typed.
 * @returns {Promise<boolean>} Whether it came. */
export async function fetchRecent() {
  const html = await fetch("/")
    .then((response) => response.text())
    .catch(() => "");
  const lists = $$("#in-progress, #recent", new DOMParser().parseFromString(html, "text/html"));
  for (const list of lists) $(`#${list.id}`).replaceWith(list);
  return lists.length > 0;
}
