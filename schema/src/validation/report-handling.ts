import * as z from 'zod/mini';
import { limits } from '../limits';
import { mediationSubjects, ratingSkills } from '../reports';
import { calendarDate } from './dates';
import { listOf } from './list';
import { starRating, wholeNumber } from './rating';
import { line, required, text } from './text';

const statement = required(text(limits.statementCharacters));

/** The optional words that go with an action. */
export const messageRules = z.object({ message: text(limits.textCharacters) });

export const markdownRules = z.object({ text: text(limits.textCharacters) });

export const aliasRules = z.object({ alias: line(limits.titleCharacters).check(z.trim()) });

export const blockRules = z.object({ reason: statement });

export const rewardCancellationRules = z.object({ reason: statement });

export const originalReferenceRules = z.object({
  reference: required(line(limits.titleCharacters)),
  date: calendarDate,
});

export const ratingRules = z.object({
  score: starRating,
  skills: listOf(z.enum(ratingSkills), { max: ratingSkills.length }),
});

export const mediationRules = z.object({
  subject: z.enum(mediationSubjects, 'REQUIRED'),
  context: statement,
});

export const mediationOutcomeRules = z.object({ outcome: statement });

/** A percentage. The author keeps at least 1. */
export const shareRules = z.object({ share: wholeNumber(1, 99) });

export const collaboratorRules = z.extend(shareRules, { username: required(line(100)) });
