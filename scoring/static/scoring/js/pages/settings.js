// A game's options.
import "./site.js";
import { $ } from "../ui/dom.js";
import { wireTableForm } from "../ui/table-form.js";

wireTableForm($(".table-form"));
