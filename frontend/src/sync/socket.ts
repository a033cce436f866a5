import type { DeviceMessage, ServerMessage } from "../wire";
import { setClock } from "./clock";

const PING_EVERY = 10_000;
const ANSWER_WITHIN = 5_000;
const LONGEST_WAIT = 4_000;

interface Listener {
  secret(): string | null;
  opened(): void;
  received(messages: ServerMessage[]): void;
  lost(): void;
}

/** A night's WebSocket, which notices when it has gone dead and comes back by itself. */
export class Socket {
  private socket: WebSocket | null = null;
  private failures = 0;
  private pingedAt = 0;
  private next: number | undefined;
  private deadline: number | undefined;
  private readonly stopped = new AbortController();

  constructor(
    private readonly code: string,
    private readonly listener: Listener,
  ) {
    const { signal } = this.stopped;
    addEventListener("online", () => this.wake(), { signal });
    addEventListener("pageshow", () => this.wake(), { signal });
    addEventListener("offline", () => this.drop(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.wake(), { signal });
    this.connect();
  }

  get open(): boolean {
    return this.socket?.readyState === WebSocket.OPEN;
  }

  send(message: DeviceMessage): void {
    if (!this.open) return;
    if (message.type === "hello" || message.type === "ping") this.pingedAt = performance.now();
    this.socket?.send(JSON.stringify(message));
    if (message.type !== "watch") this.expectAnswer(ANSWER_WITHIN);
  }

  stop(): void {
    this.stopped.abort();
    this.hangUp();
  }

  private connect(): void {
    this.hangUp();
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/v1/nights/${this.code}/ws`);
    this.socket = socket;
    this.expectAnswer(2 * ANSWER_WITHIN);
    socket.onopen = () => {
      this.send({ type: "hello", secret: this.listener.secret() });
      this.listener.opened();
    };
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = () => this.drop();
  }

  private receive(messages: ServerMessage[]): void {
    clearTimeout(this.deadline);
    this.deadline = undefined;
    for (const message of messages) {
      if (message.type !== "pong") continue;
      this.failures = 0;
      setClock(message.now, performance.now() - this.pingedAt);
      this.after(PING_EVERY, () => this.send({ type: "ping" }));
    }
    this.listener.received(messages);
  }

  private expectAnswer(within: number): void {
    this.deadline ??= setTimeout(() => this.drop(), within);
  }

  private wake(): void {
    if (this.open) this.send({ type: "ping" });
    else if (!this.socket) this.connect();
  }

  private drop(): void {
    this.hangUp();
    this.listener.lost();
    // The spread keeps a whole room from coming back in the same instant.
    const wait = Math.min(LONGEST_WAIT, 250 * 2 ** this.failures++) * (0.5 + Math.random() / 2);
    this.after(wait, () => this.connect());
  }

  private after(wait: number, step: () => void): void {
    clearTimeout(this.next);
    this.next = setTimeout(step, wait);
  }

  private hangUp(): void {
    clearTimeout(this.next);
    clearTimeout(this.deadline);
    this.deadline = undefined;
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }
}
