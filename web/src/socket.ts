// A WebSocket that connects again by itself, as src/online/connection.rs does on a desktop.
// It answers pings here, since the game draws no frames while its tab is hidden.

/** The server pings this often. */
const PING_MS = 5_000;
const SILENCE_MS = 12_000;
/** Random, so that a restarted server is not met by all at once. */
const retryMs = () => 300 + 1_200 * Math.random();
const HEALTH_MS = 4_000;

/** The code of the game at whose link the page was opened. */
export const linkedGame = (): string | undefined =>
  /\/([0-9a-z]{16})$/i.exec(location.pathname)?.[1];

class Connection {
  private socket: WebSocket | undefined;
  private timer = 0;
  private heardAt = 0;

  constructor(
    private readonly url: string,
    private readonly greeting: string,
    private readonly pong: string,
    private readonly onText: (text: string) => void,
    private readonly onLost: () => void,
  ) {
    this.connect();
  }

  send(text: string): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(text);
  }

  close(): void {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = undefined;
  }

  /** A phone that has slept may hold a dead socket, and its timers have slept too. */
  wake(): void {
    if (!this.socket || Date.now() - this.heardAt > 1.5 * PING_MS) this.retry(0);
  }

  private connect(): void {
    this.expectMore();
    try {
      this.socket = new WebSocket(this.url);
    } catch {
      return;
    }
    this.socket.onopen = () => this.send(this.greeting);
    this.socket.onclose = () => this.retry(retryMs());
    this.socket.onmessage = ({ data }: MessageEvent<string>) => {
      this.expectMore();
      if (JSON.parse(data).type === "ping") this.send(this.pong);
      else this.onText(data);
    };
  }

  private expectMore(): void {
    this.heardAt = Date.now();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.retry(0), SILENCE_MS);
  }

  private retry(delayMs: number): void {
    this.close();
    this.timer = setTimeout(() => this.connect(), delayMs);
    this.onLost();
  }
}

const connections = new Map<number, Connection>();
let lastId = 0;

/** `greeting` is sent each time that it connects. */
export function openSocket(...parameters: ConstructorParameters<typeof Connection>): number {
  connections.set(++lastId, new Connection(...parameters));
  return lastId;
}

/** The text is lost if there is no connection now. */
export const sendOnSocket = (id: number, text: string): void => connections.get(id)?.send(text);

export function closeSocket(id: number): void {
  connections.get(id)?.close();
  connections.delete(id);
}

function wakeAll(): void {
  if (!document.hidden) for (const connection of connections.values()) connection.wake();
}

addEventListener("online", wakeAll);
document.addEventListener("visibilitychange", wakeAll);

let isServed = linkedGame() !== undefined;

/** A plain file host has no such route, or answers it with some page. */
export async function findServer(): Promise<void> {
  try {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), HEALTH_MS);
    isServed ||= "inarow" in (await (await fetch("health", { signal: controller.signal })).json());
  } catch {
    // Then there is no server, and the game hides Invite a friend.
  }
}

export const hasServer = (): boolean => isServed;
