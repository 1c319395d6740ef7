// Where the player's attention is: the dialog in front, the focus, and what a screen reader is told.
import { $, last, later, make } from "/dom.js";

const AFTER_FOCUS = 150; // a move of the focus cuts a screen reader short, and the dialog in front may be about to close
const HEARD = 8000;

let opened = [], opener = null, focused = null, unsaid = [];

const isShown = (element) => Boolean(element) && element.getClientRects().length > 0;
export const dialogInFront = () => last(opened.filter((dialog) => dialog.open));

export function openDialog(id) {
  if (!dialogInFront() && !document.activeElement.closest("dialog")) opener = document.activeElement;
  if (!$(id).open) {
    opened = [...opened.filter((dialog) => dialog !== $(id)), $(id)];
    $(id).showModal();
  }
  $(`${id}-heading`).focus({ preventScroll: true });
}

// When what had the focus has gone, a screen reader would start again from the top of the page.
export function keepFocus() {
  if (!focused || isShown(focused)) return;
  const dialog = dialogInFront(), back = focused.closest("dialog") && opener !== document.body ? opener : null;
  const heirs = dialog ? [dialog.querySelector("h2")] : [back, $("pad-heading"), $("ask-heading"), $("title")];
  heirs.find(isShown).focus({ preventScroll: true });
}

export function announce(text, secret = false) {
  unsaid.push(make(secret ? "p.secret" : "p", {}, text));
  if (unsaid.length === 1) later("announce", AFTER_FOCUS, sayAll);
}

// A dialog takes all that is behind it from a screen reader, so each has a live region of its own.
function sayAll() {
  const dialog = dialogInFront(), lines = unsaid.splice(0);
  (dialog ? dialog.querySelector(".spoken") : $("spoken")).append(...lines);
  setTimeout(() => lines.forEach((line) => line.remove()), HEARD);
}

export function forgetSecrets() {
  unsaid = unsaid.filter((line) => !line.matches(".secret"));
  document.querySelectorAll(".spoken .secret").forEach((line) => line.remove());
}

addEventListener("focusin", ({ target }) => { focused = target; });
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.append(make("div.spoken.unseen", { "aria-live": "polite" }));
  dialog.addEventListener("close", () => {
    if (!dialog.open) opened = opened.filter((each) => each !== dialog);
    keepFocus();
  });
}
