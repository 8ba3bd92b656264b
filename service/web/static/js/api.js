// Calls to the server. The cookie says who is calling; the header, that it is one of our pages.
import { _ } from "./words.js";

const PATIENCE = 12_000;

/** A call that failed. Status 0 means that no answer came. */
export class Problem extends Error {
  constructor(status, { code, detail } = {}) {
    super(detail ?? _("The server cannot be reached. Check your connection and try again."));
    Object.assign(this, { status, code });
  }

  /** Whether the same call might work in a moment. */
  get passing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

export async function call(method, url, body) {
  let response, answer;
  try {
    response = await fetch(url, {
      method,
      headers: { "X-Potager-Page": "1", ...(body && { "Content-Type": "application/json" }) },
      body: body instanceof Blob ? body : body && JSON.stringify(body),
      signal: AbortSignal.timeout(body instanceof Blob ? 10 * PATIENCE : PATIENCE),
    });
    if (response.headers.get("Content-Type")?.includes("json")) answer = await response.json();
  } catch {
    throw new Problem(0);
  }
  if (!response.ok) throw new Problem(response.status, answer);
  return answer;
}

export function address(path, query = {}) {
  const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value != null));
  return `/api/v1${path}${search.size ? `?${search}` : ""}`;
}

export const get = (path, query) => call("GET", address(path, query));
export const post = (path, body = {}) => call("POST", address(path), body);
export const send = (method, path, body) => call(method, address(path), body);
