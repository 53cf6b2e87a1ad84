// Sends queued reports and messages. A page and the service worker may both try: the server knows a repeat by its key.

import { drafts } from "./drafts.js";

export const SYNC_TAG = "send-reports";
const LEAST_WAIT = 30000;
const SLOWEST_BYTES_PER_MS = 10;
const onTheirWay = new Map();

const keyOf = (draft) => draft?.fields.find(([name]) => name === "submission")?.[1];

// The server's answer, or null if the report has to wait.
export function deliver(draft, csrf = draft.csrf) {
  // A photo on a slow link outlasts the pause between tries, and must not race its own copies.
  const key = keyOf(draft);
  if (!onTheirWay.has(key)) onTheirWay.set(key, post(draft, csrf).finally(() => onTheirWay.delete(key)));
  return onTheirWay.get(key);
}

async function post(draft, csrf) {
  const body = new FormData();
  for (const [name, value] of draft.fields) body.append(name, value);
  const bytes = draft.fields.reduce((sum, [, value]) => sum + (value.size ?? 0), 0);
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), LEAST_WAIT + bytes / SLOWEST_BYTES_PER_MS);
  let response, answer;
  try {
    const headers = { Accept: "application/json", "X-CSRFToken": csrf };
    response = await fetch(draft.address, { method: "POST", headers, body, signal: giveUp.signal });
    answer = await response.json();
  } catch {
    // The report waits.
  } finally {
    clearTimeout(timer);
  }
  // A proxy's error may be JSON too.
  if (typeof answer?.saved !== "boolean") answer = null;
  await record(draft, answer, response?.status >= 500);
  return answer;
}

function record(draft, answer, serverFailed) {
  return drafts.update(draft.address, (kept) => {
    // The player may have changed the draft while it was on its way.
    if (keyOf(kept) !== keyOf(draft)) return kept;
    if (answer?.saved) return null;
    if (answer) return { ...kept, queued: false, ...answer };
    return Boolean(kept.serverFailed) === serverFailed ? kept : { ...kept, serverFailed };
  });
}

// Which notice a queued draft needs: a player must not go looking for a signal that is there.
export const waitOf = (draft) => (draft.isMessage ? "message-" : "") + (draft.serverFailed ? "delayed" : "waiting");

// Asks the browser to go on trying after the page is closed, if it can.
export async function keepTrying() {
  const registration = await navigator.serviceWorker?.getRegistration();
  await registration?.sync?.register(SYNC_TAG).catch(() => {});
}

// Whether something that the player sent still waits, or was refused and they have not read that.
export const hasUndelivered = async () => (await drafts.all()).some((draft) => draft.queued || draft.problems);

// Whether nothing is left waiting.
export async function sendQueued(csrf) {
  const queued = (await drafts.all()).filter((draft) => draft.queued);
  const answers = await Promise.all(queued.map((draft) => deliver(draft, csrf)));
  return !answers.includes(null);
}
