// The hand form: a row of buttons for each point, and the main button, which is always the next step.

import { problemsOf } from "../core/checks.js";
import { farBeyond } from "../core/entry-forms.js";
import { isClose, picked, unanswered } from "../core/guide.js";
import { awardOf, complete, pointsOf } from "../core/points.js";
import { isWritten } from "../core/table.js";
import { scopasOf } from "../core/taps.js";
import { htmx } from "../sync/htmx.js";
import { showPlus, showScopas } from "../ui/board.js";
import { $, $$, on, write } from "../ui/dom.js";
import { say, sayProblem } from "../ui/words.js";
import { inChosenForm, showBoxes, wireBoxes } from "./boxes.js";
import { figuresOf } from "./cards.js";
import { Guide } from "./guide.js";

/** @import { Fields, Point, Table } from "../core/table.js" */

/**
 * @typedef {object} EntryView An entry, and the table that it is for.
 * @property {Fields} fields
 * @property {Table} table
 * @property {string[]} names
 * @property {number[]} [totals] Before this hand, if it is the one being played.
 *
 * @typedef {object} Owner The page, which keeps the entry.
 * @property {() => EntryView} look
 * @property {(fields: Fields) => void} enter
 * @property {(side: number, more: number) => void} [scopa] Note one, or with -1 take one back.
 * @property {(open: boolean) => void} [guiding] The guide opens, or has closed.
 */

/** @type {() => Fields} What the server, or a quick player, put in the form before the script ran. */
export function fieldsInForm() {
  const filled = $$("#hand .point :is(input:checked, [inputmode], select)").filter(({ value }) =>
    /^\w+$/.test(value),
  );
  const readable = filled.filter(({ inputMode, value }) => !inputMode || /^\d{1,3}$/.test(value));
  return Object.fromEntries(readable.map(({ name, value }) => [name, value]));
}

/** @type {(row: HTMLElement, point: Point, view: EntryView) => void} */
function showRow(row, point, { fields: entered, table }) {
  const fields = complete(entered, table);
  const award = awardOf(fields, point, table);
  const figures = figuresOf(fields, point, table);
  for (const radio of $$("[type=radio]", row)) {
    radio.checked = radio.value === (radio.name === point.field ? award : fields[radio.name]);
  }
  for (const [index, figure] of $$(".figure", row).entries()) {
    write(figure, figures[index] ?? "");
    figure.classList.toggle("wide", point.kind === "sevens" && !!figures[index]);
  }
  for (const wording of $$("[data-kind]", row)) wording.hidden = wording.dataset.kind !== point.kind;
  row.classList.toggle("close", isClose(entered, point, table));
  row.classList.toggle("taken", !!Number(award));
}

export class HandForm {
  /** @type {Record<string, string>} The server's messages by point, which hold until the entry changes. */
  #refused = {};
  #refusedEntry = "";
  /** Points are typed a digit at a time, so what is wrong with them shows only after a try at saving. */
  #tried = false;
  /** The entry that the table was asked to look at again, as being far beyond what a hand gives. */
  #doubted = "";
  #saving = "";

  /** @param {Owner} owner */
  constructor(owner) {
    this.owner = {
      ...owner,
      look() {
        const view = owner.look();
        return { ...view, fields: inChosenForm(view.fields) };
      },
    };
    this.guide = new Guide(owner);
    for (const plain of $$("#hand .plain, .dock .plain")) plain.remove();
    wireBoxes(owner);

    on("click", "#hand [type=radio]", (radio) => {
      const { fields, table } = owner.look();
      owner.enter(picked(fields, radio, table));
    });
    on("click", "[data-guide]", (link, event) => {
      event.preventDefault();
      this.guide.open(link.dataset.guide);
    });
    on("submit", "#hand", (_, event) => {
      event.preventDefault();
      this.#nextStep();
    });
  }

  async #nextStep() {
    const { fields, table, names } = this.owner.look();
    const wrong = problemsOf(fields, table).length > 0;
    if (!wrong && unanswered(fields, table).length) {
      scrollTo(0, 0); // The guide ends where it began, and this button is in reach from anywhere.
      this.guide.open();
      return;
    }
    await this.guide.close();
    this.#tried = wrong;
    const unlikely =
      this.#doubted !== JSON.stringify(fields) && !$("[data-carried]") && farBeyond(fields, table);
    this.#doubted = unlikely && !wrong ? JSON.stringify(fields) : "";
    if (wrong) {
      this.refuse({});
    } else if (unlikely) {
      this.show(this.#saving);
      this.refuse({ [unlikely.point]: sayProblem(unlikely, names) });
    } else {
      htmx().trigger("#hand", "entered");
    }
  }

  /** @param {Record<string, string>} errors */
  refuse(errors) {
    this.#refused = errors;
    this.#refusedEntry = JSON.stringify(this.owner.look().fields);
    this.#showErrors(this.owner.look());
    const error = $("#hand .error:not(:empty)");
    error?.focus({ preventScroll: true });
    error?.scrollIntoView({ block: "center" });
  }

  /** @param {EntryView} view */
  #showErrors({ fields, table, names }) {
    if (JSON.stringify(fields) !== this.#refusedEntry) this.#refused = {};
    const problems = this.#tried || !isWritten(fields) ? problemsOf(fields, table) : [];
    this.#tried &&= problems.length > 0;
    for (const error of $$("#hand .error")) {
      const point = error.id.replace("error-", "");
      const problem = problems.find((each) => each.point === point);
      write(error, problem ? sayProblem(problem, names) : (this.#refused[point] ?? ""), names);
    }
  }

  /**
   * @param {string} saving The main button's words once the entry is whole.
   * @param {string} [opening] Its words in place of the next question's.
   */
  show(saving, opening) {
    const view = this.owner.look();
    const { fields, table } = view;
    for (const row of $$("#hand .point")) {
      const point = table.points.find(({ field }) => field === row.dataset.point);
      row.hidden = !point || (point.field !== "scopas" && isWritten(fields) !== (point.kind === "written"));
      if (point) showRow(row, point, view);
    }
    showBoxes(fields);
    this.#showErrors(view);
    const [next] = unanswered(fields, table);
    this.#saving = saving;
    const last = this.#doubted === JSON.stringify(fields) ? say("save-anyway") : saving;
    write($("#save"), next ? (opening ?? say(`step-${next.ranks[0]?.[0] ?? next.field}`)) : last);
    this.guide.show();
  }
}

/** Put a hand that only the server refused back into the form, unless the table has begun another.
 * @type {(scorer: import("../core/scorer.js").Scorer, form: HandForm) => void} */
export function reopenRefused(scorer, form) {
  const { game, state, editing } = scorer.look();
  const action = game.unsent.at(-1)?.action;
  if (state !== "empty" || editing || action?.refusal?.cause !== "invalid") return;
  scorer.edit(action);
  form.refuse(action.refusal.errors);
}

/** Show each side's scopas in its tile, and the points that the entry would add, or else the scopas alone.
 * @type {(view: EntryView, withPoints: boolean) => void} */
export function showInTiles({ fields, table }, withPoints) {
  const scopas = table.sides.map((side) => scopasOf(fields, side));
  showScopas(scopas);
  showPlus(withPoints ? pointsOf(fields, table) : scopas.map((count) => count || undefined));
}
