// Where the game and its server are. Nothing in the address can choose the server, so a link cannot send a
// rider's secret anywhere else.

/** The folder that the game is served from, ending in a slash. */
export const baseUrl: string = new URL('./', location.href).href;

const builtFor: string | undefined = import.meta.env.VITE_SERVER_URL;

/** Ends in a slash: make addresses with `new URL('api/…', serverUrl)`. */
export const serverUrl: string = builtFor ? new URL(builtFor.replace(/\/*$/, '/')).href : baseUrl;
