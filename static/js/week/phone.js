// On every page of a player's: what the phone keeps for the week, and whose it is.

import { csrfToken } from "../site.js";
import { drafts } from "./drafts.js";
import { forgetEverything, keepPages, OWNER_KEY } from "./kept.js";
import { sendQueued, waitOf } from "./outbox.js";
import { setTick, showTicks } from "./step-ticks.js";

const RETRY_INTERVAL = 20000;
const { content: player, dataset: { worker, home } } = document.querySelector('meta[name="labirynt-player"]');

// A shared phone never shows or sends what another player left on it.
async function claim() {
  if (localStorage.getItem(OWNER_KEY) === player) return;
  await forgetEverything();
  localStorage.setItem(OWNER_KEY, player);
}

export const claimed = claim();

// Another tab has taken another player's card.
addEventListener("storage", ({ key, newValue }) => {
  if (key === OWNER_KEY && newValue && newValue !== player) location.reload();
});

// One at a time, so that older pages never replace newer ones. The first waits for every script.
let keeping = new Promise((resolve) => addEventListener("load", resolve));
function keep() {
  keeping = keeping.then(keepIfChanged);
}

// A worker cannot be a module before Chrome 91, Samsung Internet 16 and Firefox 147.
function registerWorker() {
  const { serviceWorker } = navigator;
  return serviceWorker.register(worker, { type: "module" }).catch(() => serviceWorker.register(`${worker}?classic`));
}

async function keepIfChanged() {
  const mission = [...document.querySelectorAll("[data-kept]")].map((part) => part.dataset.kept).join();
  if (!mission || mission === document.body.dataset.keptOffline || !navigator.serviceWorker) return;
  try {
    await registerWorker();
    await keepPages(home);
    document.body.dataset.keptOffline = mission;
  } catch {
    // No signal now: what was kept before still stands.
  }
}

async function showOutbox() {
  const notices = document.getElementById("outbox");
  if (!notices) return;
  const all = await drafts.all();
  const refused = all.find((draft) => draft.problems);
  const waits = all.filter((draft) => draft.queued).map(waitOf);
  for (const notice of notices.querySelectorAll("[data-state]")) notice.hidden = !waits.includes(notice.dataset.state);
  notices.querySelector("[data-refused]").hidden = !refused;
  notices.toggleAttribute("data-has-news", Boolean(refused) || waits.length > 0);
  if (!refused) return;
  notices.querySelector("[data-report]").hidden = Boolean(refused.isChange || refused.isMessage);
  notices.querySelector("[data-message]").hidden = !refused.isMessage;
  notices.querySelector("[data-change]").hidden = !refused.isChange;
  // What can be mended is explained in the form. Otherwise the player sees their words a last time.
  const link = notices.querySelector("a");
  link.hidden = !refused.canBeMended;
  link.href = refused.address.split("?")[0];
  const { text = "", note = text, "shown-note": noteBefore } = Object.fromEntries(refused.fields);
  notices.querySelector("[data-problem]").textContent = refused.canBeMended ? "" : refused.problems.join(" ");
  notices.querySelector("[data-note]").textContent = note;
  notices.querySelector("[data-note]").hidden = refused.canBeMended || !note || note === noteBefore;
  const afterReading = refused.isMessage ? null : { ...refused, problems: null };
  notices.querySelector("button").onclick = () => drafts.update(refused.address, () => afterReading).then(showOutbox);
}

async function flush() {
  keep();
  await showOutbox();
  await sendQueued(csrfToken());
  await showOutbox();
  document.dispatchEvent(new Event("labirynt:outbox"));
}

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-tick]")) setTick(target.dataset.tick, target.checked);
});

addEventListener("beforeinstallprompt", (offer) => {
  offer.preventDefault();
  const button = document.getElementById("install");
  if (!button) return;
  button.hidden = false;
  button.onclick = () => offer.prompt();
});

claimed.then(() => {
  showTicks();
  flush();
  document.addEventListener("htmx:after:swap", () => {
    showTicks();
    keep();
  });
  // Going back from the steps can bring this page out of the browser's memory, as it was left.
  addEventListener("pageshow", showTicks);
  addEventListener("online", flush);
  document.addEventListener("visibilitychange", () => document.hidden || flush());
  setInterval(flush, RETRY_INTERVAL);
});
