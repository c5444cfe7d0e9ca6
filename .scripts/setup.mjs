// Installs and builds whatever is stale, with nothing but Node and npm. `build` builds even if nothing has changed.
// It writes only to standard error, which leaves standard output to whatever runs next.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { replacePackages, restoreGlobalFolder } from './global-git.mjs';

const INSTALLING = 'HARD_SHOULDER_INSTALLING';
const COMPRESSIBLE = /\.(html|js|css|json|webmanifest|svg|txt)$/;
/** What an outer `npm install -g` or `npm pack --dry-run` was told is not meant for the install made here. */
const OUTER_SETTINGS = /^npm_config_(global|location|prefix|local_prefix|dry_run|json|omit|package_lock)$/i;

const PARTS = {
  site: {
    sources: ['app', 'assets', 'sw', 'sim', 'online/client', 'online/protocol', 'vite.config.ts'],
    product: 'dist/site/index.html.br',
    build() {
      run(process.execPath, ['node_modules/vite/bin/vite.js', 'build', '--logLevel', 'warn']);
      for (const file of filesIn('dist/site').filter((name) => COMPRESSIBLE.test(name))) {
        const bytes = readFileSync(file);
        writeFileSync(`${file}.br`, brotliCompressSync(bytes));
        writeFileSync(`${file}.gz`, gzipSync(bytes, { level: 9 }));
      }
    },
  },
  server: {
    sources: ['sim', 'online', '.scripts/server.mjs'],
    product: 'dist/server/cli.js',
    async build() {
      const { buildServer } = await import('./server.mjs');
      await buildServer('dist/server');
    },
  },
};

function run(command, args, options) {
  const { status, error } = spawnSync(command, args, { stdio: ['ignore', 2, 2], ...options });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

function filesIn(path) {
  if (!existsSync(path)) return [];
  return statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesIn(join(path, name))) : [path];
}

function packagesIn(lockFile) {
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {};
}

/** npm writes its own record last, so an install that was cut short counts as none. */
function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, wanted]) => path === '' || (installed[path] ? installed[path].version === wanted.version : wanted.optional),
  );
}

function install() {
  console.error('Installing packages…');
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER_SETTINGS.test(name)));
  run('npm ci --include=dev --no-audit --no-fund', [], { shell: true, env: { ...env, [INSTALLING]: '1' } });
}

function fingerprint(sources) {
  const hash = createHash('sha256');
  for (const file of [...sources, 'package.json', 'package-lock.json'].flatMap(filesIn).sort()) {
    hash.update(file).update(readFileSync(file));
  }
  // Vite bakes these into the site.
  hash.update(JSON.stringify(Object.entries(process.env).filter(([name]) => name.startsWith('VITE_'))));
  return hash.digest('hex');
}

// Our own install runs `prepare`, which is this script.
if (!process.env[INSTALLING]) {
  process.chdir(resolve(import.meta.dirname, '..'));
  const globalFolder = restoreGlobalFolder();
  if (!isInstalled()) install();
  for (const [name, part] of Object.entries(PARTS)) {
    const stamp = `dist/${name}.stamp`;
    const wanted = fingerprint(part.sources);
    const fresh = existsSync(part.product) && existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted;
    if (fresh && process.argv[2] !== 'build') continue;
    console.error(`Building the ${name}…`);
    rmSync(stamp, { force: true });
    await part.build();
    writeFileSync(stamp, wanted);
  }
  if (globalFolder) replacePackages(globalFolder, packagesIn('package-lock.json'));
}
