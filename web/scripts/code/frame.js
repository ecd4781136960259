// The sandboxed frame's script. It starts the worker, and stands between it and the page.
//
// The worker sends each answer at once, so that none is held up by a call that hangs. Passing
// them on one by one would take longer than working them out, so they go in batches.

const refuse = () => parent.postMessage("forbidden", "*");

/**
 * @param {Worker} worker
 * @param {MessagePort} page it says "more" when it can take another batch, and all else is for the worker
 */
function relay(worker, page) {
  /** @type {unknown[]} */
  const batch = [];
  let wanted = true;
  function pass() {
    if (!wanted || !batch.length) return;
    wanted = false;
    page.postMessage(batch.splice(0));
  }
  worker.onmessage = ({ data }) => {
    batch.push(data);
    pass();
  };
  page.onmessage = ({ data }) => {
    if (data !== "more") return worker.postMessage(data);
    wanted = true;
    pass();
  };
}

addEventListener("message", ({ source, data, ports: [page] }) => {
  if (source !== parent) return;
  try {
    const worker = new Worker(`data:text/javascript,${encodeURIComponent(data.script)}`, { type: "module" });
    worker.onerror = refuse;
    relay(worker, page);
    worker.postMessage(data.supplies);
    // The port and the worker refer only to each other, and would be collected.
    Object.assign(window, { page });
  } catch {
    refuse();
  }
});
parent.postMessage("hello", "*");
