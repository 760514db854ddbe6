/** What the page asks of the worker. It stands apart because the two are checked against different globals. */
export type Call = { query: string; form?: string } | { query: string; file: Uint8Array } | { download: true };
