// Changing a seat between games: one's own, or as the host anyone's.
import { openDialog } from "/attention.js";
import { $, button, fill, make, say, setText } from "/dom.js";
import { canSend, order, table } from "/table.js";

let editing = ""; // the player's name, as the host has it
let renamedTo = null;

const tagOf = (name) => table.frame.seats.find((tag) => tag.name === name);

export function changeButton(name) {
  return button(say("lobby.change"), () => edit(name), { className: "small", "aria-label": say("lobby.change-player", { name }), "data-focus": name });
}

function edit(name) {
  const { own, seats, scene } = table.frame, { seat } = tagOf(name), isOwn = seat === own.seat, hasPhone = !scene.phoneless.includes(seat);
  [editing, renamedTo] = [name, null];
  setText("player-heading", name);
  $("player-name").value = name;
  fill("player-seat", seats, (tag) => make("option", { value: tag.seat }, `${tag.seat} · ${tag.name}`));
  $("player-seat").value = seat;
  const actions = [!isOwn && hasPhone && ["hand-over", "hand-over"], hasPhone && ["release", "release"], ["remove", isOwn ? "leave" : "remove"]];
  fill("player-actions", actions.filter(Boolean), ([verb, label]) => button(say(`lobby.${label}`), () => order(verb, editing) && $("player").close()));
  openDialog("player");
}

// It stays open until a new name has been taken, so that a refusal is seen beside it.
export function followEdit(frame) {
  if ($("player").open && (frame.joining !== "open" || !tagOf(editing) || renamedTo === editing)) $("player").close();
}

$("player-form").onsubmit = (event) => {
  event.preventDefault();
  const name = $("player-name").value, seat = Number($("player-seat").value);
  if (!canSend(name) || (seat !== tagOf(editing).seat && !order("move", editing, seat))) return;
  renamedTo = name.trim();
  if (renamedTo === editing) $("player").close();
  else order("rename", editing, name);
};
