// Labirynt's live page: the board, its pickers and the host's shortcuts.

import { watchBoard } from "./board.js";
import { watchPickers } from "./picker.js";
import { watchShortcuts } from "./shortcuts.js";
import { root, view } from "./table.js";

const board = watchBoard(root, view);
watchShortcuts(root, view, watchPickers(root, view, board));
