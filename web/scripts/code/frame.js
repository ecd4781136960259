// The sandboxed frame's script. It starts the worker, and gives it a line to the page.

addEventListener("message", ({ source, data, ports }) => {
  if (source !== parent) return;
  const refuse = () => parent.postMessage("forbidden", "*");
  try {
    const worker = new Worker(`data:text/javascript,${encodeURIComponent(data.script)}`, { type: "module" });
    worker.onerror = refuse;
    worker.postMessage(data.supplies, [...ports]);
    // Firefox ends a worker that nothing refers to.
    Object.assign(window, { worker });
  } catch {
    refuse();
  }
});
parent.postMessage("hello", "*");
