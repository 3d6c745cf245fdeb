// Turns the empty sheet that the service worker keeps into the game that its address names.
import { Outbox } from "../core/outbox.js";
import { startOf } from "../core/start.js";
import { movedTo } from "../sync/courier.js";
import { store } from "../sync/store.js";
import { $ } from "./dom.js";
import { comeBackWith } from "./place.js";

const localId = new URLSearchParams(location.search).get("game") ?? "";
const localState = startOf(new Outbox(store), localId)?.state;

if (localState) {
  const { dataset } = $("#status");
  dataset.state = JSON.stringify({ ...JSON.parse(dataset.state), ...localState });
  document.title = `${localState.names.join(" – ")} · ${document.title.split(" · ").pop()}`;
} else {
  document.body.inert = true;
  location.replace(movedTo(localId) ?? "/");
}
comeBackWith(location.search);
