// What wasm-bindgen makes of src/platform/web/job.rs.

export default function init(): Promise<unknown>;

export function runJob(request: Uint8Array, reply: (bytes: Uint8Array<ArrayBuffer>) => void): void;
