import { hasEngine, isLocalGame } from "../local/device.js";
import { inPageLanguage, say } from "./words.js";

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

  /** How long the server asked to be left alone, in milliseconds. */
  retryAfter = 0;

  /** @param {Response} response @param {{ error?: { code?: string, message?: string } }} [answer] Its JSON. */
  static from({ status, headers }, answer) {
    const { code = "failed", message = say("site-server-error", { status }) } = answer?.error ?? {};
    const error = new ApiError(status, code, message);
    error.retryAfter = 1000 * Number(headers.get("Retry-After")) || 0;
    return error;
  }
}

/**
 * @typedef {object} Request
 * @property {unknown} [body] A text or a file is sent as it is, all else as JSON.
 * @property {string} [method] A POST when there is a body, and a GET otherwise, unless it is given.
 * @property {string | null} [token]
 * @property {AbortSignal} [signal]
 * @property {number} [patience] How long the server has for its whole answer, in milliseconds.
 */

const unreachable = (message = hasEngine() ? say("offline-needs-server") : say("site-unreachable")) =>
  new ApiError(0, "unreachable", message);

/**
 * Asks the server or this device, whichever suits. A caller cannot tell which has answered.
 * @param {string} address
 * @param {Request} [request]
 * @throws {ApiError}
 */
export async function send(address, { body, method, token, signal, patience: usualPatience } = {}) {
  const raw = typeof body === "string" || body instanceof Blob;
  const [, path = "", query = ""] = /^([^?]*)\??(.*)/s.exec(address) ?? [];
  method ??= body === undefined ? "GET" : "POST";
  const job = { method, path, query, token, body: raw ? body : JSON.stringify(body) };

  /** @type {import("../local/clearance.js").Server} */
  const server = ({ method, path, query, token, body }, { patience = usualPatience, clearance } = {}) => {
    const headers = new Headers();
    if (token) headers.set("Authorization", `Bearer ${token}`);
    if (body !== undefined && !raw) headers.set("Content-Type", "application/json");
    if (clearance) headers.set("Outflank-Clearance", "only");
    const init = { method, headers, body, signal: patience ? AbortSignal.timeout(patience) : signal };
    return fetch(inPageLanguage(query ? `${path}?${query}` : path), init);
  };

  const mayBeHere = hasEngine() || isLocalGame(path.replace("/api/games/", ""));
  const here = mayBeHere && (await import("../local/choice.js").catch(() => null));
  const response = await (here ? here.answer(job, server, signal) : server(job)).catch(() =>
    Promise.reject(unreachable()),
  );
  if (!response.ok) throw ApiError.from(response, await response.json().catch(() => undefined));
  return response;
}

/**
 * Calls the API.
 * @template Answer
 * @param {string} path
 * @param {Omit<Request, "signal">} [request]
 * @returns {Promise<Answer>}
 * @throws {ApiError}
 */
export async function api(path, request) {
  const response = await send(path, { patience: TIMEOUT_MS, ...request });
  return response.json().catch(() => Promise.reject(unreachable()));
}

/**
 * The objects of a streamed answer, as they arrive. Aborting stops the search.
 * @template Line
 * @param {string} path
 * @param {Request & { isLast: (line: Line) => boolean }} request
 * @returns {AsyncGenerator<Line>}
 * @throws {ApiError} Also if the answer breaks off before its last line.
 */
export async function* stream(path, { isLast, ...request }) {
  const response = await send(path, request);
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (;;) {
    const chunk = await reader?.read().catch(() => null);
    if (!chunk || chunk.done) throw unreachable(say("site-connection-lost"));
    const texts = (unfinished + chunk.value).split("\n");
    unfinished = texts.pop() ?? "";
    for (const text of texts) {
      request.signal?.throwIfAborted();
      const line = JSON.parse(text);
      if (line.type === "error") throw ApiError.from(response, line);
      yield line;
      if (isLast(line)) return;
    }
  }
}

/** A secret of the page's own making, so that a request whose answer was lost can be repeated. */
export const newKey = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(16).padStart(8, "0")).join(
    "",
  );

/** Whether the same request may well succeed in a moment. @param {unknown} error */
export const isTemporary = (error) =>
  error instanceof ApiError && ([0, 408, 429].includes(error.status) || error.status >= 502);

/** What went wrong, as a sentence. @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
