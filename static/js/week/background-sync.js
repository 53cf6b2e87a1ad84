// The part of the service worker that sends what waits even if the page has been closed.

import { sendQueued, SYNC_TAG } from "./outbox.js";

self.addEventListener("sync", (event) => {
  if (event.tag !== SYNC_TAG) return;
  event.waitUntil(sendQueued().then((isDone) => isDone || Promise.reject(new Error("No signal yet."))));
});
