// Previews a list without leaving the page. The server neither keeps the list nor sends it back,
// so the file and the pasted text must stay in their fields for the next answer.

const source = document.querySelector("[data-roster-source]");
const failed = source.querySelector("[data-roster-failed]");
const reason = failed.querySelector("span");
const NOT_SENT = reason.textContent;
const { file, text } = source.elements;
let latest = 0;

async function preview() {
  const request = ++latest;
  const page = await fetch(location.href, { method: "POST", body: new FormData(source) })
    .then(async (response) => new DOMParser().parseFromString(await response.text(), "text/html"))
    .catch(() => null);
  if (request !== latest) return;
  const parts = ["roster-questions", "roster-preview"].map((id) => page?.getElementById(id));
  failed.hidden = parts.every(Boolean);
  // An error page names its own cause, such as a database that is down.
  reason.textContent = page?.getElementById("advice")?.textContent ?? NOT_SENT;
  if (!failed.hidden) return;
  const [questions, result] = parts;
  questions.querySelector("noscript")?.remove();
  for (const part of parts) document.getElementById(part.id).replaceWith(part);
  (result.childElementCount ? result : questions).focus();
}

source.addEventListener("submit", (event) => {
  event.preventDefault();
  preview();
});

source.addEventListener("input", ({ target }) => {
  latest++;
  document.getElementById("roster-preview").replaceChildren();
  if (target === text) file.value = "";
  if (target === file) text.value = "";
  if (target === file || target === text) document.getElementById("roster-questions").hidden = true;
});

document.addEventListener("change", ({ target }) => {
  if (target.name !== "shorten") return;
  for (const name of document.querySelectorAll("[data-shortened]")) name.hidden = !target.checked;
});
