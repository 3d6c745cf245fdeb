// What the phone holds of a series, once this phone has replaced its links or deleted it.
import { ROUTES, sheetIn } from "../core/addresses.js";
import { copyOf, forgetCopy, keepPage } from "../sync/copies.js";
import { send } from "../sync/outbox-extension.js";
import { store } from "../sync/store.js";
import { $, on } from "./dom.js";
import { forgetPlace, lastPlace, markPlace } from "./place.js";

/** @typedef {{game: string, series?: string, scoring: string, viewing: string}} Links A sheet's id, its series'
 *   and its two addresses. */
/** @typedef {{game: string, series?: number, path?: string}} Held One thing that the phone knows of a sheet. */

/** @type {() => Links} */
const ownLinks = () => ({ ...$("#own-links").dataset });

/** @type {(start: string) => string[]} */
const namesUnder = (start) => store.names(start).map((name) => name.slice(start.length));

/** @returns {Held[]} Old addresses included. */
function heldSheets() {
  const copies = namesUnder("live:").map((path) => ({ path, state: copyOf(path)?.state }));
  return [
    ...copies.map(({ path, state }) => ({ game: `${state?.id}`, series: state?.series, path })),
    ...namesUnder("path:").map((game) => ({ game, path: store.load(`path:${game}`) })),
    ...namesUnder("series:").map((game) => ({ game, series: store.load(`series:${game}`) })),
  ];
}

/** @type {(links: Links) => Held[]} Of that game, and of its series if one is named. */
function heldOf({ game, series }) {
  const held = heldSheets();
  const games = [game, ...held.filter((each) => series && each.series === +series).map((each) => each.game)];
  return held.filter((each) => games.includes(each.game));
}

/** Ask the server whether a link is dead, and for its successor if this phone replaced it.
 * @type {(path: string) => Promise<{dead: boolean, moved?: string} | undefined>} Nothing without an answer. */
async function linkStatus(path) {
  const { state, refusal, moved } = (await send("get", path + ROUTES.live)) ?? {};
  if (state || refusal?.cause === "no-sheet") return { dead: !state, moved };
}

/** Forget a sheet's old address. Fetch its new one now, since the signal may go before it is opened.
 * @type {(held: Held, moved?: string) => void} */
function leaveOldLink({ game, path }, moved) {
  forgetCopy(`${path}`);
  forgetPlace(`${path}`);
  if (!moved) return;
  if (store.load(`path:${game}`)) store.keep(`path:${game}`, moved);
  keepPage(moved);
}

/** @param {string} score */
export async function followNewLinks(score) {
  const links = ownLinks();
  const old = heldOf(links).filter(({ path }) => path && path !== links.scoring && path !== links.viewing);
  for (const held of old) if (held.game === links.game) leaveOldLink(held, links.scoring);
  keepPage(links.scoring);
  markPlace(score, links.scoring);
  for (const held of old.filter(({ game }) => game !== links.game)) {
    const status = await linkStatus(`${held.path}`);
    if (status?.dead) leaveOldLink(held, status.moved);
  }
}

/** Nothing is forgotten until the server confirms that it was deleted. */
export function noteDeletions() {
  on("submit", "#delete form", (form) => {
    const { series, ...game } = ownLinks();
    store.keep("deleting", [new FormData(form).has("series") ? { ...game, series } : game]);
  });
}

/** @param {Links} links */
async function forgetSheets(links) {
  const held = [
    { game: links.game, path: links.scoring },
    { game: links.game, path: links.viewing },
    ...heldOf(links),
  ];
  for (const { game, path } of held) {
    if (path) leaveOldLink({ game, path });
    store.forget(`path:${game}`);
    // What was entered and not sent stays, since the game may come back from the bin.
    if (!store.names(game).length) [`series:${game}`, `names:${game}`].forEach(store.forget);
  }
  // The way back may lead to a game of the series of which the phone holds nothing else.
  const place = sheetIn(lastPlace()?.path ?? "");
  if (place && links.series && (await linkStatus(place))?.dead) forgetPlace(place);
}

export async function forgetDeleted() {
  if (new URLSearchParams(location.search).has("deleted")) keepPage();
  /** @type {Links[]} */
  const deleting = store.load("deleting") ?? [];
  for (const links of deleting) {
    const status = await linkStatus(links.scoring);
    if (!status) return;
    if (status.dead && !status.moved) await forgetSheets(links);
  }
  store.forget("deleting");
}
