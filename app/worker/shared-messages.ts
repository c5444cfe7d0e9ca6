export type ToShared = never;
export type FromShared = never;
