// Copying and sending a link. Plain http has neither the clipboard nor the share menu, hence the fallbacks.
import "./site.js";
import { $, $$, on, write } from "../ui/dom.js";
import { followNewLinks, noteDeletions } from "../ui/links.js";
import { submitOnce } from "../ui/once.js";

const COPY_NOTICE_MS = 3000;

/** @type {(input: HTMLInputElement) => Promise<boolean>} */
async function copyLink(input) {
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    input.select();
    return document.execCommand("copy");
  }
}

if ("share" in navigator) {
  for (const button of $$("[data-share]")) button.hidden = false;
  for (const link of $$("[data-fallback]")) link.hidden = true;
}

on("click", "[data-share]", (button) => {
  const handout = button.closest(".handout");
  // Closing the phone's menu without sending counts as a failure.
  navigator.share({ title: handout.dataset.title, url: $("input", handout).value }).catch(() => {});
});

on("click", "[data-copy]", async (button) => {
  const { copy, done, failed } = button.dataset;
  write(button, (await copyLink($("input", button.closest(".handout")))) ? done : failed);
  setTimeout(() => write(button, copy), COPY_NOTICE_MS);
});

on("focusin", ".handout input", (input) => input.select());
submitOnce();
noteDeletions();
if (new URLSearchParams(location.search).has("replaced")) followNewLinks($(".sharing").dataset.score);
