// The memo's own page.
import "./other.js";
import { $, on } from "../ui/dom.js";
import { showHouseRules } from "./memo.js";

on("click", "[data-print]", () => print());
// The service worker has one copy of this page, for all house rules.
if ("copy" in document.documentElement.dataset) {
  showHouseRules($("#memo"), new URLSearchParams(location.search).get("house_rules") ?? "");
}
