// Works the page by mouse or by touch. It finds controls by name, in the log of `?probe`.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { BrowserContext, BrowserContextOptions, Page } from "playwright-core";

/** Only a hang lasts this long. */
const PATIENCE_MS = 90_000;
/** Longer than a double click, whose second half the game drops on a new screen. */
export const DOUBLE_CLICK_MS = 550;
const FINGER = 44;

export const DEVICES = {
  desktop: { viewport: { width: 1200, height: 780 } },
  phone: {
    viewport: { width: 360, height: 640 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
  },
} satisfies Record<string, BrowserContextOptions>;

type Edges = [left: number, top: number, right: number, bottom: number];
export type Place = [x: number, y: number];
export type Square = [row: number, col: number];

/** `Snapshot` in src/app/screens/probe.rs. */
export interface Frame {
  controls: Record<string, Edges>;
  texts: string[];
  grid: Edges;
  board: string;
  is_animating: boolean;
}

/** What a page or a desktop window shows, as its log tells it. */
export class Screen {
  frame: Frame = { controls: {}, texts: [], grid: [0, 0, 0, 0], board: "", is_animating: false };
  frames = 0;
  readonly errors: string[] = [];

  protected readLog(line: string): void {
    const json = /\{"controls".*\}/s.exec(line);
    if (json) {
      this.frame = JSON.parse(json[0]);
      this.frames++;
    }
  }

  async until(what: string, isDone: () => boolean): Promise<void> {
    for (const end = Date.now() + PATIENCE_MS; !isDone(); await sleep(30)) {
      assert.deepEqual(this.errors, []);
      assert(Date.now() < end, `no ${what} in ${JSON.stringify(this.frame.texts)}`);
    }
  }

  reads(part: string): boolean {
    return this.frame.texts.some((text) => text.includes(part));
  }

  waitToRead(part: string): Promise<void> {
    return this.until(part, () => this.reads(part));
  }

  get rows(): string[] {
    return this.frame.board.trim().split("\n");
  }

  get marks(): number {
    return this.frame.board.replace(/[^XO]/g, "").length;
  }

  get squareSide(): number {
    return (this.frame.grid[3] - this.frame.grid[1]) / this.rows.length;
  }

  middleOf([row, col]: Square): Place {
    const [left, top] = this.frame.grid;
    return [left + (col + 0.5) * this.squareSide, top + (row + 0.5) * this.squareSide];
  }
}

export class Player extends Screen {
  private lastClick: { place: Place; time: number } = { place: [0, 0], time: 0 };

  private constructor(
    readonly page: Page,
    private readonly usesTouch: boolean,
  ) {
    super();
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => this.readLog(message.text()));
  }

  /** In a new tab. `link` is the site's address, or one that was shared. */
  static async visit(context: BrowserContext, link: string): Promise<Player> {
    const page = await context.newPage();
    const player = new Player(page, await page.evaluate(() => navigator.maxTouchPoints > 0));
    await page.goto(link.replace(/(#.*)?$/, "?probe$1"));
    await player.started();
    return player;
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.started();
  }

  private async started(): Promise<void> {
    await this.page.locator("#cover").waitFor({ state: "hidden", timeout: PATIENCE_MS });
    await this.settle();
  }

  /** Waits until the page has stopped drawing, or has drawn enough to show any change. */
  async settle(): Promise<void> {
    for (let count = 0, seen = -1; count < 8 && seen !== this.frames; count++) {
      seen = this.frames;
      await this.page.evaluate(
        "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))",
      );
    }
  }

  async clickAt(place: Place): Promise<void> {
    await (this.usesTouch ? this.page.touchscreen.tap(...place) : this.page.mouse.click(...place));
    this.lastClick = { place, time: Date.now() };
    await this.settle();
  }

  /** Scrolls to each control if it has to. */
  async click(...names: string[]): Promise<void> {
    for (const name of names) {
      const [left, top, right, bottom] = await this.find(name);
      if (this.usesTouch) assert(Math.min(right - left, bottom - top) >= FINGER - 0.5, name);
      const place: Place = [(left + right) / 2, (top + bottom) / 2];
      const [x, y] = this.lastClick.place;
      if (Math.hypot(place[0] - x, place[1] - y) < 10) await sleep(DOUBLE_CLICK_MS);
      await this.clickAt(place);
    }
  }

  private async find(name: string): Promise<Edges> {
    await this.settle();
    const { width, height } = this.page.viewportSize() ?? DEVICES.phone.viewport;
    const isInDialog = "Close this" in this.frame.controls;
    const from: Place = isInDialog ? [width / 2, height / 2] : [width - 70, height - 110];
    for (const step of this.usesTouch ? [...Array(14).fill(-80), ...Array(14).fill(80)] : []) {
      if (name in this.frame.controls) break;
      await this.drag([from, [from[0], from[1] + step]]);
    }
    await this.until(`control ${name}`, () => name in this.frame.controls);
    return this.frame.controls[name] as Edges;
  }

  /** Each finger goes from its first place to its second, and rests before it lifts. */
  async drag(...fingers: [Place, Place][]): Promise<void> {
    const session = await this.page.context().newCDPSession(this.page);
    const at = (share: number) =>
      fingers.map(([[x, y], [toX, toY]]) => ({
        x: x + share * (toX - x),
        y: y + share * (toY - y),
      }));
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
    for (const share of [0.35, 0.7, 1]) {
      await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(share) });
    }
    await sleep(400);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await session.detach();
    await this.settle();
  }

  /** On a small square the first touch must only aim. */
  async play(square: Square): Promise<void> {
    const before = this.marks;
    await this.clickAt(this.middleOf(square));
    if (this.usesTouch && this.squareSide < FINGER) {
      assert.equal(this.marks, before);
      await this.clickAt(this.middleOf(square));
    }
    await this.until("move", () => this.marks > before);
  }

  async screenshot(name: string): Promise<void> {
    await this.until("still board", () => !this.frame.is_animating);
    await this.settle();
    await this.page.screenshot({ path: `screenshots/${name}.png` });
  }
}
