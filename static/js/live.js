// A live page: it keeps its view current, sends what the person does, and works the board.

import { watchBoard } from "./board.js";
import { connect } from "./connection.js";
import { watchPickers } from "./picker.js";
import { watchSending } from "./sending.js";
import { watchShortcuts } from "./shortcuts.js";
import { View } from "./view.js";

const root = document.getElementById("live");
const view = new View(root);
const connection = connect(root, view);
watchSending(root, view, connection);
const board = watchBoard(root, view);
const pickers = watchPickers(root, view, board);
watchShortcuts(root, view, pickers);
view.settle();
// A "Saved." from the page before has been read by the next tap.
root.addEventListener("click", () => document.querySelector(".wide > .notice.success")?.remove());
