// Copying and sending a link. Plain http has neither the clipboard nor the share menu, hence the fallbacks.
import { $, $$, on } from "../../marquoir/js/site.js";

/** @type {(button: Element) => HTMLInputElement} */
const linkBeside = (button) => $("input", button.closest(".share"));

if (navigator.share) {
  for (const button of $$("[data-share]")) button.hidden = false;
  for (const link of $$("[data-fallback]")) link.hidden = true;
}

on("click", "[data-share]", (button) => {
  const { title } = button.closest(".share").dataset;
  navigator.share({ title, url: linkBeside(button).value }).catch(() => {});
});

on("click", "[data-copy]", async (button) => {
  const input = linkBeside(button);
  let copied = true;
  try {
    await navigator.clipboard.writeText(input.value);
  } catch {
    input.select();
    copied = document.execCommand("copy");
  }
  button.dataset.label ??= button.textContent;
  button.textContent = copied ? button.dataset.done : button.dataset.failed;
  setTimeout(() => (button.textContent = button.dataset.label), 3000);
});

on("focusin", ".share input", (input) => input.select());
