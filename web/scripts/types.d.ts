// What the scripts share with Go, and what the build declares for them.

/** Go's wasm_exec.js, which the build supplies. It defines the class Go. */
declare module "go-runtime";

declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** For the loader: file names relative to the page, and sizes in bytes (the wasm's inflated). */
declare const ASSETS: {
  wasm: string;
  wasmSize: number;
  worker: string;
  workerSize: number;
  packed: string;
  /** The Code view's script, if the site was built with it. */
  code: string | null;
};

/** For the service worker: this release, and the SHA-256 of each file to keep. */
declare const VERSION: string;
declare const DIGESTS: Record<string, string>;

/** What the service worker tells a page. The problem is empty once all that the app needs is kept. */
interface OfflineReport {
  scope: string;
  version: string;
  problem: string;
  /** Whether the editor and Python were asked about too. */
  withCode?: boolean;
}

/** A click on a cell, a mark typed into one ("X", "O" or "."), or the text of the board field after some typing. */
type EarlyStep =
  | { cell: number; mark?: string; text?: undefined }
  | { text: string; cell?: undefined; mark?: undefined };

/** What the person did before Go started. */
interface EarlyInput {
  steps: EarlyStep[];
  /** The data-testid of the focused element. */
  focus: string;
}

interface WorkerHandle {
  post(message: unknown): void;
  stop(): void;
}

/** Calls a method of a course platform. It has either an answer or, in words, what was thrown. */
type PlatformCall = (method: string, ...args: string[]) => { answer: string; thrown: string };

/** What the page offers to Go. */
declare var tictacHost: {
  takeEarlyInput(): EarlyInput;
  started(): void;
  setAddress(query: string, push: boolean): void;
  showAddress(): void;
  wantedQuery(): string;
  setUnsaved(description: string): void;
  recall(storage: "localStorage" | "sessionStorage", key: string): string;
  keep(storage: "localStorage" | "sessionStorage", key: string, text: string): boolean;
  toPNG(svg: string): Promise<Blob>;
  packagedQuery: string;
  gatherProgram(): Promise<{ files: File[]; problem: string }>;
  findPlatform(): PlatformCall | undefined;
  codeAbsence(): CodeAbsence;
  loadCode(listener: PythonListener): void;
  startWorker(onMessage: (message: unknown) => void, onFailure: (text: string) => void): WorkerHandle;
};

/** Defined only in a worker. Go sets onrequest, and answers with postMessage. The benchmark reads the memory. */
declare var tictacWorker: { memory: WebAssembly.ExportValue; onrequest?: (message: unknown) => void };

/** The program for pages that may not fetch: the gzipped wasm in base64, and the worker's source. */
declare var tictacPacked: { wasm: string; worker: string } | undefined;
