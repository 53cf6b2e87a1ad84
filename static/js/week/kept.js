// The pages that open with no signal, and forgetting all that the phone has kept.

import { drafts } from "./drafts.js";

export const CACHE = "labirynt-kept";
export const OWN_KEYS = "labirynt-player-";
export const OWNER_KEY = `${OWN_KEYS}id`;

async function fetchPage(address) {
  const response = await fetch(address, { redirect: "error" });
  if (!response.ok) throw new Error(`${response.status} ${address}`);
  const page = new DOMParser().parseFromString(await response.clone().text(), "text/html");
  return { address: new URL(address, location.href).href, response, page };
}

const addressesIn = (page, selector) =>
  [...page.querySelectorAll(selector)].map((element) => new URL(element.getAttribute("href") ?? element.getAttribute("src"), location.href).href);

// Keeps the mission page, the pages that it marks with data-keep, and what they are made of.
export async function keepPages(home) {
  const owner = localStorage.getItem(OWNER_KEY);
  const first = await fetchPage(home);
  const pages = [first, ...(await Promise.all(addressesIn(first.page, "a[data-keep]").map(fetchPage)))];
  const loaded = performance.getEntriesByType("resource").map((entry) => entry.name);
  const parts = new Set([
    ...pages.flatMap(({ page }) => addressesIn(page, 'link[rel="stylesheet"], link[rel="modulepreload"], script[src], img[src]')),
    ...loaded.filter((address) => /\/static\/.*\.(js|woff2)$/.test(address)),
  ]);
  // The player may have signed out while the pages were on their way.
  if (!owner || owner !== localStorage.getItem(OWNER_KEY)) return;
  const cache = await caches.open(CACHE);
  await Promise.all(pages.map(({ address, response }) => cache.put(address, response)));
  await Promise.allSettled([...parts].map((address) => cache.add(address)));
  const current = new Set([...pages.map(({ address }) => address), ...parts]);
  for (const request of await cache.keys()) {
    if (!current.has(request.url) && !request.url.includes("/static/")) await cache.delete(request);
  }
}

export async function forgetEverything() {
  for (const key of Object.keys(localStorage)) {
    if (key.startsWith(OWN_KEYS)) localStorage.removeItem(key);
  }
  await Promise.all([drafts.clear(), globalThis.caches?.delete(CACHE)]);
}
