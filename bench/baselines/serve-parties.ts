import { randomUUID } from "node:crypto";
import { type RawData, type WebSocket, WebSocketServer } from "ws";

export const send = (socket: WebSocket, type: string, data: object): void =>
  socket.send(JSON.stringify({ type, data, t: Math.round(performance.now()) }));

/** Just enough of /ws to pair phones with a display. `onPhone` returns the handler for all that a phone sends next. */
export function serveParties(onPhone: (phone: WebSocket, display: WebSocket) => (frame: RawData) => void): void {
  const displays = new Map<string, WebSocket>();
  new WebSocketServer({ host: "127.0.0.1", port: Number(process.env.PORT) })
    .on("listening", () => console.log("The baseline is ready"))
    .on("connection", (socket) =>
      socket.once("message", (frame) => {
        const { sessionId = randomUUID() } = JSON.parse(String(frame)).data;
        const display = displays.get(sessionId);
        if (display) socket.on("message", onPhone(socket, display));
        else displays.set(sessionId, socket);
        send(socket, display ? "session:joined" : "session:created", { sessionId });
      }),
    );
}
