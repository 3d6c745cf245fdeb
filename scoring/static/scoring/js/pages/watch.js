// A sheet opened with its viewing link.
import "./site.js";
import { tapsOf } from "../core/taps.js";
import { LiveSheet } from "../sync/live.js";
import { pinTotals, showScopas, showStatus } from "../ui/board.js";
import { firstState, showGame, swapRegions, wireSheet } from "../ui/sheet.js";

const live = new LiveSheet(String(document.body.dataset.path), firstState(), (html) => {
  const game = { ...live.state, number: live.state.serials.length + 1, unsent: [], provisional: false };
  if (html) swapRegions(html);
  showStatus(game);
  showScopas(game.names.map((_, index) => tapsOf(game.taps, index + 1).length));
  showGame(game, live);
});
wireSheet(live);
pinTotals();
live.start();
