// Shows a picture's choice for each step that is typed, and keeps a picture with its step.

const fold = document.getElementById("step-pictures");
const stepsBox = document.getElementById(fold.dataset.steps);
const addresses = JSON.parse(document.getElementById("picture-addresses").textContent);
const rows = [...fold.querySelectorAll(".picture-row")];
const selects = rows.map((row) => row.querySelector("select"));
const pictureByStep = new Map();
let steps = readSteps();

function readSteps() {
  return stepsBox.value.split("\n").map((line) => line.trim()).filter(Boolean);
}

function draw() {
  rows.forEach((row, index) => {
    const image = row.querySelector("img");
    const address = addresses[selects[index].value];
    row.hidden = index >= Math.max(steps.length, 1);
    row.querySelector("p.muted").textContent = steps[index] ?? "";
    image.hidden = !address;
    if (address) image.src = address;
  });
}

// A step that moves, or is cut and pasted, is known by its words. One being reworded keeps its place.
function followSteps() {
  const typed = readSteps();
  selects.slice(0, steps.length).forEach((select, index) => pictureByStep.set(steps[index], select.value));
  selects.forEach((select, index) => {
    const isReworded = typed.length === steps.length && !steps.includes(typed[index]);
    if (!isReworded) select.value = pictureByStep.get(typed[index]) ?? "";
  });
  steps = typed;
  draw();
}

stepsBox.addEventListener("input", followSteps);
fold.addEventListener("change", draw);
draw();
