// What this phone knows of the table, and its way of speaking to it.
import { announce, dialogInFront, openDialog } from "/attention.js";
import { $, fill, later, make, say, setText } from "/dom.js";

// A tap this soon after something appears was meant for what was there before. Where one tap acts, with nothing
// to confirm, the wait is long enough for a player whose thumb was already on its way to notice.
export const SETTLING = 600, REPLACED = 1500;
const LONGEST_NAME = 160; // far past the host's limit, and short enough to be sent

export const table = { frame: null, book: null, desk: null, send: () => false };

// A refusal goes where the player is looking.
export function refuse(reason) {
  const dialog = dialogInFront(), alert = (dialog && dialog.querySelector("[role=alert]")) || $("refused");
  if (dialog && !dialog.contains(alert)) announce(reason);
  alert.replaceChildren(make("span", {}, reason));
  later("refusal", 12000, () => document.querySelectorAll("[role=alert]").forEach((each) => each.replaceChildren()));
}

export function sendOrSaySo(message) {
  document.querySelectorAll("[role=alert]").forEach((each) => each.replaceChildren());
  return table.send(message) || Boolean(refuse(say("line.not-sent")));
}

export const order = (verb, subject = "", value = "") => sendOrSaySo({ type: "order", verb, subject: String(subject), value: String(value) });
export const canSend = (name) => name.length <= LONGEST_NAME || Boolean(refuse(say("join.too-long")));

// For buttons that act at one tap. One that appears or moves while they are in view is deaf for a moment.
export function fillButtons(id, items, draw) {
  const list = $(id), inView = list.parentNode.offsetHeight > 0;
  const place = (each) => `${each.offsetLeft} ${Math.round(each.getBoundingClientRect().top)}`;
  const before = new Map([...list.children].map((each) => [each, place(each)]));
  fill(id, items, draw);
  if (inView) [...list.children].filter((each) => before.get(each) !== place(each)).forEach(deafen);
}

function deafen(button) {
  button.classList.add("early");
  button.setAttribute("aria-disabled", "true");
  clearTimeout(button.waking);
  button.waking = setTimeout(() => {
    button.classList.remove("early");
    button.removeAttribute("aria-disabled");
  }, REPLACED);
}
addEventListener("click", (event) => event.target.closest(".early") && event.stopPropagation(), true);

export function askIfSure(question, consequence, then) {
  setText("sure-heading", question);
  setText("sure-hint", consequence);
  $("sure-yes").setAttribute("aria-disabled", "true");
  later("sure", SETTLING, () => $("sure-yes").removeAttribute("aria-disabled"));
  $("sure-yes").onclick = () => {
    if (!$("sure-yes").hasAttribute("aria-disabled") && then()) $("sure").close();
  };
  openDialog("sure");
}
