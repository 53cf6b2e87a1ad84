// A player's message, "I'm stuck" or "I won't be there". It goes out through the outbox.

import { csrfToken, randomKey } from "../site.js";
import { drafts } from "./drafts.js";
import { deliver, keepTrying, waitOf } from "./outbox.js";
import { claimed } from "./phone.js";

const form = document.getElementById("message");
const NOT_KEPT = ["csrfmiddlewaretoken", "submission"];
const UNSENT = `${location.pathname}?unsent`;
const answers = () => [...new FormData(form)].filter(([name]) => !NOT_KEPT.includes(name));
let isWaiting = false;

const unfold = () => form.closest("details")?.setAttribute("open", "");

function show(state, problems = []) {
  unfold();
  for (const notice of form.querySelectorAll("[data-state]")) notice.hidden = notice.dataset.state !== state;
  form.querySelector('[data-state="refused"] span').textContent = problems.join(" ");
  form.querySelector("#send").disabled = state === "sending";
  form.querySelector(`[data-state="${state}"]`)?.scrollIntoView({ block: "nearest" });
}

const keepUnsent = () => drafts.put({ address: UNSENT, fields: answers(), queued: false });
const forget = (address) => drafts.update(address, () => null);
const sentFromHere = async () => (await drafts.all()).filter(({ address }) => address.startsWith(`${location.pathname}?sent`));

async function send(event) {
  event.preventDefault();
  const key = randomKey();
  // Messages wait side by side. Of the answers to "Will you be there?", only the last one counts.
  const address = `${location.pathname}?sent${"lastCounts" in form.dataset ? "" : `=${key}`}`;
  const draft = { address, fields: [...answers(), ["submission", key]], queued: true, isMessage: true, csrf: csrfToken() };
  show("sending");
  try {
    await drafts.put(draft);
    await forget(UNSENT);
  } catch {
    // The phone has no room for it, so the form is sent in the ordinary way.
    form.elements.submission.value = key;
    form.submit();
    return;
  }
  const answer = await deliver(draft);
  if (answer && !answer.saved) {
    await Promise.all([forget(address), form.elements.text && keepUnsent()]);
    show("refused", answer.problems);
    return;
  }
  form.reset();
  if (answer) location.assign(form.dataset.next);
  else await Promise.all([follow(), keepTrying()]);
}

// Says what still waits, and moves on once it has gone, unless the player has begun another message.
async function follow() {
  const sent = await sentFromHere();
  const waiting = sent.find((draft) => draft.queued);
  const refused = sent.find((draft) => draft.problems);
  if (waiting) show(waitOf(waiting));
  else if (refused) show("refused", refused.problems);
  else if (await drafts.get(UNSENT)) show("sent");
  else location.assign(form.dataset.next);
  isWaiting = Boolean(waiting);
}

document.addEventListener("labirynt:outbox", async () => {
  if (!isWaiting || form.querySelector("#send").disabled) return;
  if (!(await sentFromHere()).some((draft) => draft.queued)) await follow();
});

await claimed;
for (const [name, value] of (await drafts.get(UNSENT))?.fields ?? []) {
  const control = form.elements[name];
  if (control && control.type !== "hidden") control.value = value;
  unfold();
}
if ((await sentFromHere()).some((draft) => draft.queued)) await follow();
form.addEventListener("input", () => form.elements.text && keepUnsent());
form.addEventListener("submit", send);
form.dataset.ready = "";
