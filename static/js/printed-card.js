// Makes the type on each face of a printed card smaller, until the face holds all its words.

const LARGEST = 12;
const SMALLEST = 4;
const STEP = 0.25;

const overruns = (face) => face.scrollHeight > face.clientHeight;

// All faces shrink together, so that a kit of a hundred cards is laid out a few times and not hundreds.
function fit() {
  let faces = [...document.querySelectorAll(".card-face > div")];
  for (let points = LARGEST; faces.length && points >= SMALLEST; points -= STEP) {
    for (const face of faces) face.style.fontSize = `${points}pt`;
    faces = faces.filter(overruns);
  }
}

addEventListener("load", () => document.fonts.ready.then(fit));
addEventListener("beforeprint", fit);
