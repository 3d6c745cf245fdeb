// A game that starts on the phone: the new-game form, read as sheets/forms/table.py and common/tables.py read it.
import { numberTyped, visibleText } from "./numbers.js";
import { ownNames, playerId } from "./players.js";
import { winnerAt } from "./points.js";
import { range } from "./table.js";

/** @import { SheetState } from "./game.js" */
/** @import { Action, Outbox } from "./outbox.js" */
/** @import { Fields } from "./table.js" */

/** @typedef {{names: string[], into: string, title?: string}} KnownSeries `into` is as in a start's action. */
/** @typedef {{field: string, code: string, length?: number, most?: number}} StartProblem */

/**
 * @typedef {object} Setup What a new game may be, as the server describes it.
 * @property {Record<string, {target: number, rules: string[], pages: Record<number, string>}>} games Each with its
 *   usual target, its house rules, and its page for each number of sides.
 * @property {string} usual The game that goes without saying.
 * @property {Record<string, [string, string]>} switches For each house rule, the field and value that turn it on.
 * @property {string[]} neverTogether House rules.
 * @property {{name: number, target: number, points: number}} most
 */

/** @type {(fields: Fields, setup: Setup) => number} */
function targetIn({ game, target, other_target }, { games, usual }) {
  if (target === undefined) return games[game ?? usual].target;
  return numberTyped(target === "other" ? other_target : target) || 0;
}

/** @type {(fields: Fields) => number[]} The score that the game carries on from. */
const pointsSoFar = (fields) =>
  range(1, seatingIn(fields).sides).map((side) => numberTyped(fields[`points_${side}`]));

/** @type {(fields: Fields, setup: Setup) => string[]} The house rules that are on, of those that the game has. */
const rulesIn = (fields, { games, usual, switches }) =>
  games[fields.game ?? usual].rules.filter((rule) => {
    const [field, on] = switches[rule];
    return fields[field] === on;
  });

/** @type {(fields: Fields, setup: Setup) => string} As `HouseRules.code`. */
function rulesCodeIn(fields, setup) {
  const { game = setup.usual } = fields;
  return [...rulesIn(fields, setup), ...(game === setup.usual ? [] : [game])].join(",") || "plain";
}

/** @type {(fields: Fields) => {sides: number, players: string[]}} */
export function seatingIn(fields) {
  const teams = (fields.table ?? "2").split("v").map(Number);
  const players = range(1, teams[0] * teams.length).map((seat) =>
    (fields[`player_${seat}`] ?? "").replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu, " ").trim(),
  );
  return { sides: teams.length > 1 ? teams.length : teams[0], players };
}

/** @type {(fields: Fields, setup: Setup) => StartProblem[]} */
export function startProblems(fields, setup) {
  const { most, neverTogether } = setup;
  /** @type {StartProblem[]} */
  const problems = seatingIn(fields)
    .players.map((name, index) => ({ field: `player_${index + 1}`, length: [...name].length }))
    .filter(({ length }) => length > most.name)
    .map((found) => ({ ...found, code: "long-name", most: most.name }));
  const target = targetIn(fields, setup);
  if (target < 1 || target > most.target)
    problems.push({ field: "other_target", code: "bad-target", most: most.target });
  if (neverTogether.every((rule) => rulesIn(fields, setup).includes(rule)))
    problems.push({ field: neverTogether[0], code: "never-together" });
  const wrong = pointsSoFar(fields).findIndex((points) => !(points <= most.points));
  if (wrong >= 0) problems.push({ field: `points_${wrong + 1}`, code: "bad-points", most: most.points });
  return problems;
}

/** The series to offer a new game to. One of these very players comes before a larger group that knows them.
 * @type {(fields: Fields, series: KnownSeries[], setup: Setup) => KnownSeries | undefined} */
export function seriesFor(fields, series, setup) {
  const players = ownNames(seatingIn(fields).players, setup.most.name).map(playerId);
  const idsIn = (/** @type {KnownSeries} */ { names }) => new Set(names.map(playerId));
  const knowing = series.filter((each) => players.every((id) => id && idsIn(each).has(id)));
  return knowing.find((each) => idsIn(each).size === players.length) ?? knowing[0];
}

/** @type {(names: string[]) => string[]} Somebody called "Player 2" and the unnamed seat 2 take their numbers. */
function toldApart(names) {
  const folded = names.map(playerId);
  return names.map((name, index) =>
    folded.filter((each) => each === folded[index]).length > 1 ? `${index + 1}·${name}` : name,
  );
}

/**
 * What the server would say of the new sheet. Only a game that it has not heard of has revision 0.
 * @type {(id: string, fields: Fields, setup: Setup, say: (word: string, values: Record<string, number>) => string) => SheetState}
 */
export function startingState(id, fields, setup, say) {
  const { sides, players } = seatingIn(fields);
  const seats = toldApart(
    ownNames(players, setup.most.name).map((name, index) =>
      visibleText(name) ? name : say("player", { seat: index + 1 }),
    ),
  );
  const names = range(1, sides).map((side) => {
    const ofSide = (/** @type {string[]} */ all) => all.filter((_, index) => index % sides === side - 1);
    const unnamed = players.length > sides && !ofSide(players).some(visibleText);
    return unnamed ? say("team", { side }) : ofSide(seats).join(" & ");
  });
  const game = {
    totals: pointsSoFar(fields),
    target: targetIn(fields, setup),
    rules: rulesCodeIn(fields, setup),
  };
  const serials = game.totals.some(Boolean) ? [1] : [];
  return {
    id,
    series: null,
    revision: 0,
    serial: serials.length + 1,
    order: serials,
    serials,
    ...game,
    winner: winnerAt(game),
    called: null,
    ...(serials.length ? { carried: 1 } : {}),
    dealer: serials.length + 1,
    names,
    seats,
    taps: {},
  };
}

/** @type {(outbox: Outbox, game: string) => Action | undefined} */
export const startOf = (outbox, game) => outbox.actions(game).find(({ kind }) => kind === "start");

/** @type {(state: SheetState, setup: Setup) => string} The page on which such a game is scored. */
export function localPath({ id, names, rules }, { games, usual }) {
  const game = rules.split(",").find((name) => name in games) ?? usual;
  return `${games[game].pages[names.length]}?game=${id}`;
}
