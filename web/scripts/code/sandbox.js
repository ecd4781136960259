// A place for a stranger's code. A sandboxed frame has an origin of its own, and so none of the site's
// storage or cookies. Its policy allows no request. The code runs in a worker of that frame, which
// inherits both, cannot navigate, and can be ended at any time.
import { element } from "../dom.js";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; worker-src data:";

/** How long after the frame has loaded its greeting may still be on its way. */
const GREETING_MS = 2000;
/** The pause between two batches of the worker's messages. */
const BATCH_MS = 30;

/** The host's policy, or the browser, allows no such place. */
export class Forbidden extends Error {}

export class Sandbox {
  #channel = new MessageChannel();
  #frame = element("iframe", {
    hidden: "",
    title: "Python",
    sandbox: "allow-scripts",
    srcdoc: `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${FRAME_SCRIPT}</script>`,
  });
  #listening = new AbortController();
  /** @type {(kind: WorkerNews, text: string) => void} */
  hear = () => {};

  /**
   * WebKit cannot read a Blob in the sandbox, so nothing that goes there is one.
   * @param {{pyodide: Record<string, ArrayBuffer>, modules: Record<string, string>}} supplies
   */
  async start(supplies) {
    await new Promise((ready, fail) => {
      const { port1, port2 } = this.#channel;
      const { signal } = this.#listening;
      let greeted = false;
      addEventListener("message", ({ source, data }) => {
        if (source !== this.#frame.contentWindow) return;
        if (data !== "hello") return fail(new Forbidden());
        greeted = true;
        source?.postMessage({ script: WORKER_SCRIPT, supplies }, { targetOrigin: "*", transfer: [port2] });
      }, { signal });
      this.#frame.onload = () => setTimeout(() => greeted || fail(new Forbidden()), GREETING_MS);
      this.hear = (kind, text) => {
        if (kind === "ready") ready(undefined);
        else fail(kind === "forbidden" ? new Forbidden() : new Error(text));
      };
      port1.onmessage = ({ data }) => this.#take(data);
      document.body.append(this.#frame);
    }).finally(() => this.#listening.abort());
  }

  /** @param {unknown[]} batch each is a kind, a space and a text, unless the program wrote it */
  #take(batch) {
    for (const message of batch) {
      if (typeof message !== "string") continue;
      const space = message.indexOf(" ");
      this.hear(/** @type {WorkerNews} */ (message.slice(0, space)), message.slice(space + 1));
    }
    setTimeout(() => this.#channel.port1.postMessage("more"), BATCH_MS);
  }

  /** @param {WorkerRequest} request */
  ask(request) {
    this.#channel.port1.postMessage(request);
  }

  /** A worker ends with its frame, whatever it is doing. */
  end() {
    this.hear = () => {};
    this.#channel.port1.close();
    this.#frame.remove();
  }
}
