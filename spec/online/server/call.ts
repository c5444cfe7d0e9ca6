// Calls the server's API as the app does.

import type { Refusal, Routes } from '../../../online/protocol/api.ts';
import { newSecret } from './start.ts';

export type Reply<Route extends keyof Routes> = Routes[Route]['reply'] & Partial<Refusal> & { status: number };

export async function call<Route extends keyof Routes>(
  url: string,
  route: Route,
  secret: string | null = null,
  send: object = {},
  headers: Record<string, string> = {},
): Promise<Reply<Route>> {
  const [method, path] = route.split(' ');
  const query = method === 'GET' ? `?${new URLSearchParams(send as Record<string, string>)}` : '';
  const response = await fetch(url + path + query, {
    method,
    headers: { ...headers, ...(secret && { Authorization: `Bearer ${secret}` }) },
    body: method === 'GET' ? undefined : JSON.stringify(send),
  });
  return { ...((await response.json()) as Reply<Route>), status: response.status };
}

/** Makes a rider, and gives their secret. */
export async function signUp(url: string, name: string) {
  const secret = newSecret();
  await call(url, 'PUT /api/rider', secret, { name });
  return secret;
}
