// What wasm-bindgen makes of src/start/web.rs.

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

export function start(canvas: HTMLCanvasElement, address: string): Promise<void>;
