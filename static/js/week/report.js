// The player's report form: it is a draft from the first tap, and goes out through the outbox.

import { csrfToken, randomKey } from "../site.js";
import { drafts } from "./drafts.js";
import { deliver, keepTrying, waitOf } from "./outbox.js";
import { claimed } from "./phone.js";

const form = document.getElementById("report");
// Each try has its own draft, so that this week's never replaces last week's that still waits.
const attempt = form.elements.attempt.value;
const address = attempt === "1" ? location.pathname : `${location.pathname}?attempt=${attempt}`;
const NOT_KEPT = ["csrfmiddlewaretoken", "submission"];
// Once it is sent, every change goes after it: what the page shows is what the host gets.
let isSent = false;
let isChangedSince = false;
// The server may hold an answer that was sent and then changed. It is told which ones those are,
// so that it does not take them for someone else's.
const EARLIER = "earlier-";
const MOST_EARLIER = 10;
const earlier = new FormData();
let answers = new FormData(form);

function snapshot() {
  const fields = [...new FormData(form), ...earlier].filter(([name, value]) => !NOT_KEPT.includes(name) && value.size !== 0);
  if (!isSent) return { address, fields, queued: false };
  return { address, fields: [...fields, ["submission", randomKey()]], queued: true, csrf: csrfToken() };
}

function restore({ fields }) {
  for (const [name, value] of fields) {
    if (name.startsWith(EARLIER)) earlier.append(name, value);
    const control = form.elements[name];
    if (!control || name === "attempt" || NOT_KEPT.includes(name)) continue;
    if (value instanceof File) attach(control, value);
    else if (control.type === "checkbox") control.checked = true;
    else if (control.type === "radio") control.checked = control.value === value;
    else control.value = value;
  }
  for (const chosen of form.querySelectorAll("label[hidden] :checked")) chosen.closest("label").hidden = false;
}

function attach(input, file) {
  const transfer = new DataTransfer();
  transfer.items.add(file);
  input.files = transfer.files;
  input.dispatchEvent(new Event("change"));
}

const noticeOf = (state) => form.querySelector(`[data-state="${state}"]`);

function show(state, problems = []) {
  if (state === "refused") isSent = false;
  for (const notice of form.querySelectorAll("[data-state]")) notice.hidden = notice.dataset.state !== state;
  noticeOf("refused").querySelector("span").textContent = problems.join(" ");
  form.querySelector("#send").disabled = state === "sending";
  // A notice must not pull the page from under someone who is typing.
  if (!isChangedSince) noticeOf(state)?.scrollIntoView({ block: "nearest" });
}

// Once the player has been shown a newer answer, sending again replaces it.
function showRefusal({ problems, shown = {} }) {
  for (const [name, value] of Object.entries(shown)) {
    if (form.elements[name]) form.elements[name].value = value;
  }
  show("refused", problems);
}

async function send(event) {
  event.preventDefault();
  isSent = true;
  isChangedSince = false;
  answers = new FormData(form);
  const draft = snapshot();
  show("sending");
  try {
    await drafts.put(draft);
  } catch {
    // The phone has no room for a draft, so the form is sent in the ordinary way.
    form.submit();
    return;
  }
  const answer = await deliver(draft);
  if (answer?.saved) location.assign(answer.next);
  else if (answer) showRefusal(answer);
  else await wait();
}

async function wait() {
  show(waitOf((await drafts.get(address)) ?? {}));
  await keepTrying();
}

// The outbox has had another try.
document.addEventListener("labirynt:outbox", async () => {
  if (!isSent || form.querySelector("#send").disabled) return;
  const draft = await drafts.get(address);
  if (!draft && isChangedSince) show("sent");
  else if (!draft) location.assign(form.dataset.next);
  else if (draft.problems) showRefusal(draft);
  else if (draft.queued && noticeOf(waitOf(draft)).hidden) show(waitOf(draft));
});

// The page may have been kept for days, so the phone's own calendar says which days are past.
const now = new Date();
const today = new Date(now - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
for (const day of form.querySelectorAll('[name="visited_on"]')) {
  if (day.value <= today) day.closest("label").hidden = false;
}

await claimed;
const draft = await drafts.get(address);
if (draft?.fields.some(([name, value]) => name === "attempt" && value === attempt)) {
  restore(draft);
  answers = new FormData(form);
  isSent = draft.queued;
  if (isSent) show(waitOf(draft));
  else if (draft.shown) showRefusal(draft);
}
form.addEventListener("input", ({ target }) => {
  const name = EARLIER + target.name;
  if (isSent && target.type !== "file" && earlier.getAll(name).length < MOST_EARLIER) {
    earlier.append(name, answers.get(target.name) ?? "");
  }
  answers = new FormData(form);
  isChangedSince = isSent;
  if (!noticeOf("sent").hidden) show("writing");
  if (!isSent) show("writing");
  drafts.put(snapshot());
});
form.addEventListener("submit", send);
form.dataset.ready = "";
