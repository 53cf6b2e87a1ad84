// The service worker that shows a pushed notice. It controls no page, and imports nothing.

self.addEventListener("push", (event) => {
  const { text, page } = event.data.json();
  // The same sentence replaces itself, so notices do not pile up.
  event.waitUntil(self.registration.showNotification("Labirynt", { body: text, tag: text, data: page }));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(self.clients.openWindow(event.notification.data));
});
