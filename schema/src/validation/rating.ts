import * as z from 'zod/mini';
import { rule } from './field-errors';

export const wholeNumber = (min: number, max: number) =>
  z.int().check(
    rule((number: number) => {
      if (number < min) return { code: 'TOO_SMALL', detail: String(min) };
      return number > max ? { code: 'TOO_LARGE', detail: String(max) } : undefined;
    }),
  );

export const starRating = wholeNumber(1, 5);

export const skillScore = wholeNumber(0, 1);
