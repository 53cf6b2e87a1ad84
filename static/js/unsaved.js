// Sending one form reloads the page, which would empty the page's other forms without a word.

const { question } = document.querySelector("#unsaved").dataset;
const RELOADING = 'form[method="post"]:not([hx-post], [data-preview-only])';
// Every browser knows this name, and Chrome before 110 knows no other.
const AUTOFILLED = ":-webkit-autofill";
const TYPED = ["text", "textarea", "email", "number", "url"];

function holdsTyping(form) {
  return [...form.elements].some((field) => {
    const isChanged = TYPED.includes(field.type) && field.value !== field.defaultValue;
    return isChanged && field.value.trim() && !field.matches(AUTOFILLED);
  });
}

document.addEventListener("submit", (event) => {
  if (event.defaultPrevented || !event.target.matches(RELOADING)) return;
  const others = [...document.querySelectorAll(RELOADING)].filter((form) => form !== event.target);
  if (others.some(holdsTyping) && !confirm(question)) event.preventDefault();
});

document.addEventListener("click", (event) => {
  if (!event.target.closest("a[data-reloads]")) return;
  const forms = [...document.querySelectorAll(RELOADING)];
  if (forms.some(holdsTyping) && !confirm(question)) event.preventDefault();
});
