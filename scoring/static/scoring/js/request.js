// Talking to the server, through htmx.
import { cookie } from "../../marquoir/js/site.js";
import { $ } from "./ui/dom.js";

/** @typedef {{status: number, html: string, header: (name: string) => string | null}} Answer */

/**
 * Only Marquoir's own answers count. A proxy's error page, a hotel's login page or a database that is away
 * all mean the same as no signal: try again later.
 * @param {XMLHttpRequest} xhr
 * @returns {Answer | undefined}
 */
export function answerOf(xhr) {
  const header = (/** @type {string} */ name) => xhr.getResponseHeader(`Marquoir-${name}`);
  const ours = header("Revision") || header("Error") || header("Sheet");
  if (ours && xhr.status < 500 && xhr.status !== 408) return { status: xhr.status, html: xhr.responseText, header };
}

/**
 * @param {string} method
 * @param {string} path
 * @param {Record<string, unknown>} [values]
 * @returns {Promise<Answer | undefined>} Nothing if there is no signal, or none within htmx's timeout.
 */
export async function request(method, path, values) {
  // htmx lets an element have one request at a time, so each gets its own.
  const source = document.body.appendChild(document.createElement("span"));
  let answer;
  const handler = (/** @type {Element} */ _, /** @type {any} */ { xhr }) => (answer = answerOf(xhr));
  await htmx.ajax(method, path, { source, values, handler }).catch(() => {});
  source.remove();
  return answer;
}

// The token is read at the last moment: the page, or an unsent hand, may be older than the cookie.
document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb === "get") return;
  detail.parameters.csrfmiddlewaretoken = cookie("csrftoken") ?? $("[name=csrfmiddlewaretoken]").value;
});
