// Importing a file. It is sent without leaving the page, so that it is still chosen if the server has a question.
import "./other.js";
import { $, on, write } from "../ui/dom.js";

// A refusal or a question is about one file. Without this, the next would be imported "all the same".
const atFirst = $("#answer").cloneNode(true);
on("change", "#file", (input) => {
  $("#answer").replaceChildren(...atFirst.cloneNode(true).childNodes);
  input.removeAttribute("aria-invalid");
  write($("#error-file"), "");
});

on("submit", "#import", async (form, event) => {
  event.preventDefault();
  if ($("[aria-busy]")) return;
  const button = event.submitter ?? $("button", form);
  const body = new FormData(form);
  body.set("agreed", button.value);
  button.ariaBusy = "true";
  const answer = await fetch(form.action, { method: "POST", body, headers: { "HX-Request": "true" } }).catch(
    () => {},
  );
  const page = new DOMParser().parseFromString((await answer?.text()) ?? "", "text/html");
  const onward = answer?.headers.get("HX-Redirect");
  if (onward) return location.assign(onward);
  button.ariaBusy = null;
  // An ordinary post has the browser or the server say what else went wrong.
  if (!$("#answer", page)) return form.submit();
  $("#answer").replaceChildren(...$("#answer", page).childNodes);
  $("#file").ariaInvalid = $("#file", page).ariaInvalid;
});
addEventListener("pageshow", () => $("[aria-busy]")?.removeAttribute("aria-busy"));
