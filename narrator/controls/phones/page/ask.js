// The open question. A choice is lit only once the host holds it, and until then it is marked as not sent.
import { announce, forgetSecrets } from "/attention.js";
import { mustLook, openCard, whenSeen } from "/card.js";
import { $, fill, later, longestWord, make, nameTag, say, setText } from "/dom.js";
import { face } from "/faces.js";
import { REPLACED, SETTLING, refuse, table } from "/table.js";

const LEAN_GAP = 80;
const RESEND = 2500;
export const SHORT = matchMedia("(max-height: 34rem)"); // zoomed in or on its side, as in phone.css

let asked = ""; // the question that the choices were drawn for
let wanted = null; // what this phone has picked, and the host has not yet shown that it holds
let settling = false;
let announced = new Set();

const held = ({ chosen, leaning }) => chosen === null ? leaning : chosen;
const selection = (own) => own.buttons.find(({ value }) => own.one_tap || value === (wanted ? wanted.value : held(own)));
const isConfirmed = () => Boolean(wanted) && wanted.confirmed;
const isSecret = ({ night, own }) => night || !own.alive;

// It quotes its question, so sending it again can never answer another.
export function resend() {
  if (!wanted) return;
  const { run, prompt, value, confirmed } = wanted;
  table.send({ type: "tap", run, prompt, value, action: confirmed ? "" : "lean" });
  later("resend", RESEND, resend);
}

function settle({ own, run }) {
  if (!wanted) return;
  const taken = wanted.run === run && own.taken[0] === wanted.prompt && own.taken[1] === wanted.value;
  const isOver = wanted.run !== run || wanted.prompt !== own.prompt || own.chosen !== null;
  if (isOver && !taken && own.chosen !== wanted.value && !wanted.arrived) refuse(say("ask.lost"));
  if (isOver || taken || (!wanted.confirmed && held(own) === wanted.value)) wanted = null;
}

// One that is not allowed looks and lights like the rest. Only the private words say so.
function choice({ value, label, refusal, portrait }) {
  const input = make("input", { type: "radio", name: "answer", value });
  if (refusal) input.setAttribute("aria-label", say("ask.barred", { label, reason: refusal }));
  return make("label.choice", {}, input, portrait && face(label), nameTag(label), make("span.unsent-mark", {}));
}

// Each is wide enough for the longest word, as far as a phone allows.
function sizeChoices(buttons) {
  const crowded = buttons.length > 10, letters = Math.max(...buttons.map(({ label }) => longestWord(label)), 1);
  const width = crowded ? Math.max(letters * .62 + 3.4, 7.3) : Math.max(letters * .62 + 4.2, 8.4);
  $("choices").classList.toggle("crowded", crowded);
  $("choices").style.setProperty("--least", `${Math.min(width, 17)}em`);
}

// Returns whether it is a new question.
export function drawQuestion(frame) {
  const { own, night, run, taps } = frame, key = own.buttons.length ? `${run} ${own.prompt}` : "";
  const fresh = key !== asked, message = own.message.join(" "), secret = isSecret(frame);
  const { refusal = "" } = own.buttons.find(({ value }) => value === held(own)) || {};
  asked = key;
  settle(frame);
  $("ask").hidden = $("confirm").hidden = !key;
  $("answers").hidden = own.one_tap;
  sizeChoices(own.buttons);
  $("stir").style.transform = `rotate(${(taps % 4) * 90}deg)`;
  setText("ask-heading", say(night ? "ask.night" : "ask.day"));
  setText("question", own.question);
  $("words").classList.toggle("veiled", secret);
  if (fresh || $("message").textContent !== message || $("barred").textContent !== refusal) {
    setText("message", message);
    setText("barred", refusal);
    $("words").scrollTop = fresh || refusal ? 0 : $("words").scrollHeight; // a teammate's pick comes last
  }
  fill("choices", own.one_tap ? [] : own.buttons, choice);
  if (fresh) {
    settling = true;
    later("question", own.one_tap ? REPLACED : SETTLING, () => { settling = false; drawSelection(); });
    announced = new Set();
    forgetSecrets();
  }
  if (own.chosen !== null && $("answers").contains(document.activeElement)) $("confirm").focus();
  $("answers").disabled = own.chosen !== null;
  drawSelection();
  if (!secret || $("speak-secrets").checked) announceNews([refusal, own.question, ...own.message], secret);
  return fresh;
}

export function forgetQuestion() {
  [asked, wanted] = ["", null];
  $("confirm").hidden = true;
  for (const id of ["barred", "question", "message", "choices"]) setText(id, "");
  forgetSecrets();
}

function announceNews(lines, secret) {
  const news = lines.filter((line) => line && !announced.has(line));
  announced = new Set(lines);
  if (news.length) announce(news.join(" "), secret);
}

const looksReady = (own) => Boolean(selection(own)) && own.chosen === null && !settling && !isConfirmed();
const mayConfirm = (own) => looksReady(own) && !selection(own).refusal;

function drawSelection() {
  if (!table.frame) return;
  const { own } = table.frame, button = selection(own), secret = isSecret(table.frame), isHidden = secret && own.chosen !== null;
  for (const input of $("choices").querySelectorAll("input")) {
    const value = Number(input.value), label = input.parentNode, unsent = Boolean(wanted) && value === wanted.value;
    input.setAttribute("aria-disabled", String(settling));
    input.checked = !isHidden && Boolean(button) && value === button.value;
    label.classList.toggle("picked", !isHidden && value === held(own));
    label.classList.toggle("unsent", unsent && value !== held(own));
    label.lastChild.textContent = label.classList.contains("unsent") ? say("ask.unsent") : "";
  }
  let text = secret ? say("ask.confirm") : say("ask.confirm-choice", { name: button && button.label });
  if (own.chosen !== null) text = say("ask.done");
  else if (isConfirmed()) text = say("ask.unsent");
  else if (mustLook()) text = say("ask.show-role");
  else if (own.one_tap) text = button.label;
  else if (!button) text = say("ask.select");
  setText("confirm", text);
  $("confirm").setAttribute("aria-disabled", String(!mayConfirm(own)));
  $("confirm").classList.toggle("ready", looksReady(own));
}

function want(value, confirmed) {
  const { run, own } = table.frame;
  // If time runs out on a poll, the selection that the host holds stands, so nothing is lost with the confirming.
  wanted = { run, prompt: own.prompt, value, confirmed, arrived: own.progress[1] > 0 && value === held(own) };
  drawSelection();
}

// On a short screen the foot of the page is out of sight, so Confirm goes under the choices.
const placeConfirm = () => SHORT.matches ? $("ask").append($("confirm")) : $("start").before($("confirm"));
SHORT.addListener(placeConfirm);
placeConfirm();

$("choices").onchange = (event) => {
  if (settling) return drawSelection();
  want(Number(event.target.value), false);
  later("resend", LEAN_GAP, resend);
};

$("ask").onsubmit = (event) => {
  event.preventDefault();
  if (!mayConfirm(table.frame.own)) return;
  if (mustLook()) return openCard();
  want(selection(table.frame.own).value, true);
  resend();
};
whenSeen(drawSelection);
