import { hash } from 'node:crypto';
import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';

/**
 * Chromium's folder for this catalogue. It must be writable, since Electron reports a lock that it could not make
 * just as it does one that is taken. A read-only catalogue therefore gets a folder in Electron's usual place.
 */
export function windowDirFor(dataDir: string): string {
  try {
    return writableDir(join(dataDir, 'window'));
  } catch {
    return writableDir(join(app.getPath('userData'), `window-${hash('sha1', dataDir)}`));
  }
}

function writableDir(path: string): string {
  mkdirSync(path, { recursive: true });
  accessSync(path, constants.W_OK);
  return path;
}
