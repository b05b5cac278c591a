// The ceiling for HTTP: Node reading JSON and answering JSON, with no rules and no storage.
import { createServer } from "node:http";

const server = createServer((request, response) => {
  let body = "";
  request.on("data", (chunk) => {
    body += chunk;
  });
  request.on("end", () => {
    response.setHeader("Content-Type", "application/json").end(JSON.stringify(JSON.parse(body)));
  });
});
server.listen(0, "127.0.0.1", () =>
  console.log(`Local: http://127.0.0.1:${Object(server.address()).port}`),
);
