const TIMEOUT_MS = 20_000;

/** A refusal by the server, or a failure to reach it (status 0). The message is fit to show. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {string} code
   * @param {string} message
   */
  constructor(status, code, message) {
    super(message);
    this.status = status;
    this.code = code;
  }

  /** @param {Response} response @param {{ error?: { code?: string, message?: string } }} [answer] Its JSON. */
  static from({ status }, answer) {
    const { code = "failed", message = `The server answered with error ${status}.` } = answer?.error ?? {};
    return new ApiError(status, code, message);
  }

  /** Whether the same request may well succeed in a moment. */
  get temporary() {
    return this.status === 0 || this.status >= 502;
  }
}

/**
 * Calls the API: a POST when there is a body, a GET otherwise. A text or a file is sent as it is, all else as JSON.
 * @template Answer
 * @param {string} path
 * @param {{ body?: unknown, token?: string | null, signal?: AbortSignal }} [options]
 * @returns {Promise<Answer>}
 * @throws {ApiError}
 */
export async function api(path, { body, token, signal } = {}) {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const raw = typeof body === "string" || body instanceof Blob;
  if (body !== undefined && !raw) headers.set("Content-Type", "application/json");
  const response = await fetch(path, {
    method: body === undefined ? "GET" : "POST",
    headers,
    body: raw ? body : JSON.stringify(body),
    signal: signal ?? AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => null);
  const answer = await response?.json().catch(() => undefined);
  signal?.throwIfAborted();
  if (response?.ok && answer !== undefined) return answer;
  if (!response || response.ok) throw new ApiError(0, "unreachable", "The server cannot be reached.");
  throw ApiError.from(response, answer);
}

/**
 * What went wrong, as a sentence.
 * @param {unknown} error
 */
export function messageOf(error) {
  const text = error instanceof Error ? error.message : String(error);
  const opened = /^[a-h][1-8]\b/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
  return /[.!?]$/.test(opened) ? opened : `${opened}.`;
}
