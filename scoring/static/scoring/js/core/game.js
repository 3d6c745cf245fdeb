// The game as this phone knows it: what the server last said, and then everything in the outbox.
import { pointsOf, winnerAt } from "./points.js";
import { tableOf } from "./table.js";

/** @import { Action, Outbox } from "./outbox.js" */
/** @import { Scheme } from "./table.js" */

/**
 * @typedef {object} SheetState What the server last said.
 * @property {string} id
 * @property {number | null} series
 * @property {number} revision
 * @property {number} serial Of the hand being played.
 * @property {number[]} order The serials of all its hands, removed ones too.
 * @property {number[]} serials Of those that are not removed.
 * @property {number[]} totals
 * @property {number} target
 * @property {number | null} winner
 * @property {number | null} called The winner that the table named, if it did.
 * @property {boolean} [closed] Whether it is a contest's match that only the organiser can change now.
 * @property {number[]} [result] The result that stands over `totals`.
 * @property {number} [first_target] That of a rematch, if the table has played on past it.
 * @property {number} [carried] 1 if its first hand is a score carried on from paper.
 * @property {number} dealer A seat.
 * @property {string[]} names Of the sides.
 * @property {string[]} seats The players' names.
 * @property {string} rules The house rules' code.
 * @property {Record<string, number>} taps The scopas of the hand being played: a side for each tap's id.
 * @property {boolean} [extra] Whether a saved hand has other points.
 * @property {number} [doubted] By how many points its open questions could move the totals.
 *
 * @typedef {object} Line An unsent action, as the sheet shows it.
 * @property {Action} action
 * @property {number} number Of its hand.
 * @property {number[]} [points]
 * @property {number[]} [totals] After it, if it counts.
 * @property {number} [rival] The serial of the saved hand that it may be.
 *
 * @typedef {object} Unsent
 * @property {number} number Of the hand being played.
 * @property {Line[]} unsent
 * @property {boolean} provisional Whether the totals or the winner rest on something unsent.
 *
 * @typedef {SheetState & Unsent} Game
 */

/** The index in `order` that follows a hand. 0 stands for the start, and an unknown serial for the end.
 * @type {(order: number[], serial?: number) => number} */
export const placeAfter = (order, serial = -1) => (serial ? order.indexOf(serial) + 1 || Infinity : 0);

/** @type {(game: SheetState, place: number) => number | undefined} The first hand from there that is not removed. */
export const savedFrom = ({ order, serials }, place) =>
  order.slice(place).find((each) => serials.includes(each));

/** @type {(action: Action) => boolean} A removed hand waits in the outbox only to tell the server so. */
export const isHand = ({ kind, values }) => kind === "hand" && !values.removed;

/** @type {(game: Game) => boolean} Whether an open question could take a provisional win away. */
export function isInDoubt(game) {
  const totals = game.totals.map(
    (total, index) => total - (index + 1 === game.winner ? (game.doubted ?? 0) : 0),
  );
  return game.provisional && !!game.doubted && !game.called && winnerAt({ ...game, totals }) !== game.winner;
}

/** @type {(target: number, totals: number[]) => number} The first of 11, 21, 31… that nobody has reached. */
export const nextTarget = (target, totals) => Math.floor((Math.max(target, ...totals) - 1) / 10) * 10 + 11;

/** @type {(game: Game, line: Line, scheme: Scheme) => void} */
function addHand(game, line, scheme) {
  const { values, refusal, was } = line.action;
  const points = pointsOf(values, tableOf(scheme, game.names.length, values.house_rules));
  line.points = points;
  for (const tap of values.seen.split(" ")) delete game.taps[tap];
  if (line.rival && was && !refusal) {
    game.totals = game.totals.map((total, index) => total + points[index] - was[index]);
    game.winner = game.called ?? winnerAt({ ...game, rules: values.house_rules });
    game.provisional = true;
  }
  // A hand that may be one of the saved ones does not count until that is settled.
  if (line.rival || refusal?.question) return;
  game.number += 1;
  game.taps = {};
  if (game.winner) return;
  game.dealer = (game.dealer % game.seats.length) + 1;
  if (refusal?.cause === "invalid") return;
  line.totals = game.totals = game.totals.map((total, index) => total + points[index]);
  game.winner = winnerAt({ ...game, rules: values.house_rules });
  game.provisional = true;
}

/** @type {(state: SheetState, outbox: Outbox, scheme: Scheme) => Game} */
export function gameOf(state, outbox, scheme) {
  /** @type {Game} */
  const game = {
    ...state,
    taps: { ...state.taps },
    number: state.serials.length + 1,
    unsent: [],
    // A game that started on the phone may have carried on from a score.
    provisional: !state.revision && state.serial > 1,
  };
  // The first place in `order` that no earlier unsent hand has as its rival.
  let free = 0;
  let queue = outbox.actions(game.id);
  for (let action = queue.shift(); action; action = queue.shift()) {
    const { id, kind, values } = action;
    // After the answer "two hands", the hand that was asked about is no longer a rival.
    const answered = +(values.clash?.match(/^next:(\d+)/)?.[1] ?? 0);
    const places = [values.after, answered].map((serial) => placeAfter(game.order, serial));
    const rival = savedFrom(game, Math.max(...places, free));
    const line = { action, rival, number: rival ? game.serials.indexOf(rival) + 1 : game.number };
    game.unsent.push(line);
    if (kind === "scopa" && !rival) game.taps[id] = values.side;
    if (kind === "minus") delete game.taps[values.tap];
    if (isHand(action)) {
      addHand(game, line, scheme);
      free = placeAfter(game.order, rival);
    }
    if (kind === "dealer") game.dealer = ((values.first_dealer + game.number - 2) % game.seats.length) + 1;
    if (kind === "target" && values.target > game.target) {
      game.first_target ??= game.target;
      game.target = values.target;
      game.winner = game.called ?? winnerAt(game);
      game.provisional = true;
    }
    if (kind === "rematch") {
      const fresh = { order: [], serials: [], number: 1, taps: {}, doubted: 0, winner: null, called: null };
      Object.assign(game, fresh, { id: `${game.id}+`, totals: game.totals.map(() => 0), provisional: true });
      Object.assign(game, { target: game.first_target ?? game.target, carried: 0 });
      queue = outbox.actions(game.id);
    }
  }
  return game;
}
