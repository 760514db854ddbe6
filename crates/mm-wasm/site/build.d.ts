// What the builder puts at the top of `offline.js`.

declare const BUILD: { version: string; shell: string; files: string[] };
