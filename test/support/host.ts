import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

export const PROJECT_DIR = join(import.meta.dirname, '../..');
export const BIN = join(PROJECT_DIR, 'src-main/hosts/cli/bin.cjs');

/** Runs the built command line to its end. */
export function proofhouse(...args: string[]) {
  return spawnSync(process.execPath, [BIN, ...args], { encoding: 'utf8', maxBuffer: 2 ** 30 });
}

/** Starts the built browser host, as `proofhouse serve` does for a user. */
export async function startHost(dataDir: string, [command, ...args] = [process.execPath, BIN]) {
  const child = spawn(command, [...args, 'serve', '--no-open', '--data', dataDir], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const [url]: string[] = await Promise.race([
    once(createInterface(child.stdout), 'line'),
    exited.then(() => Promise.reject(new Error('The browser host did not start.'))),
  ]);

  return {
    url,
    pid: child.pid,
    /** Calls an operation as another window would. */
    async call(name: string, input: unknown) {
      const response = await fetch(new URL('/api', url), {
        method: 'POST',
        headers: { Authorization: `Bearer ${new URL(url).searchParams.get('token')}` },
        body: JSON.stringify({ name, input }),
      });
      const reply = await response.json();
      if (!reply.ok) throw new Error(reply.failure.message);
      return reply.value;
    },
    async stop() {
      child.kill();
      await exited;
    },
  };
}
