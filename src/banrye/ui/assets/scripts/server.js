// Calls of the server, whose address and token are in this module's own.
import { say } from "./dom.js";

const REQUEST_MEGABYTES = 8;

/** The server said no. `status` is 409 where a file has changed, and 0 where no server answered. */
export class Refused extends Error {
  constructor(status, { error = "", field = "" } = {}) {
    super(error);
    Object.assign(this, { status, field });
  }
}

export async function call(name, fields = {}, signal = null) {
  const body = new Blob([JSON.stringify(fields)]);
  if (body.size > REQUEST_MEGABYTES << 20) throw new Refused(413, { error: say("too_large", { limit: REQUEST_MEGABYTES }) });
  let response, reply;
  try {
    response = await fetch(new URL(`api/${name}`, import.meta.url), { method: "POST", body, signal });
    reply = await response.json();
  } catch {
    throw new Refused(0);
  }
  if (!response.ok) throw new Refused(response.status, reply);
  return reply;
}
