/** A browser's storage that never throws. What a blocked or full one will not take is kept until the page is left. */
export class SafeStorage {
  readonly #browser: Storage | undefined;
  readonly #unsaved = new Map<string, string>();

  constructor(name: "localStorage" | "sessionStorage") {
    try {
      this.#browser = globalThis[name];
    } catch {
      // Libraries look there too. Finding it blocked, the Colyseus SDK would try IndexedDB, which is blocked with it.
      Object.defineProperty(globalThis, name, { value: this });
    }
  }

  getItem(key: string): string | null {
    return this.#unsaved.get(key) ?? this.#browser?.getItem(key) ?? null;
  }

  setItem(key: string, value: string): void {
    try {
      (this.#browser as Storage).setItem(key, value);
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, value);
    }
  }

  removeItem(key: string): void {
    this.#unsaved.delete(key);
    this.#browser?.removeItem(key);
  }
}

/** Shared by every tab, and kept when they close. */
export const deviceStorage = new SafeStorage("localStorage");
/** This tab's own, and kept over a reload. */
export const tabStorage = new SafeStorage("sessionStorage");

/** Null where the browser refuses one. */
export async function openCache(name: string): Promise<Cache | null> {
  try {
    return await caches.open(name);
  } catch {
    return null;
  }
}
