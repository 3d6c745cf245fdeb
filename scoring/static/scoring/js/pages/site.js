import "../../../marquoir/js/site.js";
