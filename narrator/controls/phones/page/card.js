// The player's own role, which is in the page only while it is being looked at.
import { openDialog } from "/attention.js";
import { $, fill, make } from "/dom.js";
import { table } from "/table.js";

const A_TAP = 300; // a longer press shows the role only until it is let go
let pressedAt = 0, seenAt = "", onSeen = null;

// A question that asks for a look at the card is not answered until there has been one.
const question = () => `${table.frame.run} ${table.frame.own.prompt}`;
export const mustLook = () => table.frame.own.look_first && seenAt !== question();
export const whenSeen = (then) => { onSeen = then; };

function look() {
  drawCard();
  seenAt = question();
  onSeen();
}

export function openCard() {
  hideCard();
  look();
  openDialog("card");
}

export function drawCard() {
  const { card, results } = table.frame.own;
  fill("card-lines", [...card, ...results], (text) => make("p", {}, text));
}

export function hideCard() {
  $("card").close();
  $("card").classList.remove("held");
  $("card-lines").replaceChildren();
}

export const isHeld = () => $("card").classList.contains("held");

$("hold").onpointerdown = (event) => {
  if ($("card").open) return;
  pressedAt = event.timeStamp;
  look();
  $("card").classList.add("held");
  $("card").open = true; // unlike show(), this leaves the focus where it is
};
for (const name of ["pointerup", "pointercancel", "pointerleave", "blur"]) $("hold").addEventListener(name, () => isHeld() && hideCard());
$("hold").oncontextmenu = (event) => event.preventDefault();
$("hold").onclick = (event) => {
  if (pressedAt && event.detail && event.timeStamp - pressedAt > A_TAP) return;
  openCard();
};
$("hide").onclick = $("card").oncancel = hideCard;
document.addEventListener("visibilitychange", hideCard);
