/** Goes up whenever an app and a server of different releases would misread each other's messages. */
export const PROTOCOL_VERSION = 1;
