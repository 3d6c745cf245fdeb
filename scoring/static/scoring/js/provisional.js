// The game as this phone knows it: what the server last said, and then everything in the outbox.
import { score, winnerAt } from "./engine.js";
import { sheet, state } from "./live.js";
import { actions } from "./outbox.js";

/**
 * @typedef {import("./live.js").SheetState & Unsent} Game
 * @typedef {object} Unsent
 * @property {string} id
 * @property {import("./outbox.js").Action[]} unsent
 * @property {boolean} provisional Whether the totals or the winner rest on something unsent.
 */

/** @type {(action: import("./outbox.js").Action) => number[]} */
export const pointsOf = ({ values }) => score(values, state.names.length, values.house_rules).points;

/** @type {() => Game} */
export function provisionalGame() {
  const game = { ...state, taps: { ...state.taps }, id: sheet, unsent: [], provisional: false };
  const passTheDeal = () => (game.dealer = (game.dealer % game.seats.length) + 1);
  for (let queue = actions(sheet), action; (action = queue.shift()); ) {
    const { id, kind, serial, values } = action;
    game.unsent.push(action);
    // A serial that the server has already given out is a hand or a tap whose fate the server will decide.
    if (kind === "scopa" && serial > game.last) game.taps[id] = values.side;
    if (kind === "minus") delete game.taps[values.tap];
    if (kind === "withdraw") for (const tap of values.taps.split(" ")) delete game.taps[tap];
    if (kind === "hand" && serial > game.last) {
      Object.assign(game, { last: serial, serial: serial + 1, number: game.number + 1, taps: {} });
      if (game.winner) continue;
      game.provisional = true;
      game.totals = pointsOf(action).map((points, index) => game.totals[index] + points);
      game.winner = winnerAt(game.totals, game.target);
      passTheDeal();
    }
    if (kind === "target" && values.target > game.target) {
      Object.assign(game, { target: values.target, winner: game.called ?? winnerAt(game.totals, values.target), provisional: true });
    }
    if (kind === "rematch") {
      const totals = game.totals.map(() => 0);
      Object.assign(game, { id: `${game.id}+`, serial: 1, last: 0, number: 1, totals, taps: {} });
      Object.assign(game, { winner: null, called: null, provisional: true });
      queue = actions(game.id);
    }
  }
  return game;
}
