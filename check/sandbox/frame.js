/** Runs in the sandboxed frame. For each message it starts a worker, and hands it the page's port. */

// A worker from a `data:` URL has no origin, and keeps this frame's policy.
const BOOT =
  "onmessage=({data,ports})=>{onmessage=null;self.given={...data,port:ports[0]};(0,eval)(data.code)}";

addEventListener("message", ({ data, ports: [port, control] }) => {
  const url = `data:text/javascript,${encodeURIComponent(BOOT)}`;
  const worker = new Worker(url, { type: "module" });
  worker.onerror = (event) => {
    event.preventDefault();
    control.postMessage(event.message ?? "");
  };
  worker.postMessage(data, [port]);
  control.onmessage = () => {
    worker.terminate();
    control.postMessage("ended");
  };
});
