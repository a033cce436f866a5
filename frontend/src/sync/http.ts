import type { Problem } from "../wire";

export const OFFLINE: Problem = {
  code: "offline",
  message: "Can't reach the game. Check the Wi-Fi and try again.",
};

/** What a request throws. `message` is fit to show. */
export class Refusal extends Error implements Problem {
  readonly code: string;

  constructor(problem: Problem) {
    super(problem.message);
    this.code = problem.code;
  }
}

export interface Call {
  /** Makes it a POST. A Blob goes as it is, anything else as JSON. */
  body?: unknown;
  secret?: string | undefined;
  signal?: AbortSignal | undefined;
}

/** `path` is what follows `/api/v1`. */
export async function request(path: string, { body, secret, signal }: Call = {}): Promise<Response> {
  const raw = body instanceof Blob;
  const headers = new Headers();
  if (secret) headers.set("Authorization", `Bearer ${secret}`);
  if (body !== undefined) headers.set("Content-Type", raw ? "application/octet-stream" : "application/json");
  const response = await fetch(`/api/v1${path}`, {
    method: body === undefined ? "GET" : "POST",
    body: raw ? body : JSON.stringify(body),
    headers,
    signal,
  }).catch(() => {
    throw new Refusal(OFFLINE);
  });
  if (response.ok) return response;
  const problem = await response.json().catch(() => null);
  // Anything but a problem of ours comes from a proxy whose server is away.
  throw new Refusal(typeof problem?.message === "string" ? problem : OFFLINE);
}

export async function api<Answer>(path: string, call?: Call): Promise<Answer> {
  return (await request(path, call)).json();
}

/** Saves the answer as a file, under the server's name for it if it gives one. */
export async function download(path: string, name: string, call?: Call): Promise<void> {
  const response = await request(path, call);
  const named = /filename="([^"]+)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
  saveFile(await response.blob(), named ?? name);
}

export function saveFile(content: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
