import { formatted } from './text';

/** A six-digit code or a backup code. Only the server can tell whether it is right. */
export const oneTimeCode = formatted({
  maxCharacters: 32,
  tidy: (value) => value.replace(/[\s\p{Dash}]/gu, '').toLowerCase(),
});
