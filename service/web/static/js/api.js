// Calls to the server. The cookie says who is calling, and the header that it is one of our pages.
import { _ } from "./words.js";

/** @typedef {Record<string, string | number | boolean | null | undefined>} Query */

const TIMEOUT_MS = 12_000;
const UPLOAD_TIMEOUT_MS = 120_000;

/** A failure that is told to the reader. Status 0 means that no answer came. */
export class Problem extends Error {
  /**
   * @param {number} status
   * @param {string} [message]
   * @param {string} [code]
   */
  constructor(status, message, code) {
    super(message ?? _("The server cannot be reached. Check your connection and try again."));
    this.status = status;
    this.code = code;
  }

  /** Whether the same call might work in a moment. */
  get temporary() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/**
 * For a `catch`: gives a Problem back, and throws anything else on, since that is a bug.
 * @param {unknown} error
 */
export function asProblem(error) {
  if (error instanceof Problem) return error;
  throw error;
}

/**
 * For a call that nobody is waiting on: if it fails, the page stays as it was.
 * @param {unknown} error
 */
export const ignoreProblem = (error) => void asProblem(error);

/** Whom this page takes its reader for: a player's id, or "". player.js keeps it true. */
export const caller = { id: document.body.dataset.player ?? "", onDoubt: () => {} };

/** Counts the calls that change something. */
const changes = { begun: 0, ended: 0 };

/**
 * The answer to a read, or nothing if this page was changing something and it may be out of date.
 * @template T
 * @param {() => Promise<T>} read
 */
export async function unlessChanging(read) {
  const { ended } = changes;
  const answer = await read();
  return changes.begun === ended ? answer : undefined;
}

/**
 * @param {string} method
 * @param {string} url
 * @param {object} [body]
 * @param {Record<string, string>} [headers]
 */
async function exchange(method, url, body, headers = {}) {
  const isFile = body instanceof Blob;
  const changing = method !== "GET";
  let response;
  let answer;
  if (changing) changes.begun++;
  try {
    response = await fetch(url, {
      method,
      headers: {
        "X-Potager-Page": "1",
        "X-Potager-Player": caller.id,
        ...(body && { "Content-Type": "application/json" }),
        ...headers,
      },
      body: isFile ? body : body && JSON.stringify(body),
      signal: abortAfter(isFile ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS),
    });
    if (response.headers.get("Content-Type")?.includes("json")) answer = await response.json();
  } catch {
    throw new Problem(0);
  } finally {
    if (changing) changes.ended++;
  }
  if (response.status === 401 || answer?.code === "other_player") caller.onDoubt();
  if (!response.ok) throw new Problem(response.status, answer?.message, answer?.code);
  return { answer, headers: response.headers };
}

/**
 * The caller states the answer's type, from types/api.d.ts.
 * @type {<T>(...request: Parameters<typeof exchange>) => Promise<T>}
 */
export const call = async (...request) => (await exchange(...request)).answer;

/**
 * @param {string} path Under /api/v1.
 * @param {Query} [query] What is null or undefined is left out.
 */
export function address(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value !== null && value !== undefined);
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return `/api/v1${path}${given.length ? `?${search}` : ""}`;
}

/** @type {<T>(path: string, query?: Query) => Promise<T>} */
export const get = (path, query) => call("GET", address(path, query));

/** @type {<T>(path: string, body?: object) => Promise<T>} */
export const post = (path, body = {}) => call("POST", address(path), body);

/** The last press that made something and has had no answer. */
let unanswered = { request: "", press: "" };

/**
 * A POST that makes something. If its reply is lost, the same request again makes nothing more.
 * @template T
 * @param {string} path
 * @param {object} body
 * @returns {Promise<T>}
 */
export async function postOnce(path, body) {
  const content = body instanceof File ? [body.name, body.size, body.lastModified] : body;
  const request = JSON.stringify([path, content]);
  if (unanswered.request !== request) unanswered = { request, press: String(Math.random()) };
  /** @type {T} */
  const answer = await call("POST", address(path), body, { "X-Potager-Press": unanswered.press });
  unanswered = { request: "", press: "" };
  return answer;
}

/** @type {<T>(method: string, path: string, body?: object) => Promise<T>} */
export const send = (method, path, body) => call(method, address(path), body);

/**
 * Call a route that appends an entry, and give its seq. The view is left to the feed.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
export async function append(method, path, body) {
  const { answer, headers } = await exchange(method, address(path), body, {
    Prefer: "return=minimal",
  });
  return Number(answer?.seq ?? headers.get("X-Potager-Seq"));
}
