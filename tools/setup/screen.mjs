import { spawn } from 'node:child_process';
import { isOnPath, SetupError } from './commands.mjs';
import { installPackages } from './system-packages.mjs';

/** @returns {boolean} */
export const hasScreen = () =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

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
  const words = ['-displayfd', '1', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp'];
  const server = spawn('Xvfb', words, { stdio: ['ignore', 'pipe', 'ignore'] });
  /** @type {Buffer} */
  const display = await new Promise((resolve, reject) => {
    server.stdout.once('data', resolve);
    server.once('exit', () => reject(new SetupError('The virtual screen (Xvfb) did not start.')));
  });
  server.stdout.destroy();
  endWithThisProcess(server);
  process.env.DISPLAY = `:${String(display).trim()}`;
  // Without a window manager nothing can be minimised or raised.
  endWithThisProcess(spawn('openbox', [], { stdio: 'ignore' }));
}
