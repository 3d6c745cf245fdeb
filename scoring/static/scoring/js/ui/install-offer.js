// The offer to install Marquoir: under a won game, once for a device.
import { store } from "../sync/store.js";
import { $, on } from "./dom.js";

/** @type {() => {prompt: () => Promise<unknown>} | undefined} Chrome's, as ui/extras.js has kept it. */
const installPrompt = () => Reflect.get(window, "installPrompt");

function showOffer() {
  // iOS has no prompt, only its share menu. A Mac has `standalone` too, but no touch.
  const byHand = "standalone" in navigator && navigator.maxTouchPoints > 0 && isSecureContext;
  const template = $("#install-offer");
  if (!template) $("#install")?.remove();
  if (!template || !(installPrompt() || byHand) || store.load("offered-install")) return;
  store.keep("offered-install", true);
  $("#notices").after(template.content.cloneNode(true));
  $(installPrompt() ? "#install [data-by-hand]" : "#install [value=install]").remove();
}

export function offerInstalling() {
  on("click", "#install button", (button) => {
    if (button.value === "install") installPrompt()?.prompt();
    $("#install").remove();
  });
  addEventListener("beforeinstallprompt", showOffer);
  // A long game has this script before it is won.
  addEventListener("htmx:oobAfterSwap", showOffer);
  showOffer();
}
