// Who answers a request: this device or the server. Each stands in when the other fails.
import { isStatic } from "../ui/site-address.js";
import { sleep } from "../ui/time.js";
import { say } from "../ui/words.js";
import { isFromProxy } from "./clearance.js";
import { device, edition } from "./device.js";
import { Refused, refusal } from "./messages.js";
import { routeOf } from "./routes.js";
import { clerk, searchers, WorkerFailure } from "./workers.js";

/**
 * @import { Server } from "./clearance.js"
 * @import { Job } from "./messages.js"
 */

/** On a train, a request can hang long before it fails. */
const PATIENCE_MS = 6000;

/**
 * @param {Job} job
 * @param {Server} server
 * @param {AbortSignal} [signal]
 * @returns {Promise<Response>} It fails only as `fetch` does.
 */
export function answer(job, server, signal) {
  return choose(job, server, signal).catch((error) => {
    if (error instanceof WorkerFailure)
      return refusal(500, "internal", say("offline-engine-failed")).response;
    if (error instanceof Refused) return error.response;
    throw error;
  });
}

/** @param {Job} job @param {Server} server @param {AbortSignal} [signal] */
async function choose(job, server, signal) {
  const route = routeOf(job);
  if (!route && isStatic) throw refusal(404, "no_server", say("offline-no-server"));
  if (!route) return server(job);
  const here = () => route.answer(server, signal);
  if (isStatic || route.best === "only here") return here();

  const { arrived, slow } = device.get();
  if (route.best === "here" && arrived === edition && !slow && !clerk.hasFailed && !searchers.hasFailed)
    return here().catch((error) => (error instanceof WorkerFailure ? server(job) : Promise.reject(error)));

  const asked = server(job, route.best === "server" ? { patience: PATIENCE_MS } : {});
  const response = await Promise.race([asked, sleep(PATIENCE_MS)]).catch(() => null);
  signal?.throwIfAborted();
  if (response && !isFromProxy(response)) return response;
  // The server may only be busy.
  return here().catch((error) => (error instanceof WorkerFailure ? asked : Promise.reject(error)));
}
