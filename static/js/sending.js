// What happens around each request from a live page: it is never applied twice, and never fails in silence.

import { randomKey } from "./site.js";

const BOT_PAUSE = 900;
const CARD_PAUSE = 6000;
const SEND_LIMIT = 10000;

// Gives a test of whether this form and button are still on screen, answering the same prompt.
function watchQuestion(form, button) {
  const question = () => (button ?? form).isConnected && `${form.elements?.prompt?.value} ${button?.value}`;
  const asked = question();
  return () => question() === asked;
}

// Gives a test of whether this form is still on screen, and about the same person or move.
function watchForm(form) {
  const subject = () => form.isConnected && [...form.querySelectorAll("[type=hidden]")].map((field) => field.value).join();
  const sent = subject();
  return () => subject() === sent;
}

export function watchSending(root, view, connection) {
  const refusal = document.getElementById("refusal");
  let latest = null;
  let isReceiptCurrent = null;
  let botTimer;

  function say(sentence) {
    refusal.querySelector("span").textContent = sentence;
    refusal.hidden = !sentence;
    isReceiptCurrent = null;
  }

  function isOurs(ctx) {
    return ctx.request.method === "POST" && ctx.request.action.startsWith(root.dataset.url);
  }

  const contentOf = ({ request }) => `${request.action} ${new URLSearchParams(request.body)}`;

  // Until the screen shows what the first press did, the same press again is a slip.
  function isSlip(ctx) {
    return latest?.content === contentOf(ctx) && (latest.isInFlight || latest.revision > view.shownRevision);
  }

  // Once the screen no longer asks what an unanswered press was for, there is nothing to try again.
  function dropSettledDoubt() {
    const isInDoubt = latest && !latest.isInFlight && latest.revision === null && !latest.refusal;
    if (isInDoubt && !latest.isStillAsked()) say("");
  }

  htmx.registerExtension("live-sending", {
    // A slip is dropped here, because htmx would queue it and send it after the first.
    htmx_config_request(element, { ctx }) {
      if (!isOurs(ctx)) return true;
      ctx.request.timeout = SEND_LIMIT;
      return !isSlip(ctx);
    },
    htmx_before_request(element, { ctx }) {
      if (!isOurs(ctx) || "botStep" in element.dataset) return;
      const content = contentOf(ctx);
      // Sent again after a cut, it keeps its key: the first one may have arrived after all.
      const key = latest?.content === content && latest.revision === null ? latest.key : randomKey();
      ctx.request.headers["Idempotency-Key"] = key;
      const isStillAsked = watchQuestion(element, ctx.sourceEvent?.submitter);
      latest = ctx.attempt = { content, key, isStillAsked, isInFlight: true, revision: null };
      say("");
    },
    htmx_after_request(element, { ctx }) {
      const { headers } = ctx.response;
      // A refusal without a revision is a full disk or a lost database.
      if (ctx.attempt && headers.has("Refusal")) ctx.attempt.refusal = ctx.text;
      if (!isOurs(ctx) || !headers.has("Revision")) return;
      const revision = Number(headers.get("Revision"));
      connection.expect(revision);
      if (ctx.attempt) ctx.attempt.revision = revision;
      // A form that changes nothing on this screen says that it has arrived, and folds away.
      if (element.dataset.sent && !headers.has("Refusal")) {
        say(element.dataset.sent);
        element.reset();
        isReceiptCurrent = watchForm(element);
        element.closest("details").open = false;
      }
    },
    htmx_finally_request(element, { ctx }) {
      if (!ctx.attempt) return;
      ctx.attempt.isInFlight = false;
      const isUncertain = ctx.attempt.revision === null;
      if (isUncertain || ctx.attempt.refusal) say(ctx.attempt.refusal ?? refusal.dataset.notSent);
      if (isUncertain) connection.poll();
      dropSettledDoubt();
    },
  });

  refusal.querySelector("button").addEventListener("click", () => say(""));

  function nudgeBot() {
    const nudge = root.querySelector("form[data-bot-step][hidden]");
    if (!nudge) return;
    htmx.trigger(nudge, "nudge");
    botTimer = setTimeout(nudgeBot, 4 * BOT_PAUSE);
  }

  view.onShown(dropSettledDoubt);
  view.onShown(() => {
    if (isReceiptCurrent && !isReceiptCurrent()) say("");
  });
  view.onShown(() => {
    clearTimeout(botTimer);
    // A card takes a while to read.
    const hasCard = root.querySelector("form[data-bot-step]")?.dataset.botStep === "after-card";
    botTimer = setTimeout(nudgeBot, hasCard ? CARD_PAUSE : BOT_PAUSE);
  });
}
