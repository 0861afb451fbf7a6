import { readFile } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app, type BrowserWindow, dialog } from 'electron';
import type { OpenedFile } from '#shared/api/bridge.ts';
import { CHANNELS } from './channels.ts';
import { handleFromPage } from './page.ts';

/**
 * Collects the exports that the user opens from the desktop. macOS announces one before the app is ready,
 * so this runs at once, and returns the function that passes them to the window when there is one.
 */
export function collectOpenedFiles(): (window: BrowserWindow) => void {
  const waiting = exportsAmong(process.argv, process.cwd());
  let open = (path: string): unknown => waiting.push(path);

  app.on('open-file', (event, path) => {
    event.preventDefault();
    open(path);
  });
  app.on('second-instance', (_, argv, folder) => exportsAmong(argv, folder).forEach((path) => open(path)));

  return (window) =>
    handleFromPage(window, CHANNELS.readyForFiles, () => {
      open = (path) => sendFile(window, path);
      waiting.splice(0).forEach(open);
    });
}

/** A Linux desktop may give a file as a URL. */
function exportsAmong(argv: string[], folder: string): string[] {
  return argv
    .filter((word) => /\.proofhouse$/i.test(word))
    .map((word) => (word.startsWith('file:///') ? fileURLToPath(word) : resolve(folder, word)));
}

async function sendFile(window: BrowserWindow, path: string): Promise<void> {
  try {
    const file: OpenedFile = { name: basename(path), bytes: await readFile(path) };
    window.webContents.send(CHANNELS.openFile, file);
  } catch (error) {
    dialog.showErrorBox(`Proofhouse could not open ${basename(path)}`, (error as Error).message);
  }
}
