/** Goes up whenever the same set-up and inputs would give another race. A pinned test forces it. */
export const RULES_VERSION = 1;
