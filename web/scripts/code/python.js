// Keeps one Python ready, gives it Go's requests, and passes on what it says.
import { causeOf } from "../cause.js";
import { fetchPyodide } from "./download.js";
import { Forbidden, Sandbox } from "./sandbox.js";

/** How often Go hears of a run. It is trial.Tick. */
const TICK_MS = 200;
/** How long Python may take to heed Stop, before it is ended and started afresh. */
const STOP_MS = 600;
/** A trace stops itself sooner, unless it is stuck outside the student's own lines. */
const TRACE_MS = 15000;
/** More than any run writes by itself, in characters. */
const MOST_OUTPUT = 40e6;

/** @type {PythonListener} */
let listener;
/** @type {Record<string, ArrayBuffer> | undefined} */
let pyodide;
/** @type {Promise<Sandbox | undefined> | undefined} settles once Python is free, or cannot be had */
let free;
/** @type {Session | undefined} */
let session;
/** Counts runs and stops, so that one which waited for Python can tell that it has been overtaken. */
let turn = 0;

/** A run, and the traces that follow it, in one Python. */
class Session {
  /** @type {string[]} */
  #lines = [];
  #prints = "";
  #size = 0;
  #transcript = new Blob();
  #ticker = 0;
  #traceTimer = 0;

  /**
   * @param {Sandbox} sandbox
   * @param {number} id
   */
  constructor(sandbox, id) {
    this.sandbox = sandbox;
    this.id = id;
    sandbox.hear = (kind, text) => this.#hear(kind, text);
  }

  /** @param {WorkerRequest} request */
  ask(request) {
    if (request.kind === "run") this.#ticker = setInterval(() => this.#report(false), TICK_MS);
    else if (!this.#ticker) this.#traceTimer = setTimeout(() => this.#crash("it took too long"), TRACE_MS);
    this.sandbox.ask(request);
  }

  get isRunning() {
    return this.#ticker !== 0;
  }

  /**
   * @param {WorkerNews} kind
   * @param {string} text
   */
  #hear(kind, text) {
    if ((this.#size += text.length + 1) > MOST_OUTPUT) return this.#crash("it wrote too much");
    if (kind === "line") this.#lines.push(text);
    else if (kind === "print") this.#prints += text;
    else if (kind === "ended") this.#report(true);
    else if (kind === "crashed") this.#crash(text);
    else if (kind === "traced") this.#traced(text);
  }

  /**
   * @param {boolean} ended
   * @param {string} crash
   */
  #report(ended, crash = "") {
    if (!this.isRunning) return;
    const lines = this.#lines.splice(0);
    const prints = this.#prints;
    this.#prints = "";
    if (lines.length) this.#transcript = new Blob([this.#transcript, `${lines.join("\n")}\n`]);
    if (ended) this.close();
    listener.progress(this.id, this.#transcript, lines.length, prints, ended, crash);
  }

  /** @param {string} recording */
  #traced(recording) {
    if (!this.isRunning) stop(); // in case the program has ignored the end of its trace
    listener.traced(this.id, recording, "");
  }

  /** @param {string} cause */
  #crash(cause) {
    this.sandbox.end();
    free = session = undefined;
    listener.traced(this.id, "", cause);
    this.#report(true, cause);
    this.close();
  }

  close() {
    clearInterval(this.#ticker);
    clearTimeout(this.#traceTimer);
    this.#ticker = 0;
  }
}

/**
 * @param {PythonListener} newListener
 * @returns {Promise<boolean>} whether it worked
 */
export async function download(newListener) {
  listener = newListener;
  listener.stage("downloading", 0, "");
  try {
    pyodide ??= await fetchPyodide((percent) => listener.stage("downloading", percent, ""));
    listener.stage("downloaded", 100, "");
    return true;
  } catch (failure) {
    listener.stage("failed", 0, causeOf(failure));
    return false;
  }
}

async function startAfresh() {
  const sandbox = new Sandbox();
  listener.stage("starting", 100, "");
  try {
    await sandbox.start({ pyodide: pyodide ?? {}, modules: listener.modules });
    listener.stage("ready", 100, "");
    return sandbox;
  } catch (failure) {
    sandbox.end();
    free = undefined;
    listener.stage(failure instanceof Forbidden ? "forbidden" : "failed", 100, causeOf(failure));
    return undefined;
  }
}

/** Starts Python, unless it has started. Its files must have come. */
export function start() {
  return (free ??= Promise.resolve().then(startAfresh));
}

/**
 * A Python that is between calls is kept, since starting takes seconds.
 * @param {Sandbox} sandbox
 * @returns {Promise<Sandbox | undefined>}
 */
function reclaim(sandbox) {
  return new Promise((done) => {
    const timer = setTimeout(() => {
      sandbox.end();
      done(startAfresh());
    }, STOP_MS);
    sandbox.hear = (kind) => {
      if (kind !== "stopped") return;
      clearTimeout(timer);
      done(sandbox);
    };
    sandbox.ask({ kind: "stop" });
  });
}

/** Ends the run or trace, if any. Nothing more is heard of it. */
export function stop() {
  turn++;
  if (!session) return;
  session.close();
  free = reclaim(session.sandbox);
  session = undefined;
}

/**
 * @param {number} id
 * @param {WorkerRequest | Promise<WorkerRequest>} pending
 */
async function open(id, pending) {
  stop();
  const mine = turn;
  const [sandbox, request] = await Promise.all([start(), pending]);
  if (!sandbox || mine !== turn) return;
  session = new Session(sandbox, id);
  session.ask(request);
}

/**
 * @param {number} id
 * @param {Program} program
 * @param {Blob} calls
 */
export function run(id, program, calls) {
  open(id, calls.text().then((lines) => ({ kind: "run", ...program, calls: lines })));
}

/**
 * Records one call. A run that is under way pauses for it.
 * @param {number} id
 * @param {Program} program
 * @param {string} call
 */
export function trace(id, program, call) {
  /** @type {WorkerRequest} */
  const request = { kind: "trace", ...program, call };
  if (session?.isRunning) session.ask(request);
  else open(id, request);
}
