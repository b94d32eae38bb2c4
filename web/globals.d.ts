// What the scripts that are checked take from those round them.

declare const Address: { is_embed(): boolean };
declare const Files: { download(name: string, content: string): void };
declare const Program: { text_of(name: string): Promise<string> };
declare const Surface: { canvas(): HTMLCanvasElement };
declare const WorkshopParts: typeof import("./workshop/index.js");

/** The files that workshop/build.js puts in. */
declare const TEXTS: { style: string; worker: string; python: PythonParts };

interface PythonParts {
  /** `data:` addresses. */
  script: string;
  wasm: string;
  runner: string;
  /** By their names. */
  modules: Record<string, string>;
}
