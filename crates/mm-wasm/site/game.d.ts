// What wasm-bindgen makes of `src`. The builder writes the script itself.

export default function load(): Promise<WebAssembly.Exports>;

export class Storage {
  static open(): Promise<Storage>;
  static in_memory(): Storage;
  changes(): bigint;
  load(snapshot: Uint8Array): void;
  snapshot(): Uint8Array;
  take(): Promise<void>;
  release(): void;
}

export class Game {
  static stored(storage: Storage, player: string): Game;
  static unstored(player: string): Game;
  upgrade(): void;
  warn_of_failed_save(): void;
  ponder(): boolean;
  ask(query: string, form?: string): string;
  ask_without_storage(query: string, form: string): string | undefined;
  set_persisted(isPersisted: boolean): void;
  set_languages(list: string): void;
  set_address(address: string): void;
  upload(query: string, file: Uint8Array): string;
  download(): Uint8Array;
}
