// Keeps a sheet in step with its fields at once, so that Print gives what the fields say.

function field(name) {
  return document.querySelector(`[name="${name}"]`);
}

function follow() {
  for (const place of document.querySelectorAll("[data-shows]")) {
    place.textContent = field(place.dataset.shows).value.trim();
  }
  for (const part of document.querySelectorAll("[data-with]")) {
    part.hidden = !part.dataset.with.split(" ").some((name) => field(name).checked);
  }
}

document.addEventListener("input", follow);
// After Back or a reload, a browser may refill the fields without an input event.
window.addEventListener("pageshow", follow);
window.addEventListener("beforeprint", follow);
