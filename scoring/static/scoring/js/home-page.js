// The home page: say which sheets still have something to send.
import { $, $$, keepPage } from "../../marquoir/js/site.js";
import { forget, load, names } from "./store.js";
import "./table-form.js";

for (const card of $$(".recent")) $("mark", card).hidden = !names(`${card.dataset.sheet}:outbox:`).length;

// A sheet that was deleted from this phone leaves no copy on it.
if (new URLSearchParams(location.search).has("deleted")) {
  const listed = $$(".recent").map((card) => card.pathname);
  for (const name of names("live:")) if (!listed.includes(name.slice(5))) forget(name);
  const last = load("last")?.path;
  if (last && !listed.includes(last)) {
    forget("last");
    keepPage(last);
  }
  keepPage();
}
