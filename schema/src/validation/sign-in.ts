import { z } from 'zod';
import { line, required, text } from './text';

export const signInRules = z.object({
  login: required(line(320)),
  password: required(text(128)),
});
