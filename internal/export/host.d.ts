/** Go's WebAssembly runtime, which wasm_exec.js defines. */
declare class Go {
  importObject: WebAssembly.Imports;
  /** Runs the program, and resolves if it exits. */
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** The engine's answer to a request, or why there is none. */
type EngineHandler = (request: string) => string | Error;

interface Window {
  /** What host.js leaves for package wasmhost, which takes it away and calls one of its functions. */
  conquestBoot?: {
    bundle: Uint8Array;
    ready(handle: EngineHandler): void;
    fail(error: Error): void;
  };
}
