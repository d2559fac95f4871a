/** The exports of a kernel that tools/kernel/build.mjs has compiled. */
export function instantiate(base64: string): WebAssembly.Exports {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;
}
