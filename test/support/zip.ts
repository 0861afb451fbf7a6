import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader, ZipWriter } from '@zip.js/zip.js';

export async function zip(parts: Record<string, string | Uint8Array>, options = {}) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [path, contents] of Object.entries(parts))
    await writer.add(path, new Uint8ArrayReader(new Uint8Array(Buffer.from(contents))));
  return Buffer.from(await writer.close());
}

export async function unzip(bytes: Uint8Array) {
  const parts: Record<string, Buffer> = {};
  const reader = new ZipReader(new Uint8ArrayReader(new Uint8Array(bytes)), { useWebWorkers: false });
  for (const entry of await reader.getEntries()) parts[entry.filename] = Buffer.from(await entry.arrayBuffer());
  return parts;
}
