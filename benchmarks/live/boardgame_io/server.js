// boardgame.io with a game whose only move puts the next of Labirynt's states in place.
// Usage: node server.js PORT GAMES.json memory|compressed|files FOLDER

const { readFileSync } = require("node:fs");
const { FlatFile, Server, SocketIO } = require("boardgame.io/server");

const [port, gamesFile, mode, folder] = process.argv.slice(2);
const games = JSON.parse(readFileSync(gamesFile, "utf8"));

const game = {
  name: "replay",
  setup: () => ({}),
  // Otherwise every message would also carry every earlier state of the turn.
  disableUndo: true,
  moves: { replay: { move: (_, key, index) => JSON.parse(games[key][index]), client: false } },
};

// As Labirynt's sockets: a 32 kB window that lasts from one message to the next.
const deflate = { threshold: 0, zlibDeflateOptions: { memLevel: 4 } };

const server = Server({
  games: [game],
  origins: false,
  db: mode === "files" ? new FlatFile({ dir: folder }) : undefined,
  transport: new SocketIO({ socketOpts: mode === "compressed" ? { perMessageDeflate: deflate } : {} }),
});

// `server.run` would listen on every interface.
Promise.resolve(server.db.connect()).then(() => server.app.listen(Number(port), "127.0.0.1", () => console.log("ready")));
