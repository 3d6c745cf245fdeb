// Loads pages/extras.js on demand, which keeps a sheet's first load within its weight.
import { $, make } from "./dom.js";

const extrasScript = make("script", { type: "module", src: $("[name=extras]").content });

/** A script element runs once, however often it is put in. */
export const loadExtras = () => document.head.append(extrasScript);

// The browser makes its own offer early, and once. It is kept for the end of the game.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  Object.assign(window, { installPrompt: event });
});
