import { hash } from "node:crypto";
import { Refusal } from "@romp/shared/protocol/codes";
import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";

const WINDOW_S = 15 * 60;

/** Tries in each window. The tightest is per address and email, so that one stranger cannot lock an owner out. */
export const ATTEMPTS = { perAddressAndEmail: 10, perAddress: 50, perEmail: 100, registrationsPerAddress: 30 };

export const limiter = (points: number): RateLimiterMemory => new RateLimiterMemory({ points, duration: WINDOW_S });

export async function spend(allowance: RateLimiterMemory, key: string): Promise<void> {
  await allowance.consume(key).catch(({ msBeforeNext }: RateLimiterRes) => {
    const minutes = Math.max(1, Math.ceil(msBeforeNext / 60_000));
    throw Refusal.of("RATE_LIMITED", "tooManyTries", { minutes });
  });
}

/** Counts tries before they are judged, so that sending many at once gains nothing. */
export class Attempts {
  readonly #perAddress = limiter(ATTEMPTS.perAddress);
  readonly #perAddressAndEmail = limiter(ATTEMPTS.perAddressAndEmail);
  readonly #perEmail = limiter(ATTEMPTS.perEmail);
  readonly #registrations = limiter(ATTEMPTS.registrationsPerAddress);

  /** Returns a function that gives the try back, for a sign-in that succeeds. */
  async login(address: string, email: string): Promise<() => Promise<unknown>> {
    const emailKey = hash("sha256", email, "base64");
    const allowances: [RateLimiterMemory, string][] = [
      [this.#perAddress, address],
      [this.#perAddressAndEmail, `${address} ${emailKey}`],
      [this.#perEmail, emailKey],
    ];
    for (const [allowance, key] of allowances) await spend(allowance, key);
    return () => Promise.all(allowances.map(([allowance, key]) => allowance.reward(key)));
  }

  /** Also for making a home or importing a world, each of which keeps a count of its own. */
  register(address: string): Promise<void> {
    return spend(this.#registrations, address);
  }
}
