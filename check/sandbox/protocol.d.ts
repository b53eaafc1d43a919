// What the page and a recorder's worker say to each other. The contents of the messages are
// defined by the judge, in check/judge/src/protocol.rs and trace/mod.rs.
import type { Job } from "built:judge";

/** What a worker finds in `self.given` when its code starts. */
export interface Given {
  port: MessagePort;
  files: ArrayBuffer[];
}

export interface Request {
  source: string;
  job: Job;
}

/** A worker says once that it is `ready`, or has `failed`. Each run then ends with an `ending`. */
export interface Message {
  kind: "ready" | "failed" | "survey" | "events" | "ending";
  json?: string;
}

export interface WorkerCode {
  code: string;
  files: ArrayBuffer[];
}

export interface Worker {
  port: Pick<MessagePort, "postMessage" | "onmessage">;
  close(): void;
}

/** Starts workers that have no access to the page or the network. */
export interface Sandbox {
  /** Resolves once the worker is ready. */
  start(code: WorkerCode): Promise<Worker>;
  close(): void;
}

export interface Progress {
  stage: "loading" | "starting" | "running";
  fraction?: number;
  /** The size that is being run. */
  n?: number;
}

/** What a runner needs of its surroundings: a page, or Node in the tests. */
export interface Host {
  openSandbox(): Sandbox;
  /** A language's large files, packed. `progress` is called with the fraction that has loaded. */
  loadPieces(language: string, progress: (fraction: number) => void): Promise<string[]>;
}

/** Where a run's messages go. `events` returns whether they were valid. */
export interface Listener {
  survey(json: string): void;
  events(json: string): boolean;
}

/** Makes the runs of one check. */
export interface Runner {
  /** Resolves with the ending, in JSON. */
  run(request: Request, listener: Listener): Promise<string>;
  close(): void;
}

export type OpenRunner = (
  host: Host,
  signal: AbortSignal,
  progress: (progress: Progress) => void,
) => Runner | Promise<Runner>;
