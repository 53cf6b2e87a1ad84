// Any game's live page: it keeps its view current, and sends what the person does.

import { connect } from "./connection.js";
import { watchSending } from "./sending.js";
import { View } from "./view.js";

export const root = document.getElementById("live");
export const view = new View(root);
watchSending(root, view, connect(root, view));
// A "Saved." from the page before has been read by the next tap.
root.addEventListener("click", () => document.querySelector(".wide > .notice.success")?.remove());
// By then every module has run, so the game's own listeners hear of the first view too.
document.addEventListener("DOMContentLoaded", () => view.settle());
