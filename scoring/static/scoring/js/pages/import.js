// Importing a sheet: a refusal is about one file, and goes when another is chosen.
import "./other.js";
import { $, on, write } from "../ui/dom.js";
import { submitOnce } from "../ui/double-taps.js";

on("change", "#file", (input) => {
  input.removeAttribute("aria-invalid");
  write($("#error-file"), "");
});
submitOnce();
