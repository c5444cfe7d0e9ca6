// Deflate, with its checksum, for whatever travels as a file or a link.

export type Bytes = Uint8Array<ArrayBuffer>;

export class TooLargeError extends Error {}

export async function bytesOf(source: Blob | ReadableStream): Promise<Bytes> {
  return new Uint8Array(await new Response(source).arrayBuffer());
}

export function deflate(parts: (string | Bytes)[]): Promise<Bytes> {
  return bytesOf(new Blob(parts).stream().pipeThrough(new CompressionStream('deflate')));
}

/** Stops with a TooLargeError at the limit, so that a small file cannot unpack into a huge one. */
export async function inflate(bytes: Bytes, mostBytes: number): Promise<Blob> {
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).getReader();
  const chunks: Bytes[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > mostBytes) throw new TooLargeError();
    chunks.push(next.value);
  }
  return new Blob(chunks);
}

export function toBase64Url(bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function fromBase64Url(text: string): Bytes {
  return Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (character) => character.charCodeAt(0));
}
