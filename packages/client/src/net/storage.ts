/** A browser's storage that never throws. What a blocked or full one will not take is kept until the page is left. */
export class SafeStorage {
  readonly #browser: Storage | undefined;
  readonly #unsaved = new Map<string, string>();
  readonly #prefix: string;

  constructor(name: "localStorage" | "sessionStorage", prefix = "") {
    this.#prefix = prefix;
    try {
      this.#browser = globalThis[name];
    } catch {
      // Libraries look there too. Finding it blocked, the Colyseus SDK would try IndexedDB, which is blocked with it.
      Object.defineProperty(globalThis, name, { value: this });
    }
  }

  getItem(key: string): string | null {
    return this.#unsaved.get(key) ?? this.#browser?.getItem(this.#prefix + key) ?? null;
  }

  setItem(key: string, value: string): void {
    try {
      (this.#browser as Storage).setItem(this.#prefix + key, value);
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, value);
    }
  }

  removeItem(key: string): void {
    this.#unsaved.delete(key);
    this.#browser?.removeItem(this.#prefix + key);
  }
}

/** Begins the name of each frame on the development page. Each is a device of its own, which lasts as long as the tab. */
export const DEV_FRAME = "romp-dev-";
const devFrame = globalThis.window?.name?.startsWith(DEV_FRAME) ? window.name : "";

/** Shared by every tab, and kept when they close. */
export const deviceStorage = new SafeStorage(devFrame ? "sessionStorage" : "localStorage", devFrame);
/** This tab's own, and kept over a reload. */
export const tabStorage = new SafeStorage("sessionStorage", devFrame);

/** Null where the browser refuses one. */
export async function openCache(name: string): Promise<Cache | null> {
  try {
    return await caches.open(name);
  } catch {
    return null;
  }
}
