/** Go's WebAssembly runtime, which wasm_exec.js defines. */
declare class Go {
  importObject: WebAssembly.Imports;
  /** Runs the program, and resolves if it exits. */
  run(instance: WebAssembly.Instance): Promise<void>;
}

interface Engine {
  /** The answer to a request, or why there is none. */
  handle(request: string): string | Error;
  /** Finishes what the last request put off, and tells whether its screen is now stale. */
  settle(): boolean;
}

interface Window {
  /** What host.js leaves for package wasmhost, which takes it away and calls one of its functions. */
  conquestBoot?: {
    bundle: Uint8Array;
    ready(engine: Engine): void;
    fail(error: Error): void;
  };
}
