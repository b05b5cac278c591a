// The ceiling: socket.io passing shots along, with no rules and no storage.
import { createServer } from "node:http";
import { Server } from "socket.io";

const server = createServer();
new Server(server, { transports: ["websocket"] }).on("connection", (socket) => {
  socket.on("join", async ({ room }, answer) => answer((await socket.join(room)) ?? {}));
  socket.on("shot", ({ room, cell }, answer) => {
    socket.to(room).emit("shot", { cell });
    answer({});
  });
});
server.listen(0, "127.0.0.1", () =>
  console.log(`Local: http://127.0.0.1:${Object(server.address()).port}`),
);
