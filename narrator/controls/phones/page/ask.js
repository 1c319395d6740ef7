// The open question. A choice is lit only once the host holds it, and until then it is marked as not sent.
import { $, announce, fill, later, longestWord, make, nameTag, say, setText } from "/dom.js";
import { face } from "/faces.js";
import { refuse, table, whenSettled } from "/table.js";

const LEAN_GAP = 80;
const RESEND = 2500;

let asked = ""; // the question that the choices were drawn for
let wanted = null; // what this phone has picked, and the host has not yet shown that it holds
let barred = null; // a choice that was tried, and is not allowed
let settling = false;
let announced = new Set();

const held = ({ chosen, leaning }) => chosen ?? leaning;
const selection = (own) => own.buttons.find(({ value }) => own.one_tap || value === (barred ?? wanted?.value ?? held(own)));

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
  if (isOver && !taken && own.chosen !== wanted.value && !wanted.arrived && barred === null) refuse(say("ask.lost"));
  if (isOver || taken || (!wanted.confirmed && held(own) === (barred === null ? wanted.value : null))) wanted = null;
}

function choice({ value, label, refusal, isSeat, ghost }) {
  const input = make("input", { type: "radio", name: "answer", value, disabled: ghost });
  if (refusal) input.setAttribute("aria-label", `${label}. ${refusal}`);
  // What a dying player's card does not allow is blurred, not removed, so a neighbour sees the same shapes.
  return make(
    `label.choice.${ghost ? "ghost" : refusal ? "barred" : ""}`, ghost ? { "aria-hidden": "true" } : {},
    input, isSeat && face(label), ghost ? make("span.blur", {}) : nameTag(label), make("span.unsent-mark", {}),
  );
}

// Returns whether it is a new question.
export function drawQuestion(frame) {
  const { own, night, seats, run, taps } = frame, key = own.buttons.length ? `${run} ${own.prompt}` : "";
  const fresh = key !== asked, message = own.message.join(" ");
  asked = key;
  settle(frame);
  $("ask").hidden = $("confirm").hidden = !key;
  $("answers").hidden = own.one_tap;
  $("choices").classList.toggle("crowded", own.buttons.length > 10);
  $("choices").style.setProperty("--longest", Math.max(...own.buttons.map(({ label }) => longestWord(label)), 1));
  $("stir").style.transform = `rotate(${(taps % 4) * 90}deg)`;
  setText("ask-heading", say(night ? "ask.night" : "ask.day"));
  setText("question", own.question);
  if (fresh || $("message").textContent !== message) {
    setText("message", message);
    $("words").scrollTop = fresh ? 0 : $("words").scrollHeight; // a teammate's pick comes last
  }
  fill("choices", own.one_tap ? [] : own.buttons.map((each) => ({
    ...each, isSeat: seats.some((tag) => tag.seat === each.value && tag.name === each.label), ghost: !own.alive && each.refusal !== "",
  })), choice);
  if (fresh) {
    barred = null;
    settling = true;
    whenSettled("question", () => { settling = false; drawSelection(); });
    announced = new Set();
    $("spoken").querySelectorAll(".secret").forEach((line) => line.remove());
  }
  if (own.chosen !== null && $("answers").contains(document.activeElement)) $("confirm").focus();
  $("answers").disabled = own.chosen !== null;
  drawSelection();
  const secret = night || !own.alive;
  if (!secret || $("speak-secrets").checked) announceNews([own.question, ...own.message], secret);
  return fresh;
}

export function forgetQuestion() {
  [asked, wanted] = ["", null];
  $("confirm").hidden = true;
  for (const id of ["question", "message", "choices", "spoken"]) setText(id, "");
}

function announceNews(lines, secret) {
  const news = lines.filter((line) => line && !announced.has(line));
  announced = new Set(lines);
  if (news.length) announce(news.join(" "), secret);
}

function mayConfirm(own) {
  const button = selection(own);
  return Boolean(button) && !button.refusal && own.chosen === null && !settling && !wanted?.confirmed;
}

function drawSelection() {
  if (!table.frame) return;
  const { own, night } = table.frame, button = selection(own), isHidden = night && own.chosen !== null;
  for (const input of $("choices").querySelectorAll("input")) {
    const value = Number(input.value), label = input.parentNode, unsent = barred === null && value === wanted?.value;
    input.checked = !isHidden && value === button?.value;
    label.classList.toggle("picked", !isHidden && value === held(own));
    label.classList.toggle("unsent", unsent && value !== held(own));
    label.lastChild.textContent = label.classList.contains("unsent") ? say("ask.unsent") : "";
  }
  let text = button?.refusal || (night ? say("ask.confirm") : say("ask.confirm-choice", { name: button?.label }));
  if (own.chosen !== null) text = say("ask.done");
  else if (wanted?.confirmed) text = say("ask.unsent");
  else if (own.one_tap) text = button.label;
  else if (!button) text = say("ask.select");
  setText("confirm", text);
  $("confirm").setAttribute("aria-disabled", String(!mayConfirm(own)));
}

function want(value, confirmed) {
  const { run, own } = table.frame;
  // If time runs out on a poll, the selection that the host holds stands, so nothing is lost with the confirming.
  wanted = { run, prompt: own.prompt, value, confirmed, arrived: own.progress[1] > 0 && value === held(own) };
  drawSelection();
}

$("choices").onchange = (event) => {
  const value = Number(event.target.value);
  barred = table.frame.own.buttons.find((button) => button.value === value).refusal ? value : null;
  want(value, false);
  later("resend", LEAN_GAP, resend);
};

$("ask").onsubmit = (event) => {
  event.preventDefault();
  if (!mayConfirm(table.frame.own)) return;
  want(selection(table.frame.own).value, true);
  resend();
};
