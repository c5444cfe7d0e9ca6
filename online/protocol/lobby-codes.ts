// Friend room codes (F1): how they are read from what people type or paste, and put into a link.

/** No 0 O, 1 I L, 2 Z, 5 S, 8 B, or U V. */
export const CODE_ALPHABET = '34679ACDEFGHJKMNPQRTWXY';
export const CODE_LENGTH = 6;
export const CODE_PATTERN = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

const LONGEST_PASTE = 2000;

/** The code in a link or a message that holds one, or typed in any case with spaces or dashes; else null. */
export function readCode(typed: string): string | null {
  if (typed.length > LONGEST_PASTE) return null;
  const text = typed.normalize('NFKC');
  const linked = /[?&]room=((?:%20|[\w+-])*)/i.exec(text)?.[1].replace(/%20|\+/g, '');
  const code = (linked ?? text).replace(/[\s\p{Pd}\p{Cf}]/gu, '').toUpperCase();
  return CODE_PATTERN.test(code) ? code : null;
}

/** `home` is the address of the game's first screen. */
export function inviteLink(home: string, code: string): string {
  const link = new URL(home);
  link.search = `room=${code}`;
  link.hash = '';
  return link.href;
}

/** Whether a link leads each device back to itself, so that nobody else can open it. */
export function isLoopback(link: string): boolean {
  return /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost\.?)$/.test(new URL(link).hostname);
}
