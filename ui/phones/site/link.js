// The line to the console. It mends itself, and the console sends everything afresh each time that it opens.

/** @import { Frame } from "frames" */

const REVOKED = 4001;
const SILENCE_MS = 9000;

/** @type {(on: {opened(): void, heard(frame: Frame): void, status(text: string, final?: boolean): void}) => (message: object) => boolean} */
export function connect({ opened, heard, status }) {
  /** @type {WebSocket} */
  let socket = null;
  let lastHeard = 0;
  let revoked = false;

  function refuse() {
    revoked = true;
    status("This code is no longer in use. Ask the umpire for a new one.", true);
  }

  function open() {
    if (socket) Object.assign(socket, { onclose: null, onmessage: null }).close();
    lastHeard = Date.now();
    socket = new WebSocket(`ws://${location.host}${location.pathname.replace(/[^/]*$/, "")}live`);
    socket.onopen = () => {
      status("");
      opened();
    };
    socket.onmessage = (event) => {
      lastHeard = Date.now();
      heard(JSON.parse(event.data));
    };
    socket.onclose = ({ code }) => {
      if (code === REVOKED) return refuse();
      status("No link to the console. Trying again…");
      fetch("phone.css").then((response) => response.status === 404 && refuse(), () => {});
      return setTimeout(check, 700);
    };
  }

  /** @type {(message: object) => boolean} */
  function send(message) {
    const isOpen = socket.readyState === WebSocket.OPEN;
    if (isOpen) socket.send(JSON.stringify(message));
    return isOpen;
  }

  // A phone that has slept can hold a socket that looks open and is dead.
  function check() {
    if (revoked) return;
    if (socket.readyState > WebSocket.OPEN || Date.now() - lastHeard > SILENCE_MS) open();
    else send({ type: "ping" });
  }

  open();
  setInterval(check, 3000);
  addEventListener("online", check);
  document.addEventListener("visibilitychange", check);
  return send;
}
