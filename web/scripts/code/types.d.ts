// What the Code view's scripts share with Go and with each other.

/** From the build: Pyodide's files by their own names, with their sizes once inflated. */
declare const PYODIDE: Record<string, { name: string; size: number }>;
declare const FRAME_SCRIPT: string;
declare const WORKER_SCRIPT: string;

/** Why this page has no Python, or "". */
type CodeAbsence = "" | "one-file" | "not-built" | "no-fetch";

/** What Go gives, and how it hears of Python. */
interface PythonListener {
  modules: Record<string, string>;
  stage(
    stage: "downloading" | "downloaded" | "starting" | "ready" | "forbidden" | "failed",
    percent: number,
    cause: string,
  ): void;
  /** The transcript is all of the run's so far. The count of lines and the prints are what is new. */
  progress(run: number, transcript: Blob, lines: number, prints: string, ended: boolean, crash: string): void;
  traced(run: number, recording: string, crash: string): void;
}

interface Program {
  task: string;
  file: string;
  source: string;
}

type WorkerRequest =
  | ({ kind: "run"; calls: string } & Program)
  | ({ kind: "trace"; call: string } & Program)
  | { kind: "stop" };

type WorkerNews = "ready" | "forbidden" | "line" | "print" | "ended" | "traced" | "stopped" | "crashed";

/** Defined once the Code view's script has loaded. */
declare var tictacCode:
  | {
      download(listener: PythonListener): Promise<boolean>;
      start(): void;
      run(id: number, program: Program, calls: Blob): void;
      trace(id: number, program: Program, call: string): void;
      stop(): void;
    }
  | undefined;
