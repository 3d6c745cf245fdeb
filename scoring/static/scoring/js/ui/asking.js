// Asking for a new game from the home page, with the little patience of a table that is ready to play.
import { withItsPage } from "../sync/courier.js";
import { send } from "../sync/outbox-extension.js";
import { $, write } from "./dom.js";

/** @import { Fields } from "../core/table.js" */

const START_PATIENCE = 1000;
const PAGE_PATIENCE = 2000;

/** @type {<T>(patience: number, promise: Promise<T>) => Promise<T | undefined>} */
const within = (patience, promise) =>
  Promise.race([promise, new Promise((resolve) => setTimeout(resolve, patience))]);

/** A refusal is shown here. With neither that nor a path, the phone must go on alone.
 * @type {(route: string, fields: Fields) => Promise<{refused?: boolean, path?: string}>} */
export async function askForGame(route, fields) {
  const answer = await within(START_PATIENCE, send("post", route, fields));
  if (answer?.refusal && answer.refusal.cause !== "csrf") {
    write($("#flash"), answer.refusal.errors.form);
    scrollTo(0, 0);
    return { refused: true };
  }
  return { path: (await within(PAGE_PATIENCE, withItsPage(answer)))?.made?.path };
}
