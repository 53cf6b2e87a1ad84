// Tells a host on Today that something new needs her. It moves no card, since one tap on a card sends.

const INTERVAL = 8000;
const button = document.getElementById("arrived");
const shown = new Set(button.dataset.shown.split(" "));
const title = document.title;

async function check() {
  try {
    // A session that has ended is sent to the sign-in page, which is not an answer.
    const response = await fetch(button.dataset.url, { redirect: "manual" });
    if (response.ok) {
      const { waiting } = await response.json();
      button.hidden = waiting.every((id) => shown.has(String(id)));
      document.title = button.hidden ? title : `● ${title}`;
    }
  } catch {
    // With no connection, the next try asks again.
  }
  setTimeout(check, INTERVAL);
}

setTimeout(check, INTERVAL);
