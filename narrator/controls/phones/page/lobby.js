// Changing a seat between games: one's own, or as the host anyone's.
import { openDialog } from "/attention.js";
import { $, button, fill, make, say, setText } from "/dom.js";
import { canSend, order, sendOrSaySo, table } from "/table.js";

let editing = 0, renamedTo = null, shownSeat = 0; // the person, their new name once it is sent, and the seat first shown

const tagOf = (person) => table.frame.seats.find((tag) => tag.person === person);

export function changeButton({ name, person }) {
  return button(say("lobby.change"), () => edit(person), { className: "small", "aria-label": say("lobby.change-player", { name }), "data-focus": person });
}

function edit(person) {
  const { own, seats, scene } = table.frame, { seat, name } = tagOf(person), isOwn = seat === own.seat, hasPhone = !scene.phoneless.includes(seat);
  [editing, renamedTo, shownSeat] = [person, null, seat];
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
  if ($("player").open && (frame.joining !== "open" || !tagOf(editing) || renamedTo === tagOf(editing).name)) $("player").close();
}

$("player-form").onsubmit = (event) => {
  event.preventDefault();
  const name = $("player-name").value, seat = Number($("player-seat").value);
  // A seat that was not picked is not sent: someone may have taken it since. A name that is refused moves nobody.
  const chair = seat === shownSeat ? null : seat;
  if (!canSend(name) || !sendOrSaySo({ type: "order", verb: "rename", subject: String(editing), value: name, chair })) return;
  renamedTo = name.trim().replace(/\s+/g, " ").normalize();
  followEdit(table.frame);
};
$("player-seat").onchange = () => { shownSeat = 0; };
