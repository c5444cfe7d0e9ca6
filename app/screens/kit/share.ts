// How things leave the game: as a link for a friend, on the clipboard, or as a file.

import { isLoopback } from '../../../online/protocol/lobby-codes.ts';
import { baseUrl, type ServerState, serverUrl } from '../../save/server.ts';
import { toast } from './toasts.tsx';

/** Safari reads the file some time after the click. */
const KEEP_DOWNLOAD_MS = 60_000;

/** A static copy sends friends to itself, where their saves are, unless only this machine can open it. */
export function publicBase(server: ServerState): string {
  const isOwnSite = serverUrl !== baseUrl && !isLoopback(baseUrl);
  return typeof server === 'object' && server.publicUrl && !isOwnSite ? `${server.publicUrl}/` : baseUrl;
}

export async function copyLink(link: string, done: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(link);
    toast(done);
  } catch {
    toast('This browser would not copy it. Select the link, and copy it by hand.', 'error');
  }
}

/** Call inside a tap, where the browser has a share sheet. */
export async function shareLink(url: string, text: string): Promise<void> {
  await navigator.share({ url, text }).catch(({ name }: Error): void => {
    // The player closed the sheet, or it is still open.
    if (name !== 'AbortError' && name !== 'InvalidStateError')
      toast('This browser would not share it. Copy the link instead.', 'error');
  });
}

export function downloadFile(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MS);
}
