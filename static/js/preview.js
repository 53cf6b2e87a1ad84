// Puts typed words on the sheet at once, so that Print never leaves them out.

document.addEventListener("input", ({ target }) => {
  const place = document.querySelector(`[data-shows="${target.name}"]`);
  if (place) place.textContent = target.value.trim() || (place.dataset.otherwise ?? "");
});
