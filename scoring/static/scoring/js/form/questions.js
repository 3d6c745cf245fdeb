// How each of the guide's screens looks.
import { isClose, sideChoices } from "../core/guide.js";
import { complete } from "../core/points.js";
import { certainWinner, OUT, prospectsOf } from "../core/primiera.js";
import { belongsTo, countsOf, ranksOf, sum, totalOf } from "../core/table.js";
import { make } from "../ui/dom.js";
import { nameOf, phrase, pointName, say, signOf } from "../ui/words.js";
import { cardsSoFar, faceOf } from "./cards.js";

/** @import { Choice, Question } from "../core/guide.js" */
/** @import { Point } from "../core/table.js" */
/** @import { Content } from "../ui/dom.js" */
/** @import { EntryView } from "./hand-form.js" */

/**
 * @typedef {object} Scene `fields` are completed.
 * @property {(choice: Choice, ...label: (Content | Content[])[]) => HTMLElement} answer Makes a choice's button.
 * @property {boolean} more Whether the rarer counts are showing.
 * @property {number} counting The side that is asked, where either of two may count.
 * @property {boolean} shortcut Whether the primiera's winner may simply be named.
 *
 * @typedef {(question: Question, scene: Scene & EntryView) => Content[]} Screen
 */

/** The counts that show at first are so far from half the cards at most. */
const LIKELY = 9;

/** @type {(...contents: (Content | Content[])[]) => HTMLElement} */
const heading = (...contents) => make("h2", { id: "asked", tabIndex: -1 }, ...contents);

/** @type {(message: string, side: number, names: string[]) => Content[]} Partners take the plural. */
const withName = (message, side, names) =>
  phrase(names[side - 1].includes(" & ") ? `${message}-together` : message, { name: nameOf(side, names) });

/** @type {(job: string, ...label: (Content | Content[])[]) => HTMLElement} */
const jobButton = (job, ...label) => make("button.button", { type: "button", value: job }, ...label);

/** @type {(choices: Choice[], scene: Scene & EntryView, shape: string) => HTMLElement} */
const sideButtons = (choices, { answer, names }, shape) =>
  make(
    `div.${shape}`,
    {},
    choices.map((choice) =>
      answer(choice, choice.side ? nameOf(choice.side, names) : say(choice.value || "nobody")),
    ),
  );

