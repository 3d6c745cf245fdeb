// Correcting a saved hand, on the same form.
import "./other.js";
import { carriedOver } from "../core/entry-forms.js";
import { asTold, complete } from "../core/points.js";
import { tableOf } from "../core/table.js";
import { withScopas } from "../core/taps.js";
import { fieldsInForm, HandForm, showInTiles } from "../form/hand-form.js";
import { answerOf } from "../sync/answer.js";
import { keepCopy } from "../sync/copies.js";
import { htmx, onAnswer, onHtmx, replaceFields, startHtmx } from "../sync/htmx.js";
import { store } from "../sync/store.js";
import { showNames } from "../ui/board.js";
import { $, $$, on, write } from "../ui/dom.js";
import { markPlace } from "../ui/place.js";
import { given, say } from "../ui/words.js";

/** @import { Request } from "../sync/htmx.js" */

const { sheet, serial, path = "" } = document.body.dataset;
const draftName = `${sheet}:correction:${serial}`;
const sideNames = $$(".tile .name").map((name) => name.textContent);
const handTable = tableOf(given.scheme, sideNames.length, $("[name=house_rules]").value);
const RESEND = 3000;

/** @type {(fields: import("../core/table.js").Fields) => string} Equal for two ways of writing one entry. */
const entryText = (fields) =>
  `${Object.entries(complete(fields, handTable))
    .filter(([name, value]) => value && !(/^(scopas|extra)_/.test(name) && !Number(value)))
    .sort()}`;

// After Back, a browser puts old taps into the form, before this script or after it. The draft alone counts.
$("#hand").reset();
addEventListener("pageshow", showCorrection);
const unfinished = store.load(draftName);
// A correction whose answer was lost may have been saved all the same.
if (unfinished && entryText(unfinished.fields) === entryText(fieldsInForm())) store.forget(draftName);
const resumed = store.load(draftName);
/** A draft keeps the version that it started from, so that a change made meanwhile is still noticed.
 * @type {{format: number, version: string, rules?: string, fields: import("../core/table.js").Fields}} */
const correction = resumed ?? {
  format: 1,
  version: $("[name=version]").value,
  fields: { [$("[name=entry]").value]: "", ...fieldsInForm() },
};
// Another phone may have replaced the hand with one that it entered under other house rules.
const draftTable = tableOf(given.scheme, sideNames.length, correction.rules ?? handTable.rules);
correction.fields = asTold(carriedOver(correction.fields, draftTable, handTable), handTable);
correction.rules = handTable.rules;
let resending = 0;
/** The entry as it was last posted. */
let sent = correction.fields;

const correctionForm = new HandForm({
  look: () => ({ fields: correction.fields, table: handTable, names: sideNames }),
  scopa: (side, more) => correctionForm.owner.enter(withScopas(correction.fields, side, more)),
  enter(fields) {
    clearTimeout(resending);
    correction.fields = fields;
    store.keep(draftName, correction);
    $("#asked-by-server").replaceChildren();
    showCorrection();
  },
});

function showCorrection() {
  correctionForm.show(say("save-correction"));
  showInTiles(correctionForm.owner.look(), true);
}

/** @type {(request: Request) => boolean} By the form, or by an answer to the server's question. */
const isCorrection = ({ elt }) => elt.id !== "outbox";

onHtmx("configRequest", (/** @type {Request} */ request) => {
  if (!isCorrection(request)) return;
  clearTimeout(resending);
  (request.triggeringEvent.submitter ?? $("#save")).ariaBusy = "true";
  sent = correction.fields;
  const { clash } = request.parameters;
  replaceFields(request, {
    ...complete(sent, handTable),
    version: correction.version,
    clash,
  });
});

// A saved correction stays on the screen until the sheet has come, and must not be sent again.
onHtmx("confirm", (request, event) => isCorrection(request) && $("[aria-busy]") && event.preventDefault());

// Only the server's question is swapped. htmx's own redirect would leave this page for Back to return to.
onHtmx("beforeOnLoad", ({ xhr }, event) => answerOf(xhr)?.refusal?.question || event.preventDefault());

onAnswer((answer, request) => {
  if (!isCorrection(request)) return;
  write($("#flash"), answer ? "" : say("no-answer"));
  if (answer && !answer.refusal) {
    store.forget(draftName);
    keepCopy(path, answer);
    return location.replace(path);
  }
  for (const button of $$("[aria-busy]")) button.ariaBusy = null;
  if (answer?.moved) {
    location.replace(location.pathname.replace(path, answer.moved)); // The draft is waiting there.
  } else if (answer?.refusal) {
    if (!answer.refusal.question) $("#asked-by-server").replaceChildren();
    correctionForm.refuse(answer.refusal.errors);
    $("#question")?.scrollIntoView({ block: "center" });
  } else if (sent === correction.fields) {
    // Only an answer tells whether it is saved, and the same correction twice changes nothing.
    const again = { source: request.elt, event: request.triggeringEvent, values: request.parameters };
    resending = window.setTimeout(
      () =>
        htmx()
          .ajax("post", request.path, again)
          .catch(() => {}),
      RESEND,
    );
  }
});

on("click", "[data-scopa]", ({ value }) => correctionForm.owner.scopa?.(+value, 1));
on("click", "[data-minus]", ({ value }) => correctionForm.owner.scopa?.(+value, -1));
on("click", "[data-cancel]", () => store.forget(draftName));
addEventListener("pagehide", () => clearTimeout(resending));
$("#resumed").hidden = !resumed;
startHtmx();
markPlace();
write($("#guide-hand"), say("hand", { number: document.body.dataset.number }));
showNames(sideNames);
showCorrection();
