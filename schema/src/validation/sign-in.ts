import * as z from 'zod/mini';
import { line, required, text } from './text';

export const signInRules = z.object({
  login: required(line(320)),
  password: required(text(128)),
});

export const passwordRules = z.pick(signInRules, { password: true });

/** What makes two usernames or addresses the same, whatever their case or Unicode form. */
export const loginKey = (login: string) => login.trim().normalize('NFKC').toLowerCase();
