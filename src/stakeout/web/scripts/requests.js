// Requests to the table. The page carries data-busy while any is under way.

export const base = document.body.dataset.base ?? "/";
const RETRY_AFTER = [250, 500, 1000, 2000, 4000];
const PATIENCE = 15000;
let underWay = 0;

export async function whileBusy(work) {
  underWay += 1;
  document.documentElement.toggleAttribute("data-busy", true);
  try {
    return await work();
  } finally {
    underWay -= 1;
    document.documentElement.toggleAttribute("data-busy", underWay > 0);
  }
}

/** POST JSON, or a File as it is, to a route under this seat's path. Always gives a reply or a refusal. */
export async function post(route, body, { retry = false } = {}) {
  for (const wait of [...(retry ? RETRY_AFTER : []), null]) {
    try {
      const response = await fetch(new URL(route, location.origin + base), {
        method: "POST",
        headers: body instanceof Blob ? {} : { "Content-Type": "application/json" },
        body: body instanceof Blob ? body : JSON.stringify(body),
        signal: retry ? AbortSignal.timeout?.(PATIENCE) : undefined,
      });
      return await response.json();
    } catch {
      if (wait !== null) await new Promise((resume) => setTimeout(resume, wait));
    }
  }
  const message = retry ? "The table did not answer. Try again once it is back: it will count only once." : "The table did not answer.";
  return { ok: false, unanswered: true, error: { code: "not_allowed", message } };
}

/** crypto.randomUUID exists only on secure origins, and a phone on the local network is not on one. */
export function newId() {
  return [...crypto.getRandomValues(new Uint8Array(12))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
