// Mends `npm install --global <git URL>`. npm 10 and 11 prepare their temporary clone with a second, equally global
// install, which sets the real folder aside and links the clone in its place. The clone is then deleted, and the
// command with it. These run inside that second install.
import { cpSync, existsSync, readdirSync, realpathSync, renameSync, rmSync, unlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Puts the real folder back and returns it, if this is such an install. */
export function restoreGlobalFolder() {
  const { _PACOTE_NO_PREPARE_: fromGit, npm_config_global_prefix: prefix, npm_package_name: name } = process.env;
  if (!fromGit || !prefix || !name) return null;
  const folder = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (!existsSync(folder) || realpathSync(folder) !== realpathSync('.')) return null;
  const setAside = readdirSync(dirname(folder)).find((entry) => entry.startsWith(`.${name}-`));
  if (!setAside) return null;
  unlinkSync(folder);
  renameSync(join(dirname(folder), setAside), folder);
  return folder;
}

/** The first install was unpacking packages while their folder moved, and silently lost files. The clone's are whole. */
export function replacePackages(folder, locked) {
  rmSync(join(folder, 'node_modules'), { recursive: true, force: true, maxRetries: 5 });
  for (const [path, { dev }] of Object.entries(locked)) {
    if (path && !dev && existsSync(path)) cpSync(path, join(folder, path), { recursive: true, verbatimSymlinks: true });
  }
}
