// Correcting a saved hand, on the same form.
import "./site.js";
import { complete } from "../core/points.js";
import { tableOf } from "../core/table.js";
import { withScopas } from "../core/taps.js";
import { fieldsInForm, HandForm } from "../form/hand-form.js";
import { showInTiles, wireScopas } from "../form/scopas.js";
import { request } from "../sync/request.js";
import { store } from "../sync/store.js";
import { showNames } from "../ui/board.js";
import { $, $$, on, write } from "../ui/dom.js";
import { markPlace } from "../ui/place.js";
import { given, say } from "../ui/words.js";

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
 * @type {{format: number, version: string, fields: import("../core/table.js").Fields}} */
const correction = resumed ?? {
  format: 1,
  version: $("[name=version]").value,
  fields: { [$("[name=entry]").value]: "", ...fieldsInForm() },
};
let resending = 0;

const correctionForm = new HandForm({
  look: () => ({ fields: correction.fields, table: handTable, names: sideNames }),
  enter(fields) {
    clearTimeout(resending);
    correction.fields = fields;
    store.keep(draftName, correction);
    $("#asked-by-server").replaceChildren();
    showCorrection();
  },
  save: () => postCorrection({}, $("#save")),
});

function showCorrection() {
  correctionForm.show(say("save-correction"));
  showInTiles(correctionForm.owner.look(), true);
}

/**
 * @param {Record<string, string>} reply The answer to the server's question, if it asked one.
 * @param {HTMLElement} button
 */
async function postCorrection(reply, button) {
  if ($("[aria-busy]")) return;
  clearTimeout(resending);
  button.ariaBusy = "true";
  const { fields } = correction;
  const values = { ...complete(fields, handTable), version: correction.version, scorer: "form", ...reply };
  const answer = await request("POST", location.pathname, values);
  // A saved correction stays on the screen until the sheet has come, and must not be sent again.
  if (!answer || answer.refusal) button.ariaBusy = null;
  write($("#flash"), answer ? "" : say("no-answer"));
  if (!answer) {
    // Only an answer tells whether it is saved, and the same correction twice changes nothing.
    if (fields === correction.fields)
      resending = window.setTimeout(() => postCorrection(reply, button), RESEND);
  } else if (answer.moved) {
    location.replace(location.pathname.replace(path, answer.moved)); // The draft is waiting there.
  } else if (answer.refusal) {
    $("#asked-by-server").innerHTML = answer.refusal.question ?? "";
    correctionForm.refuse(answer.refusal.errors);
    $("#question")?.scrollIntoView({ block: "center" });
  } else {
    store.forget(draftName);
    location.replace(path);
  }
}

wireScopas((side, more) => correctionForm.owner.enter(withScopas(correction.fields, side, more)));
on("click", "[data-cancel]", () => store.forget(draftName));
on("click", "#question button", (button, event) => {
  event.preventDefault();
  postCorrection({ [button.name]: button.value }, button);
});
addEventListener("pagehide", () => clearTimeout(resending));
$("#resumed").hidden = !resumed;
markPlace();
showNames(sideNames);
showCorrection();
