// What the phone holds of a sheet, once this phone has replaced its link or deleted it.
import { copyOf, forgetCopy, keepPage } from "../sync/copies.js";
import { store } from "../sync/store.js";
import { $, $$, on } from "./dom.js";
import { markPlace } from "./place.js";
import { forgetPlace } from "./way-back.js";

/** @typedef {{game: string, scoring: string, viewing: string}} Links A sheet's id, and its two addresses. */

/** @type {() => Links[]} */
const seriesLinks = () => $$("#delete [data-game]").map(({ dataset }) => ({ ...dataset }));

/** @type {(game: string) => string[]} The addresses under which the phone knows a sheet, old ones included. */
function knownPaths(game) {
  const copied = store.names("live:").map((name) => name.slice("live:".length));
  return [store.load(`path:${game}`), ...copied.filter((path) => copyOf(path)?.state?.id === game)].filter(
    Boolean,
  );
}

/** The signal may go before the sheet is opened at its new address, so that is fetched now.
 * @param {string} score */
export function followNewLinks(score) {
  for (const { game, scoring, viewing } of seriesLinks()) {
    const known = knownPaths(game);
    const here = location.pathname.startsWith(scoring);
    for (const path of known) if (path !== scoring && path !== viewing) forgetCopy(path);
    if (store.load(`path:${game}`)) store.keep(`path:${game}`, scoring);
    if (here || known.length) keepPage(scoring);
    if (here) markPlace(score, scoring);
  }
}

/** Nothing is forgotten until the home page confirms that it was deleted. */
export function noteDeletions() {
  on("submit", "#delete form", (form) => {
    const all = $("[name=series]", form)?.checked;
    const doomed = seriesLinks().filter(({ game }) => all || game === $("[name=sheet]", form).value);
    store.keep("deleting", doomed);
  });
}

export function forgetDeleted() {
  if (!new URLSearchParams(location.search).has("deleted")) return;
  const listed = $$(".recent").map(({ dataset }) => dataset.sheet);
  /** @type {Links[]} */
  const doomed = store.load("deleting") ?? [];
  // The Back button can bring this page up again after a later deletion has failed.
  for (const { game, scoring, viewing } of doomed.filter((each) => !listed.includes(each.game))) {
    for (const path of new Set([scoring, viewing, ...knownPaths(game)])) {
      forgetCopy(path);
      forgetPlace(path);
    }
    [...store.names(game), `path:${game}`].forEach(store.forget);
  }
  store.forget("deleting");
  keepPage();
}
