// Sending the outboxes of games that the page does not show, and finding the sheet that an unsent game became.
import { ROUTES, sheetIn } from "../core/addresses.js";
import { sendAll } from "../core/sending.js";
import { keepCopy } from "./copies.js";
import { send } from "./outbox-extension.js";
import { store } from "./store.js";

/** @import { Outbox } from "../core/outbox.js" */
/** @import { Answer } from "../core/sending.js" */

const RETRY = 3000;

/** A new sheet counts as made only once its page has come, and the service worker has it. Until then the table
 * plays on where it is.
 * @type {(answer?: Answer) => Promise<Answer | undefined>} */
export const withItsPage = async (answer) =>
  answer?.made && !(await send("get", answer.made.path))?.state ? undefined : answer;

/** @type {(game: string) => string | undefined} Where a game that only this phone knew is now, if it was sent. */
export function movedTo(game) {
  for (const name of store.names("moved:")) {
    const old = name.slice(6);
    const { id, path } = store.load(name);
    if (game.startsWith(old)) return movedTo(game.replace(old, id)) ?? path;
  }
}

/** @returns {string[]} The sheets that have something unsent, and no link that works. */
export function strandedSheets() {
  const sheets = store.names("").flatMap((name) => name.match(/^(\w+)\+*:outbox:/)?.[1] ?? []);
  return [...new Set(sheets)].filter((sheet) => !store.load(`path:${sheet}`));
}

/** @type {Set<string>} */
const asked = new Set();

/** @type {(address: string) => Promise<Answer | undefined>} Fetch an address, unless this page has had its answer. */
async function askOnce(address) {
  if (asked.has(address)) return undefined;
  const answer = await send("get", address);
  if (answer) asked.add(address);
  return answer;
}

/** Find new links for stranded sheets through another scoring link of their series. @param {string} link */
export async function reclaimThrough(link) {
  for (const sheet of strandedSheets()) {
    const found = (await askOnce(`${link}${ROUTES.nextGame}${sheet}/`))?.made;
    if (found) store.keep(`path:${sheet}`, found.path);
  }
}

/** @type {(outbox: Outbox, game: string, path: string) => Promise<void>} */
async function deliver(outbox, game, path) {
  /** @param {Answer} [answer] */
  function heard(answer) {
    if (answer?.html) keepCopy(path, answer);
    if (answer?.undone?.startsWith(path)) store.keep(`undone:${game}`, answer.undone);
    if (answer?.moved) store.keep(`path:${game}`, answer.moved);
    else if (answer?.refusal?.cause === "no-sheet") store.forget(`path:${game}`);
  }
  await sendAll(outbox, game, {
    path,
    post: (address, fields) => send("post", address, fields).then(withItsPage),
    revision: () => undefined,
    heard,
  });
  // A refused action is not sent again from here, so ask whether its link still works.
  if (sheetIn(path) && outbox.actions(game)[0]?.refusal) heard(await askOnce(path + ROUTES.live));
}

let delivering = false;

/**
 * Whatever was refused waits for its own sheet, where it can be answered.
 * @param {Outbox} outbox
 * @param {string} [own] The game that the page sends by itself.
 */
export async function sendOthers(outbox, own) {
  if (delivering || document.hidden) return;
  delivering = true;
  const here = sheetIn(location.pathname);
  if (here) await reclaimThrough(here);
  for (const name of store.names("path:")) {
    const game = name.slice(5);
    const path = store.load(name);
    if (path && game !== own) await deliver(outbox, game, path);
    if (!outbox.actions(game).length) store.forget(name);
  }
  delivering = false;
}

/** @param {() => unknown} attempt Called now, and whenever there may be a signal again. */
export function keepTrying(attempt) {
  attempt();
  setInterval(attempt, RETRY);
  addEventListener("online", attempt);
  addEventListener("pageshow", attempt);
}
