// The home page's cards: what this phone knows of their games that the page does not.
import { gameOf } from "../core/game.js";
import { localPath, startingState } from "../core/start.js";
import { copyOf } from "../sync/copies.js";
import { store } from "../sync/store.js";
import { $, $$, make, write } from "./dom.js";
import { showStranded } from "./stranded.js";
import { endOldEvenings } from "./tonight.js";
import { given, say } from "./words.js";

/** @import { Game, SheetState } from "../core/game.js" */
/** @import { Outbox } from "../core/outbox.js" */

/** @type {(state: SheetState, outbox: Outbox) => HTMLElement} */
function localCard(state, outbox) {
  const { totals, winner, number } = gameOf(state, outbox, given.scheme);
  const sides = state.names.map((name, index) =>
    make(
      `span.s${index + 1}`,
      {},
      make("bdi", { translate: false }, name),
      " ",
      make("b", {}, totals[index], winner === index + 1 && " ★"),
      " ",
    ),
  );
  const progress = winner ? say("over") : say("hand", { number });
  return make(
    "a.recent",
    { href: localPath(state, given.setup) },
    make("span.sides", {}, sides),
    make("span.aside", {}, progress, " ", make("mark", {}, say("unsent"))),
  );
}

/** The card's game, if the phone knows more of it than the page, which may be older than its copy of the sheet.
 * @type {(card: HTMLElement, outbox: Outbox) => Game | undefined} */
export function gameOnPhone(card, outbox) {
  const { sheet = "", path = "", revision, sides = "", target = "", rules = "" } = card.dataset;
  const unsent = outbox.actions(sheet);
  const state = copyOf(path)?.state;
  // The revision is the series', which another table may have raised since the copy was made.
  if (state && (unsent.length || state.revision > Number(revision)))
    return gameOf(state, outbox, given.scheme);
  // A rematch starts from nothing, so it needs no copy.
  if (unsent.some(({ kind }) => kind === "rematch"))
    return gameOf(
      { ...startingState(sheet, { table: sides, target }, given.setup, say), rules },
      outbox,
      given.scheme,
    );
}

/** Update a card's totals and hand number. The count of games won is left to the server.
 * @type {(card: HTMLElement, game: Game) => void} */
function showOnCard(card, { totals, winner, number }) {
  for (const [index, total] of $$(".points b", card).entries()) write(total, totals[index]);
  const carryOn = $(".carry-on", card);
  if (!carryOn) return;
  write($("span", carryOn), say("carry-on", { number }));
  for (const score of $$("b", carryOn)) write(score, totals.join("–"));
  carryOn.hidden = !!winner;
  $(".again", card).hidden = !winner;
}

/** The page's "today" may be long past. */
export function updateDates() {
  endOldEvenings();
  const today = new Date().toDateString();
  for (const time of $$(".recent time")) {
    if (new Date(`${time.dataset.today}T12:00`).toDateString() !== today) write(time, time.dataset.dated);
  }
}

/** @param {Outbox} outbox */
export function showRecent(outbox) {
  const waiting = store.names("path:").map((name) => name.slice(5));
  const states = outbox.starts().flatMap(({ state }) => state ?? []);
  $("#local .stack").replaceChildren(...states.map((state) => localCard(state, outbox)));
  $("#local").hidden = !states.length;

  showStranded(outbox);

  const unsentSeries = waiting
    .filter((game) => outbox.actions(game).length)
    .map((game) => copyOf(store.load(`path:${game}`))?.state?.series);
  for (const card of $$(".recent[data-sheet]")) {
    const { sheet, series } = card.dataset;
    const refused = outbox.actions(sheet).some(({ refusal }) => refusal);
    write($("mark", card), say(refused ? "needs-answer" : "unsent"));
    $("mark", card).hidden = !outbox.actions(sheet).length && !unsentSeries.includes(+series);
    const game = gameOnPhone(card, outbox);
    if (game) showOnCard(card, game);
  }
  for (const link of $$(".other-game")) {
    const state = copyOf(link.pathname)?.state;
    if (!state || !outbox.actions(state.id).length) continue;
    const { totals } = gameOf(state, outbox, given.scheme);
    for (const [index, total] of $$("b", link).entries()) write(total, totals[index]);
  }
  updateDates();
}
