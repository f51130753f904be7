// What wasm-bindgen makes of the functions that the Rust code exports.

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

export function initSync(options: { module: WebAssembly.Module }): unknown;

export function start(canvas: HTMLCanvasElement, address: string): Promise<void>;

export function runJob(request: Uint8Array, reply: (bytes: Uint8Array<ArrayBuffer>) => void): void;
