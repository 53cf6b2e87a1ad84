// What happens around each request from a live page: it is never applied twice, and never fails in silence.

import { randomKey } from "./site.js";

const BOT_PAUSE = 900;
const SEND_LIMIT = 10000;

export function watchSending(root, view, connection) {
  const refusal = document.getElementById("refusal");
  let inFlight = null;
  let unanswered = null;
  let botTimer;

  function say(sentence) {
    refusal.querySelector("span").textContent = sentence;
    refusal.hidden = !sentence;
  }

  function isOurs(ctx) {
    return ctx.request.method === "POST" && ctx.request.action.startsWith(root.dataset.url);
  }

  htmx.registerExtension("live-sending", {
    htmx_config_request(element, { ctx }) {
      if (isOurs(ctx)) ctx.request.timeout = SEND_LIMIT;
    },
    htmx_before_request(element, { ctx }) {
      if (!isOurs(ctx) || "botStep" in element.dataset) return true;
      const content = `${ctx.request.action} ${ctx.request.body}`;
      if (inFlight?.content === content) return false;
      // Sent again after a cut, it keeps its key: the first one may have arrived after all.
      const key = unanswered?.content === content ? unanswered.key : randomKey();
      ctx.request.headers["Idempotency-Key"] = key;
      inFlight = unanswered = ctx.attempt = { content, key };
      say("");
      return true;
    },
    htmx_after_request(element, { ctx }) {
      if (!isOurs(ctx)) return;
      const { status, headers } = ctx.response;
      if (headers.has("Revision")) {
        if (unanswered === ctx.attempt) unanswered = null;
        ctx.answered = true;
        connection.expect(Number(headers.get("Revision")));
      }
      if (status >= 400 && headers.has("Refusal") && ctx.attempt) say(ctx.text);
    },
    htmx_finally_request(element, { ctx }) {
      if (!ctx.attempt) return;
      if (inFlight === ctx.attempt) inFlight = null;
      if (ctx.answered) return;
      say(refusal.dataset.notSent);
      connection.poll();
    },
  });

  refusal.querySelector("button").addEventListener("click", () => say(""));

  function nudgeBot() {
    const nudge = root.querySelector("form[data-bot-step][hidden]");
    if (!nudge) return;
    htmx.trigger(nudge, "nudge");
    botTimer = setTimeout(nudgeBot, 4 * BOT_PAUSE);
  }

  view.onShown(() => {
    clearTimeout(botTimer);
    botTimer = setTimeout(nudgeBot, BOT_PAUSE);
  });
}
