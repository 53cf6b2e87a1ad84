// Asks the browser for a push subscription, and sends it with the form.

const form = document.getElementById("push");
const button = document.getElementById("push-on");

function explain(trouble) {
  for (const notice of form.querySelectorAll("[role=alert]")) notice.hidden = notice.id !== trouble;
}

async function activeRegistration() {
  const worker = new URL(form.dataset.worker, location.href);
  const scope = new URL(`${form.dataset.listener}/`, worker).href;
  const registration = await navigator.serviceWorker.register(worker.href, { scope });
  if (registration.active) return registration;
  const starting = registration.installing ?? registration.waiting;
  return new Promise((resolve, reject) => {
    starting.addEventListener("statechange", () => {
      if (starting.state === "activated") resolve(registration);
      if (starting.state === "redundant") reject(new Error("The worker did not start."));
    });
  });
}

async function subscribe() {
  const { pushManager } = await activeRegistration();
  // A new endpoint each time, so that nothing meant for this phone's last user can arrive.
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: form.dataset.key });
  const { endpoint, keys } = subscription.toJSON();
  form.elements.endpoint.value = endpoint;
  form.elements.public_key.value = keys.p256dh;
  form.elements.auth_secret.value = keys.auth;
  form.submit();
}

button.addEventListener("click", async () => {
  if (!(navigator.serviceWorker && window.PushManager && window.Notification)) return explain("push-unsupported");
  if ((await window.Notification.requestPermission()) !== "granted") return explain("push-blocked");
  button.disabled = true;
  await subscribe().catch(() => explain("push-failed"));
  button.disabled = false;
});
