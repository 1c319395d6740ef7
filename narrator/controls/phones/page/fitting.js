// Fits things to a TV, where nothing can be scrolled to. Names and votes are any length, so they are measured.
import { make } from "/dom.js";

const TV = matchMedia("(min-width: 56rem) and (min-height: 32rem) and (min-aspect-ratio: 5/4)"); // as in screen.css
const STEP = .94;
const SMALL = .55, SMALLEST = .4; // the second is for a card that would otherwise cover another
const CARD = [11.5, 2.75]; // the least width and height, in ems, of one that reads well
const MOST_ROUND_A_TABLE = 10;

export const spills = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
const sizeOf = (text) => Number(text.style.getPropertyValue("--fit") || 1);

// Returns whether it could.
function shrink(text, least = SMALL) {
  if (sizeOf(text) * STEP < least) return false;
  text.style.setProperty("--fit", sizeOf(text) * STEP);
  return true;
}

export function shrinkToFit(text, box = text) {
  text.style.removeProperty("--fit");
  while (spills(box) && shrink(text));
}

// A word is broken only if it is too long even when it is small.
export function keepWordsWhole(text) {
  text.classList.remove("broken");
  shrinkToFit(text);
  text.classList.toggle("broken", spills(text));
}

// All of a card's words go in its label, where they can cover nothing.
function fitCard(card) {
  const label = card.querySelector(".label") || card.appendChild(make("span.label", {}));
  label.append(...[...card.children].filter((part) => part.matches(".name, .role, .badge, .vote")));
  const room = `${card.clientWidth} ${card.clientHeight} ${card.parentNode.style.cssText}`, parts = [...label.children];
  if (card.fittedTo === room) return;
  card.fittedTo = room;
  parts.forEach(keepWordsWhole);
  while (label.offsetTop + label.offsetHeight > card.clientHeight) {
    if (!parts.sort((one, other) => other.offsetHeight - one.offsetHeight).some((part) => shrink(part, SMALLEST))) break;
  }
}

// In rows, with as many columns as make the cards largest.
export function layInRows(list) {
  const cards = [...list.children], em = parseFloat(getComputedStyle(list.parentNode).fontSize);
  const rows = (columns) => Math.ceil(cards.length / columns);
  const scale = (columns) => Math.min(list.clientWidth / columns / CARD[0] / em, list.clientHeight / rows(columns) / CARD[1] / em, 1.5);
  const columns = [2, 3, 4, 5, 6].reduce((best, each) => scale(each) > scale(best) ? each : best);
  list.style.setProperty("--columns", columns);
  list.style.setProperty("--rows", rows(columns));
  list.style.setProperty("--scale", Math.max(scale(columns), 1).toFixed(2));
  list.classList.toggle("tight", scale(columns) < .9);
  cards.forEach(fitCard);
}

// Clockwise from the top left, in per cent of the table's box: a row along each side, and one at each end.
function places(count) {
  const row = (seats, y) => Array.from({ length: seats }, (_, seat) => [50 + (seat - (seats - 1) / 2) * (seats > 3 ? 30 : 38), y]);
  if (count < 4) return row(count, 0);
  return [...row(Math.ceil(count / 2) - 1, 0), [100, 50], ...row(Math.floor(count / 2) - 1, 100).reverse(), [0, 50]];
}

export function laySeats(list, middle) {
  const seats = [...list.children], round = TV.matches && seats.length <= MOST_ROUND_A_TABLE;
  list.parentNode.classList.toggle("round", round);
  if (round) {
    places(seats.length).forEach(([x, y], place) => {
      seats[place].style.setProperty("--x", `${x}%`);
      seats[place].style.setProperty("--y", `${y}%`);
    });
    seats.forEach(fitCard);
  } else layInRows(list);
  shrinkToFit(middle.firstElementChild, middle);
}
