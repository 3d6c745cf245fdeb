// The routes that the phone must know by heart: it sends what it has stored with no page of that sheet at hand.
// docs/formats.md promises each of them for good.

export const NEW_GAME = "/new/";

/** After a sheet's address. */
export const ROUTES = {
  live: "live",
  hand: "hands/",
  scopa: "scopas/",
  dealer: "settings/",
  target: "play-on/",
  rematch: "rematch/",
  nextGame: "games/",
};

/** @type {(path: string) => string | undefined} The sheet's address that a path starts with. */
export const sheetIn = (path) => path.match(/^\/s\/[\w-]+\//)?.[0];

/** @type {(into?: string) => string} Where a new game is asked for: alone, or in the series of a sheet. */
export const startAddress = (into) => (into ? into + ROUTES.nextGame : NEW_GAME);
