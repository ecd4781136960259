// What the scripts share with Go, and what the build declares for them.

/** Go's wasm_exec.js, which the build supplies. It defines the class Go. */
declare module "go-runtime";

declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** For the loader: file names relative to the page, and the inflated size of the wasm. */
declare const ASSETS: { wasm: string; wasmSize: number; worker: string; packed: string };

/** For the service worker: this release, and the SHA-256 of each file to keep. */
declare const VERSION: string;
declare const DIGESTS: Record<string, string>;

/** What the person did before Go started. */
interface EarlyInput {
  /** Cell numbers, in the order clicked. */
  clicks: number[];
  /** What was typed in the board field. */
  text: string;
  /** The data-testid of the focused element. */
  focus: string;
}

interface WorkerHandle {
  post(message: unknown): void;
  stop(): void;
}

/** What the page offers to Go. */
declare var tictacHost: {
  takeEarlyInput(): EarlyInput;
  started(): void;
  setAddress(query: string, push: boolean): void;
  wantedQuery(): string;
  setUnsaved(description: string): void;
  recall(storage: "localStorage" | "sessionStorage", key: string): string;
  keep(storage: "localStorage" | "sessionStorage", key: string, text: string): boolean;
  startWorker(onMessage: (message: unknown) => void, onFailure: (text: string) => void): WorkerHandle;
};

/** Defined only in a worker. Go sets onrequest, and answers with postMessage. */
declare var tictacWorker: { onrequest?: (message: unknown) => void };

/** The program for pages that may not fetch: the gzipped wasm in base64, and the worker's source. */
declare var tictacPacked: { wasm: string; worker: string } | undefined;