/** @type {Record<Question["kind"], Screen>} */
export const SCREENS = {
  piles({ point, choices }, { answer, table, names, more, counting }) {
    const own = choices.filter(({ side }) => side === counting);
    const shown = own.filter(({ value }) => Math.abs(+value - totalOf(point, table) / 2) > LIKELY === more);
    const other = 3 - counting;
    const instead = phrase("count-other", { name: nameOf(other, names) });
    return [
      heading(
        phrase(`count-for-${point.field}`, { name: nameOf(counting, names), sign: signOf(point.suit) }),
      ),
      make("p.aside", {}, withName("has-rest", other, names)),
      make("button.link.other-pile", { type: "button", value: "other" }, make("span", {}, instead)),
      make(
        `div.numbers.${more ? "" : "large"}.${shown.length > 5 && shown.length < 13 ? "few" : ""}`,
        {},
        shown.map((choice) => answer(choice, choice.value)),
        shown.length < own.length && jobButton("more", say(more ? "usual-counts" : "other-counts")),
      ),
    ];
  },

  pile({ point, choices, side = 0 }, { answer, fields, table, names }) {
    const left = totalOf(point, table) - sum(countsOf(fields, point, table));
    return [
      heading(phrase(`count-for-${point.field}`, { name: nameOf(side, names), sign: signOf(point.suit) })),
      make("p.aside", {}, say("left", { count: left })),
      make(
        "div.numbers",
        {},
        choices.map((choice) => answer(choice, choice.value)),
      ),
    ];
  },

  holder: ({ point, choices }, scene) => [
    heading(phrase(`ask-${point.field}`, { sign: signOf(point.suit) })),
    point.value === 7 && make("p.lone", {}, make("span.slot.card", {}, faceOf("7", point.suit ?? ""))),
    sideButtons(choices, scene, "sides"),
  ],

  run: ({ point, choices }, { answer }) => [
    heading(phrase(`count-${point.field}`, { sign: signOf(point.suit) })),
    make(
      "div.numbers.few",
      {},
      choices.map((choice) => answer(choice, choice.value)),
    ),
  ],

  seven(question, scene) {
    const picks = sideChoices(question.point, scene.table, "tie").map((choice) =>
      scene.answer(
        choice,
        choice.side ? make("span", {}, withName("wins-it", choice.side, scene.names)) : say("tie"),
      ),
    );
    return [
      heading(phrase("seven", { sign: signOf(question.suit) })),
      make("p.aside", {}, say("lay-sevens")),
      cardsSoFar(scene),
      sideButtons(question.choices, scene, "sides"),
      scene.shortcut &&
        make("fieldset.shortcut", {}, make("legend.aside", {}, say("already-know")), make("div", {}, picks)),
    ];
  },

  best({ choices, side = 0, suit }, scene) {
    const cards = choices.map((choice) => {
      const worth = scene.table.scale.get(choice.value);
      return scene.answer(
        choice,
        faceOf(choice.value, suit),
        worth && make("small", {}, say("worth", { count: worth })),
      );
    });
    return [
      heading(phrase("best", { name: nameOf(side, scene.names), sign: signOf(suit) })),
      make("p.aside", {}, phrase("worth-most", { sign: signOf(suit) })),
      cardsSoFar(scene),
      make("div.faces", {}, cards),
    ];
  },
};

/** @type {(view: EntryView) => Content[]} Who takes the primiera, and why. */
export function verdictOf(view) {
  const prospects = prospectsOf(view.fields, view.table);
  const winner = Number(certainWinner(prospects));
  const allOut = prospects.every(({ most }) => most === OUT);
  const early = prospects.some(({ blanks }) => blanks.length);
  const why = allOut ? "all-out" : winner ? "highest" : "level";
  return [
    heading(winner ? phrase("takes", { name: nameOf(winner, view.names) }) : say("nobody-takes")),
    make("p.aside", {}, say(why), early && ` ${say("certain")}`),
    cardsSoFar(view, true),
    make(
      "div.row",
      {},
      early && jobButton("everything", say("full-sums")),
      jobButton("restart", say("restart")),
    ),
  ];
}

/** @type {(name: string, view: EntryView) => Content[]} The answer that gave this field, in a line. */
export function recapOf(name, { fields: entered, table, names }) {
  const fields = complete(entered, table);
  const owner = /** @type {Point} */ (table.points.find((each) => belongsTo(each, name)));
  const point = ranksOf(owner).find(({ field }) => name.startsWith(field)) ?? owner;
  const [, side, suit] = name.match(/^best_(\d)_(\w+)/) ?? [];
  /** @type {(subject: Content, answer: Content) => Content[]} */
  const line = (subject, answer) => phrase("recap", { subject, answer });
  if (suit) {
    const card = make(
      "span",
      {},
      faceOf(fields[name], suit),
      fields[name] === "none" && " ",
      fields[name] === "none" && signOf(suit),
    );
    return line(nameOf(+side, names), card);
  }
  const counts = countsOf(fields, point, table).flatMap((count, index) =>
    count === undefined ? [] : [", ", nameOf(index + 1, names), `\u00a0(${count})`],
  );
  const holder = +fields[point.field];
  const said = counts.length
    ? counts.slice(1)
    : [holder ? nameOf(holder, names) : say(fields[name] || "nobody")];
  const hint =
    isClose(entered, point, table) && make("mark", {}, say(table.sides.length > 2 ? "close-last" : "close"));
  return [
    ...line(pointName(point), make("span", {}, said, name.endsWith("_run") && ` ${fields[name]}`)),
    hint,
  ];
}
