import { z } from "zod";

const MIN_PASSWORD_CHARACTERS = 8;
const MAX_PASSWORD_CHARACTERS = 256;
const MAX_EMAIL_CHARACTERS = 254;

/** Nothing is ever sent to it, so this only catches slips, and lets every script through. */
const EMAIL = /^[^\s@\p{C}]+@[^\s@\p{C}]+$/u;

export const isEmail = (text: string): boolean => text.length <= MAX_EMAIL_CHARACTERS && EMAIL.test(text);

const email = z
  .string("Enter an email address.")
  // Pasted addresses often carry invisible direction marks.
  .transform((typed) =>
    typed
      .normalize("NFKC")
      .replace(/\p{Cf}/gu, "")
      .trim()
      .toLowerCase(),
  );
const password = z.string("Enter a password.");
const NOT_AN_OBJECT = "Send JSON with an email and a password.";

/** Any two strings will do: whatever else is wrong with a sign-in gets the one answer. */
export const loginSchema = z.object({ email, password }, NOT_AN_OBJECT);

export const registrationSchema = z.object(
  {
    email: email.refine(isEmail, "That does not look like an email address."),
    password: password
      .refine(
        (typed) => [...typed].length >= MIN_PASSWORD_CHARACTERS,
        `A password needs at least ${MIN_PASSWORD_CHARACTERS} characters.`,
      )
      .refine(
        (typed) => [...typed].length <= MAX_PASSWORD_CHARACTERS,
        `A password can have at most ${MAX_PASSWORD_CHARACTERS} characters.`,
      ),
  },
  NOT_AN_OBJECT,
);

export type Credentials = z.output<typeof loginSchema>;
