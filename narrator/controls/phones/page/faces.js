// A player's portrait, which follows from their name alone, so it is the same on every screen.
import { make } from "/dom.js";

const BUST = "M10 66c0-13 8-18 17-20v-4a11.5 13 0 1 1 10 0v4c9 2 17 7 17 20z";
const HATS = [
  "M12 25q8-3 9-4l2-10q4-2 9 1 5-3 9-1l2 10q1 1 9 4-20 5-40 0z",
  "M15 25q0-3 6-3c0-17 22-17 22 0q6 0 6 3z",
  "M15 24q0-3 8-3L21 6h22l-2 15q8 0 8 3z",
  "M19 23c-7-9 8-13 14-12l1-4 2 4c12 1 17 10 8 12z",
  "M17 41c-3-36 33-36 30 0q-15 4-30 0z",
  "M20 25c-1-15 22-16 25-5l9 4q-2 3-34 1z",
  "M20 27c-2-7 2-11 7-12a6 6 0 1 1 10 0c5 1 9 5 7 12z",
  "M8 28q8-7 13-8c1-12 21-12 22 0q5 1 13 8-24-3-48 0z",
];

export function face(name) {
  let hash = 7;
  for (const letter of name) hash = Math.imul(hash ^ letter.codePointAt(0), 16777619) >>> 0;
  const shape = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag), picture = shape("svg");
  picture.setAttribute("viewBox", "0 0 64 64");
  for (const outline of [BUST, HATS[(hash >>> 9) % HATS.length], "M26 31h4v2.5h-4zM34 31h4v2.5h-4zM28 48l4 11 4-11-4 2z"]) {
    picture.appendChild(shape("path")).setAttribute("d", outline);
  }
  const disc = make("span.face", { "aria-hidden": "true" }, picture);
  disc.style.setProperty("--hue", hash % 360);
  return disc;
}
