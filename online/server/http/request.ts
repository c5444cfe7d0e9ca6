// Reads what an API call was sent: its body, its query and its secret. Anything amiss is thrown as a Refused.

import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import * as v from 'valibot';
import { MAX_BODY_BYTES } from '../../protocol/api.ts';
import { Secret } from '../../protocol/rider.ts';
import { Refused } from '../board/refused.ts';

export type Env = { Bindings: HttpBindings };
export type Call = Context<Env>;

const HOPELESS_BYTES = 16 * MAX_BODY_BYTES;
const LONGEST_COMPLAINT = 200;

export function read<Schema extends v.GenericSchema>(schema: Schema, sent: unknown): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, sent, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw new Refused('malformed', `${v.getDotPath(issue) ?? 'body'}: ${issue.message}`.slice(0, LONGEST_COMPLAINT));
}

/** A sender that is cut off mid-upload never sees the reply, so a body somewhat too long is read and dropped. */
async function textOf(c: Call): Promise<string> {
  if (Number(c.req.header('Content-Length')) > HOPELESS_BYTES) throw new Refused('oversized');
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of c.env.incoming) {
    bytes += chunk.length;
    if (bytes <= MAX_BODY_BYTES) chunks.push(chunk);
    else if (bytes > HOPELESS_BYTES) break;
  }
  if (bytes > MAX_BODY_BYTES) throw new Refused('oversized');
  return Buffer.concat(chunks).toString();
}

export async function body<Schema extends v.GenericSchema>(c: Call, schema: Schema): Promise<v.InferOutput<Schema>> {
  const sent = await textOf(c)
    .then(JSON.parse)
    .catch((error) => {
      throw error instanceof Refused ? error : new Refused('malformed', 'The body is not JSON.');
    });
  return read(schema, sent);
}

export function secretOf(c: Call): string {
  const secret = c.req.header('Authorization')?.replace(/^bearer +/i, '');
  if (!v.is(Secret, secret)) throw new Refused('unknown-rider', 'Send a secret as "Authorization: Bearer <secret>".');
  return secret;
}
