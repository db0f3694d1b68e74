// The desktop program: its server, and its real window on a display of its own.

import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { DOUBLE_CLICK_MS, type Place, Screen, type Square } from "./player";

/** `web/test` builds it. */
export const PROGRAM = join(process.env.CARGO_TARGET_DIR ?? "../target", "debug", "inarow");

async function firstLine(input: Readable): Promise<string> {
  const [line] = await once(createInterface({ input }), "line", {
    signal: AbortSignal.timeout(60_000),
  });
  return line;
}

async function kill(child: ChildProcess | undefined): Promise<void> {
  if (child?.kill("SIGKILL")) await once(child, "exit");
}

export class Server {
  address = "";
  private readonly data = mkdtempSync(join(tmpdir(), "inarow-"));
  private child: ChildProcess | undefined;

  /** After the first time, it comes back on the same port. */
  async start(): Promise<this> {
    const port = this.address ? new URL(this.address).port : "0";
    const options = ["--listen", port, "--data", this.data, "--web", "dist"];
    const child = spawn(PROGRAM, ["serve", ...options], { stdio: ["ignore", "pipe", "ignore"] });
    this.child = child;
    this.address = (await firstLine(child.stdout)).replace("Serving at ", "");
    return this;
  }

  kill(): Promise<void> {
    return kill(this.child);
  }

  async close(): Promise<void> {
    await this.kill();
    rmSync(this.data, { recursive: true });
  }
}

/** With no window manager it sits at the display's top left. */
export class Window extends Screen {
  readonly home = mkdtempSync(join(tmpdir(), "inarow-"));
  private readonly children: ChildProcess[] = [];
  private env: NodeJS.ProcessEnv = {};

  async open(...words: string[]): Promise<this> {
    const options = ["-displayfd", "1", "-noreset", "-screen", "0", "1200x780x24"];
    const display = spawn("Xvfb", options, { stdio: ["ignore", "pipe", "ignore"] });
    this.children.push(display);
    this.env = {
      PATH: process.env.PATH,
      DISPLAY: `:${await firstLine(display.stdout)}`,
      DBUS_SESSION_BUS_ADDRESS: "disabled:",
      HOME: this.home,
      INAROW_HOME: this.home,
      XDG_RUNTIME_DIR: this.home,
      RUST_LOG: "probe=debug,pulseaudio=off",
      WINIT_X11_SCALE_FACTOR: "1",
    };
    // From the top folder, where it finds web/dist.
    const game = spawn(PROGRAM, words, { cwd: "..", env: this.env });
    this.children.unshift(game);
    createInterface({ input: game.stderr }).on("line", (line) => {
      if (/ERROR|panicked/.test(line)) this.errors.push(line);
      this.readLog(line);
    });
    await this.until("first frame", () => this.frames > 0);
    this.run("xdotool", "search --sync --onlyvisible --name ^inarow$ windowfocus --sync");
    return this;
  }

  /** `words` are split at spaces. */
  run(program: string, words: string): string {
    return execFileSync(program, words.split(" "), { env: this.env, stdio: "pipe" }).toString();
  }

  async click(...names: string[]): Promise<void> {
    for (const name of names) {
      await this.until(`control ${name}`, () => name in this.frame.controls);
      // This also lets a new screen settle.
      await sleep(DOUBLE_CLICK_MS);
      const [left, top, right, bottom] = this.frame.controls[name] ?? [0, 0, 0, 0];
      this.clickAt([(left + right) / 2, (top + bottom) / 2]);
    }
  }

  async play(square: Square): Promise<void> {
    const before = this.marks;
    this.clickAt(this.middleOf(square));
    await this.until("move", () => this.marks > before);
  }

  private clickAt([x, y]: Place): void {
    this.run("xdotool", `mousemove ${Math.round(x)} ${Math.round(y)} click 1`);
  }

  /** Returns the file's name. */
  async screenshot(name: string): Promise<string> {
    for (let seen = -1, count = 0; seen !== this.frames && count < 8; count++) {
      seen = this.frames;
      await sleep(400);
    }
    this.run("import", `-silent -window root screenshots/${name}.png`);
    return `screenshots/${name}.png`;
  }

  async close(): Promise<void> {
    for (const child of this.children) await kill(child);
    rmSync(this.home, { recursive: true });
  }
}
