// The outbox as an htmx extension. A form marked hx-ext="outbox" does not post by itself: the page stores what was
// done. Each stored action is then sent through htmx, which swaps the answer like any other.
import { $ } from "../ui/dom.js";
import { answerOf } from "./answer.js";
import { htmx, loadHtmx, onAnswer, replaceFields } from "./htmx.js";

/** @import { Answer, Posted } from "../core/sending.js" */

/** The event that marks a request as the outbox's own, and carries its fields. */
const SEND = "outbox:send";

/** @type {Record<string, (button: HTMLButtonElement) => void>} By a form's `data-outbox`. */
let handlers = {};

/** @type {Record<string, (detail: any) => boolean>} Each says whether htmx is to go on. */
const ON_EVENT = {
  // This comes before htmx queues a form's second request behind its first, so nothing waits to be stored.
  "htmx:confirm"({ elt, triggeringEvent }) {
    if (triggeringEvent.type === SEND) return true;
    handlers[elt.dataset.outbox](triggeringEvent.submitter);
    return false;
  },

  "htmx:configRequest"(request) {
    replaceFields(request, request.triggeringEvent.detail.fields);
    return true;
  },

  // Only the shown sheet's fragments are swapped. A refusal stays with its action.
  "htmx:beforeOnLoad": ({ elt, xhr }) => elt.id !== "outbox" && !!answerOf(xhr)?.state,
};

function defineExtension() {
  htmx().defineExtension("outbox", {
    onEvent: (/** @type {string} */ name, /** @type {CustomEvent} */ { detail }) =>
      ON_EVENT[name]?.(detail) ?? true,
  });
}

onAnswer((answer, { triggeringEvent }) => {
  if (triggeringEvent?.type === SEND) triggeringEvent.detail.answered(answer);
});

/** @param {typeof handlers} byKind What stores the posts of each marked form. */
export function keepPosts(byKind) {
  handlers = byKind;
  defineExtension();
}

/**
 * @param {"get" | "post"} verb
 * @param {string} address
 * @param {Posted} [fields]
 * @param {HTMLFormElement} [source] One of the shown sheet's forms. Without it, nothing is swapped.
 * @returns {Promise<Answer | undefined>} Nothing if there is no signal, or no answer in time.
 */
export async function send(verb, address, fields = {}, source = undefined) {
  if (!(await loadHtmx())) return undefined;
  defineExtension();
  // htmx gives an element one request at a time. With a copy for each, a stalled one holds up no other.
  const form = source ?? document.body.appendChild($("#outbox").cloneNode());
  const answer = await new Promise((answered) => {
    const event = new CustomEvent(SEND, { detail: { fields, answered } });
    htmx()
      .ajax(verb, address, { source: form, event })
      .catch(() => {});
  });
  if (!source) form.remove();
  return answer;
}
