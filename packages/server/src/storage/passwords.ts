import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { Refusal } from "@romp/shared/protocol/codes";

interface Cost {
  N: number;
  r: number;
  p: number;
}

/** 32 MiB, three times over. A block this large goes back to the system when freed; glibc keeps smaller ones per thread. */
const COST: Cost = { N: 2 ** 15, r: 8, p: 3 };
const MAX_MEMORY_BYTES = 40 * 2 ** 20;
const SALT_BYTES = 16;
const KEY_BYTES = 32;
export const MAX_WAITING_HASHES = 32;

/** The cost is stored with each hash, so that it can change without locking anyone out. */
const format = ({ N, r, p }: Cost, salt: Buffer, key: Buffer): string =>
  ["scrypt", N, r, p, salt.toString("base64url"), key.toString("base64url")].join("$");

/** Hashes off the main thread and one at a time, so that a rush of sign-ins costs one core and 32 MiB at most. */
export class Passwords {
  readonly #cost: Cost;
  readonly #nobodysHash: string;
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  constructor(cost: Cost = COST) {
    this.#cost = cost;
    this.#nobodysHash = format(cost, randomBytes(SALT_BYTES), randomBytes(KEY_BYTES));
  }

  async hash(password: string): Promise<string> {
    const salt = randomBytes(SALT_BYTES);
    return format(this.#cost, salt, await this.#derive(password, salt, this.#cost));
  }

  /** With no hash it does the same work, so that the time taken does not tell which emails have accounts. */
  async matches(password: string, hash = this.#nobodysHash): Promise<boolean> {
    const [, N, r, p, salt = "", key = ""] = hash.split("$");
    const cost = { N: Number(N), r: Number(r), p: Number(p) };
    const derived = await this.#derive(password, Buffer.from(salt, "base64url"), cost);
    return timingSafeEqual(derived, Buffer.from(key, "base64url"));
  }

  #derive(password: string, salt: Buffer, cost: Cost): Promise<Buffer> {
    if (this.#waiting >= MAX_WAITING_HASHES) {
      throw Refusal.of("RATE_LIMITED", "serverBusy");
    }
    const work = (): Promise<Buffer> =>
      new Promise((resolve, reject) => {
        // Keyboards differ in how they encode the same accented letter.
        scrypt(password.normalize("NFKC"), salt, KEY_BYTES, { ...cost, maxmem: MAX_MEMORY_BYTES }, (error, key) =>
          error ? reject(error) : resolve(key),
        );
      });
    this.#waiting++;
    const result = this.#queue.then(work).finally(() => this.#waiting--);
    this.#queue = Promise.allSettled([result]);
    return result;
  }
}
