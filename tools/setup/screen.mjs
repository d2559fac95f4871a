import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { isOnPath, SetupError } from './commands.mjs';
import { installPackages } from './system-packages.mjs';

/** @returns {boolean} */
export function hasScreen() {
  if (process.platform !== 'linux' || process.env.WAYLAND_DISPLAY) return true;
  // Containers often set DISPLAY with no server behind it.
  const local = /^:(\d+)/.exec(process.env.DISPLAY ?? '');
  if (!local) return Boolean(process.env.DISPLAY);
  const sockets = readFileSync('/proc/net/unix', 'utf8');
  const socket = `/tmp/.X11-unix/X${local[1]}`;
  return existsSync(socket) || sockets.includes(`${socket}\n`);
}

/** @param {import('node:child_process').ChildProcess} child @returns {void} */
function endWithThisProcess(child) {
  child.unref();
  process.on('exit', () => child.kill());
}

/** Where there is no screen, starts a virtual one for this process. @returns {Promise<void>} */
export async function ensureScreen() {
  if (hasScreen()) return;
  if (!isOnPath('Xvfb') || !isOnPath('openbox')) {
    installPackages('A virtual screen is needed', ['xvfb', 'xauth', 'openbox']);
  }
  const words = ['-displayfd', '1', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp', '-noreset'];
  const server = spawn('Xvfb', words, { stdio: ['ignore', 'pipe', 'ignore'] });
  /** @type {string} */
  const display = await new Promise((resolve, reject) => {
    createInterface(server.stdout).once('line', resolve);
    server.once('exit', () => reject(new SetupError('The virtual screen (Xvfb) did not start.')));
  });
  server.stdout.destroy();
  endWithThisProcess(server);
  process.env.DISPLAY = `:${display}`;
  // Without a window manager nothing can be minimised or raised.
  endWithThisProcess(spawn('openbox', [], { stdio: 'ignore' }));
}
