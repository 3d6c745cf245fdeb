// The names and choices being typed go along through a change of language.
import { $$, on } from "../../marquoir/js/site.js";
import { forget, keep, load } from "./store.js";

const inputs = $$(".table-form input:not([name=csrfmiddlewaretoken])");
const name = `table-form:${location.pathname}`;

on("click", ".language", () => keep(name, inputs.map(({ value, checked }) => ({ value, checked }))));

const typed = load(name);
forget(name);
if (typed?.length === inputs.length) inputs.forEach((input, index) => Object.assign(input, typed[index]));
