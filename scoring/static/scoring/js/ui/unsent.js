// What the phone holds and the server does not: lines on the sheet, refusals, and a provisional winner.
import { nextTarget } from "../core/game.js";
import { leader } from "../core/points.js";
import { $, $$, make, write } from "./dom.js";
import { given, nameOf, say } from "./words.js";

/** @import { Game, Line } from "../core/game.js" */

const MAX_TARGET = 200;

/** @type {(game: Game) => void} */
export function showOutcome({ provisional, winner, totals, target, names }) {
  const further = nextTarget(target, totals);
  const playOn = $("#unsent [form=play-on]");
  $("#unsent").hidden = !provisional;
  for (const part of $$("#unsent :is(.victory, .after)")) part.hidden = !winner;
  $("#unsent .level").hidden = !!winner || Math.max(...totals) < target;
  write($("#unsent .level"), say(leader(totals) ? "lead" : "even"));
  write($("#unsent bdi"), names[Number(winner) - 1] ?? "");
  write(playOn, say("play-on", { target: further }));
  Object.assign(playOn, { value: further, hidden: further > MAX_TARGET });
}

/** @type {(line: Line, game: Game, removed: boolean) => HTMLElement} */
function lineElement({ action, number, points, totals }, game, removed) {
  const { id, kind } = action;
  const refusal = removed || game.closed ? undefined : action.refusal;
  /** @type {(job: string) => HTMLElement} */
  const button = (job) => make("button.button", { type: "button", name: "job", value: job }, say(job));
  const cells = points?.map((more, index) =>
    make(
      `span.cell.s${index + 1}`,
      {},
      make("span.sr", {}, nameOf(index + 1, game.names), " "),
      totals && make("b", {}, totals[index]),
      make("span.more", {}, ` +${more}`),
    ),
  );
  const errors = Object.entries(refusal?.errors ?? {}).map(([point, error]) =>
    [given.words[`name-${point}`], error].filter(Boolean).join(" · "),
  );
  const playedOn = kind === "rematch" && game.unsent.some((line) => line.action.game === `${action.game}+`);
  const jobs = removed ? ["put-back"] : [kind === "hand" && !game.closed && "correct", !playedOn && "remove"];
  const element = make(
    `li.unsent.${removed ? "gone" : ""}.${refusal?.question && action.game === game.id ? "has-question" : ""}`,
    {},
    make(
      "p.heading",
      {},
      make("b", {}, say(given.words[kind] ? kind : "unsent", { number, target: action.values.target })),
      !refusal && !removed && !game.closed && make("mark", {}, say("unsent")),
      action.game !== game.id && kind !== "rematch" && make("mark", {}, say("previous-game")),
    ),
    cells && make("p.line", {}, make("span.number"), cells),
    make("p.error", { role: "alert", translate: false }, errors.join(" ")),
    refusal?.question
      ? make("div", { innerHTML: refusal.question })
      : make(
          "div.row",
          {},
          jobs.map((job) => job && button(job)),
        ),
  );
  element.dataset.id = id;
  return element;
}

/** One message for all that a closed match has refused, with the score that the table reached.
 * @type {(game: Game, lines: Line[]) => void} */
function showClosed({ closed, totals }, lines) {
  const message = $("#closed");
  if (!message) return;
  const counted = lines.filter((line) => !(line.rival || line.totals));
  const score = totals.map((total, side) =>
    counted.reduce((sum, { points }) => sum + (points?.[side] ?? 0), total),
  );
  message.hidden = !(closed && lines.length);
  write(message, message.dataset.words.replace("#", score.join("–")));
}

let linesShown = "";

/** @type {(game: Game, lines: Line[], removed: Line[]) => void} */
export function showLines(game, lines, removed) {
  const all = [...lines, ...removed].sort((a, b) => b.action.order - a.action.order);
  showClosed(game, lines);
  // Lines are rebuilt only when they change, or a tap on one could land on nothing.
  const now = JSON.stringify([game.id, game.names, game.closed, all, removed.length], (name, value) =>
    name === "revision" ? 0 : value,
  );
  if (now === linesShown) return;
  linesShown = now;
  /** @type {(refused: boolean) => HTMLElement[]} */
  const elements = (refused) =>
    all
      .filter((line) => (!!(line.action.refusal || game.closed) && !removed.includes(line)) === refused)
      .map((line) => lineElement(line, game, removed.includes(line)));
  $("#refused").replaceChildren(...elements(true));
  $("#waiting ol").replaceChildren(...elements(false));
  $("#waiting").hidden = !$("#waiting li");
}
