import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

// The playground's saved workbook belongs to its address, so the port should stay the same.
export const DEFAULT_PORT = 4680;

export function serveSite(folder: string, port: number): Promise<{ server: Server; url: string }> {
  const server = createServer(sirv(folder, { dev: true }));
  return new Promise((resolve, reject) => {
    server.once("error", reject);
    server.listen(port, "127.0.0.1", () =>
      resolve({ server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/playground/` }),
    );
  });
}
