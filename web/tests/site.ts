// A plain file host for the built site, under a sub-path, and a browser to visit it.

import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { type Browser, chromium } from "playwright-core";
import sirv from "sirv";

const SUB_PATH = "/games/inarow/";

export interface Site {
  address: string;
  /** The paths that have been asked for. */
  requests: string[];
  close(): void;
}

export async function serve({ port = 0, folder = "dist" } = {}): Promise<Site> {
  const files = sirv(folder, { dev: true, brotli: true, etag: true });
  const requests: string[] = [];
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(SUB_PATH)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    requests.push(request.url);
    files(request, response);
  });
  await new Promise<void>((resolve) => server.listen(port, "127.0.0.1", resolve));
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    requests,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** It draws in software. `CHROMIUM` can name the program. */
export function launch(): Promise<Browser> {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    args: ["--use-gl=angle", "--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  });
}
