// A page that stays open, or comes from the phone's copy, must not call an old evening "tonight".
import { $$, write } from "./dom.js";

export function endOldEvenings() {
  for (const words of $$("[data-until]")) {
    if (Date.now() > words.dataset.until * 1000) write(words, words.dataset.then);
  }
}
