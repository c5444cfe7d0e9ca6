// Calls the server's routes by name, as protocol/api.ts lists them.

import { REFUSALS, type Refusal, type RiderProfile, type Routes } from '../../online/protocol/api.ts';
import { riderSecret } from './rider.ts';
import { callServer } from './server.ts';
import { $settings } from './settings.ts';

/** The server's own no, in its words for the player. Any other error means that no answer came. */
export class Refused extends Error {
  /** Whether asking again would get the same answer. */
  readonly final: boolean;

  constructor({ reason, message }: Refusal, status: number = REFUSALS[reason]) {
    super(message);
    this.final = status < 500 && status !== REFUSALS['too-many'];
  }
}

type Sent<Route extends keyof Routes> = Routes[Route] extends { send: infer Send } ? Send : undefined;

export async function askApi<Route extends keyof Routes>(
  route: Route,
  secret: string | null,
  sent?: Sent<Route>,
): Promise<Routes[Route]['reply']> {
  const [method, path] = route.split(' /api/');
  const isQuery = method === 'GET';
  const reply = await callServer(isQuery ? `${path}?${new URLSearchParams(sent as Record<string, string>)}` : path, {
    method,
    headers: secret ? { authorization: `Bearer ${secret}` } : {},
    body: isQuery ? undefined : JSON.stringify(sent),
  });
  const answer = await reply.json().catch(() => null);
  if (reply.ok && answer) return answer;
  if (typeof answer?.reason === 'string') throw new Refused(answer, reply.status);
  throw new Error(`The server answered ${reply.status}.`);
}

/** Makes sure that the server knows this device's rider, by their present name. */
export async function signIn(country?: string | null): Promise<RiderProfile & { secret: string }> {
  const secret = await riderSecret();
  return { ...(await askApi('PUT /api/rider', secret, { name: $settings.get().name, country })), secret };
}
