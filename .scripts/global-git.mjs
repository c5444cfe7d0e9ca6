// Mends `npm install --global <git URL>`. npm 10 and 11 prepare their temporary clone with a second, equally global
// install, which sets the real folder aside and links the clone in its place. The clone is then deleted, and the
// command with it. This runs inside that second install, and puts the real folder back.
import { existsSync, mkdirSync, readdirSync, realpathSync, renameSync, unlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Renames, so that a file that is still being written arrives whole. */
function moveFiles(from, to) {
  mkdirSync(to, { recursive: true });
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    (entry.isDirectory() ? moveFiles : renameSync)(join(from, entry.name), join(to, entry.name));
  }
}

export function mendGlobalGitInstall() {
  const { _PACOTE_NO_PREPARE_: fromGit, npm_config_global_prefix: prefix, npm_package_name: name } = process.env;
  if (!fromGit || !prefix || !name) return;
  const folder = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (!existsSync(folder) || realpathSync(folder) !== realpathSync('.')) return;
  const setAside = readdirSync(dirname(folder)).find((entry) => entry.startsWith(`.${name}-`));
  if (!setAside) return;
  unlinkSync(folder);
  renameSync(join(dirname(folder), setAside), folder);
  // The first install has gone on unpacking through the link.
  if (existsSync('node_modules')) moveFiles('node_modules', join(folder, 'node_modules'));
}
