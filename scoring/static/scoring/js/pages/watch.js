// A sheet opened with its viewing link.
import "./other.js";
import { tapsOf } from "../core/taps.js";
import { LiveSheet } from "../sync/live-sheet.js";
import { pinTotals, showScopas, showStatus } from "../ui/board.js";
import { showGame, wireSheet } from "../ui/sheet.js";

const live = new LiveSheet(() => {
  const game = { ...live.state, number: live.state.serials.length + 1, unsent: [], provisional: false };
  showStatus(game);
  showScopas(game.names.map((_, index) => tapsOf(game.taps, index + 1).length));
  showGame(game, live);
});
wireSheet(live);
pinTotals();
live.start();
