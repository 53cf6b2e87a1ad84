// The service worker: the network first, and what the phone has kept when there is no signal.

import { CACHE } from "./kept.js";
import { sendQueued, SYNC_TAG } from "./outbox.js";

const PATIENCE = 4000;

async function answer(request) {
  const kept = await caches.match(request.url, { cacheName: CACHE, ignoreVary: true });
  const fresh = fetch(request);
  if (kept) {
    // One bar of signal hangs rather than fails, and a proxy answers for a server that is down.
    const usable = fresh.then((response) => (response.status >= 500 ? kept : response), () => kept);
    return Promise.race([usable, new Promise((resolve) => setTimeout(resolve, PATIENCE, kept))]);
  }
  const home = self.registration.scope;
  const hasHome = request.mode === "navigate" && (await caches.match(home, { cacheName: CACHE, ignoreVary: true }));
  return hasHome ? fresh.catch(() => Response.redirect(home)) : fresh;
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { method, mode, destination } = event.request;
  const isPart = ["style", "script", "font", "image"].includes(destination);
  if (method === "GET" && (mode === "navigate" || isPart)) event.respondWith(answer(event.request));
});

// Where the browser has background sync, a report is sent even if the page has been closed.
self.addEventListener("sync", (event) => {
  if (event.tag !== SYNC_TAG) return;
  event.waitUntil(sendQueued().then((isDone) => isDone || Promise.reject(new Error("No signal yet."))));
});
