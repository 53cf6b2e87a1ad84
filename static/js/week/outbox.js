// Sends queued reports. A page and the service worker may both try: the server knows a repeat by its key.

import { drafts } from "./drafts.js";

export const SYNC_TAG = "send-reports";

const keyOf = (draft) => draft?.fields.find(([name]) => name === "submission")?.[1];

// The server's answer, or null if the report has to wait.
export async function deliver(draft, csrf = draft.csrf) {
  const body = new FormData();
  for (const [name, value] of draft.fields) body.append(name, value);
  let answer;
  try {
    const headers = { Accept: "application/json", "X-CSRFToken": csrf };
    const response = await fetch(draft.address, { method: "POST", headers, body });
    answer = await response.json();
  } catch {
    return null;
  }
  // Only if the player has not changed the draft while it was on its way.
  if (keyOf(await drafts.get(draft.address)) === keyOf(draft)) {
    if (answer.saved) await drafts.remove(draft.address);
    else await drafts.put({ ...draft, queued: false, problems: answer.problems });
  }
  return answer;
}

// Whether nothing is left waiting.
export async function sendQueued(csrf) {
  const queued = (await drafts.all()).filter((draft) => draft.queued);
  const answers = await Promise.all(queued.map((draft) => deliver(draft, csrf)));
  return !answers.includes(null);
}
