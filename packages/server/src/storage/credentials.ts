import { z } from "zod";
import { problem } from "../problem.ts";

const MIN_PASSWORD_CHARACTERS = 8;
const MAX_PASSWORD_CHARACTERS = 256;
const MAX_EMAIL_CHARACTERS = 254;

/** Nothing is ever sent to it, so this only catches slips, and lets every script through. */
const EMAIL = /^[^\s@\p{C}]+@[^\s@\p{C}]+$/u;

export const isEmail = (text: string): boolean => text.length <= MAX_EMAIL_CHARACTERS && EMAIL.test(text);

const email = z
  .string(problem("emailMissing"))
  // Pasted addresses often carry invisible direction marks.
  .transform((typed) =>
    typed
      .normalize("NFKC")
      .replace(/\p{Cf}/gu, "")
      .trim()
      .toLowerCase(),
  );
const password = z.string(problem("passwordMissing"));
const NOT_AN_OBJECT = problem("credentialsMissing");

/** Any two strings will do: whatever else is wrong with a sign-in gets the one answer. */
export const loginSchema = z.object({ email, password }, NOT_AN_OBJECT);

const newPassword = password
  .refine(
    (typed) => [...typed].length >= MIN_PASSWORD_CHARACTERS,
    problem("passwordTooShort", { min: MIN_PASSWORD_CHARACTERS }),
  )
  .refine(
    (typed) => [...typed].length <= MAX_PASSWORD_CHARACTERS,
    problem("passwordTooLong", { max: MAX_PASSWORD_CHARACTERS }),
  );

export const registrationSchema = z.object(
  { email: email.refine(isEmail, problem("emailInvalid")), password: newPassword },
  NOT_AN_OBJECT,
);

export const confirmationSchema = z.object({ password }, problem("passwordMissing"));
export const passwordChangeSchema = z.object({ password, newPassword }, problem("passwordMissing"));

export type Credentials = z.output<typeof loginSchema>;
