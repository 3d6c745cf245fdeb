// Sending the outboxes of games that the page does not show, and finding the sheet that an unsent game became.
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

let delivering = false;

/**
 * Whatever was refused waits for its own sheet, where it can be answered.
 * @param {Outbox} outbox
 * @param {string} [own] The game that the page sends by itself.
 */
export async function sendOthers(outbox, own) {
  if (delivering || document.hidden) return;
  delivering = true;
  for (const name of store.names("path:")) {
    const game = name.slice(5);
    const path = store.load(name);
    if (path && game !== own) {
      await sendAll(outbox, game, {
        path,
        post: (address, fields) => send("post", address, fields).then(withItsPage),
        revision: () => undefined,
        heard(answer) {
          if (answer.html) keepCopy(path, answer);
          if (answer.moved) store.keep(name, answer.moved);
          else if (answer.refusal?.cause === "no-sheet") store.forget(name);
        },
      });
    }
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
