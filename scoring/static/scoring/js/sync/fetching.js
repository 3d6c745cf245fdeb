// Talking to the server from the pages that have no htmx.
import { cookie } from "./store.js";

/** @import { Answer } from "../core/sending.js" */

const GIVE_UP = 20000;

/**
 * As `request` does, it takes only Marquoir's own answers.
 * @type {(method: "POST", path: string, fields: Record<string, unknown>) => Promise<Answer | undefined>}
 */
export async function fetchAnswer(method, path, fields) {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined && value !== null);
  const body = new URLSearchParams(given.map(([name, value]) => [name, `${value}`]));
  const headers = { "HX-Request": "true", "Marquoir-Data": "1", "X-CSRFToken": cookie("csrftoken") ?? "" };
  const stop = new AbortController();
  setTimeout(() => stop.abort(), GIVE_UP);
  try {
    const response = await fetch(path, { method, body, headers, signal: stop.signal });
    const ours = response.headers.has("Marquoir-Data") && response.status < 500 && response.status !== 408;
    return ours ? await response.json() : undefined;
  } catch {
    return undefined;
  }
}
