// `--lan`: this machine's address on the local network, and a certificate for it, since tilt needs HTTPS.

import { X509Certificate } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { isIP } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { DAY_MS } from '../../protocol/daily.ts';
import { Fault } from '../fault.ts';

const CERTIFICATE_LIFE_MS = 365 * DAY_MS;
const RENEW_WITHIN_MS = 7 * DAY_MS;
/** Containers, virtual machines and VPNs, which a phone in the same room cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|tun|utun|tailscale|wg|zt)/i;

/** The address that a phone on the same network is likeliest to reach. */
export function lanAddress(interfaces: NodeJS.Dict<NetworkInterfaceInfo[]> = networkInterfaces()): string {
  const [best] = Object.entries(interfaces)
    .flatMap(([name, list = []]) => list.map((entry) => ({ ...entry, virtual: VIRTUAL.test(name) })))
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    .sort((a, b) => Number(a.virtual) - Number(b.virtual));
  if (!best) throw new Fault('--lan found no network. Join one, or name the address with --host.');
  return best.address;
}

function covers(pem: string, host: string): boolean {
  const certificate = new X509Certificate(pem);
  const named = isIP(host) ? certificate.checkIP(host) : certificate.checkHost(host);
  return named !== undefined && Date.parse(certificate.validTo) > Date.now() + RENEW_WITHIN_MS;
}

/** Kept between runs, so that each phone is warned about it only once. */
export async function lanCertificate(dataDir: string, host: string): Promise<{ cert: string; key: string }> {
  const file = join(dataDir, 'lan.pem');
  let pem = await readFile(file, 'utf8').catch(() => '');
  if (!pem || !covers(pem, host)) {
    const { generate } = await import('selfsigned');
    const altNames = ['localhost', '127.0.0.1', host].map((name) =>
      isIP(name) ? { type: 7 as const, ip: name } : { type: 2 as const, value: name },
    );
    const made = await generate([{ name: 'commonName', value: 'Hard Shoulder' }], {
      keyType: 'ec',
      algorithm: 'sha256',
      notAfterDate: new Date(Date.now() + CERTIFICATE_LIFE_MS),
      extensions: [
        { name: 'extKeyUsage', serverAuth: true },
        { name: 'subjectAltName', altNames },
      ],
    });
    pem = `${made.cert}\n${made.private}`;
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    await writeFile(`${file}.new`, pem, { mode: 0o600 });
    await rename(`${file}.new`, file);
  }
  return { cert: pem, key: pem };
}
