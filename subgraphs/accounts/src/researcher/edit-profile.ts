import { check, viewerId, type Context } from '@parley/kit';
import {
  availabilityRules,
  biographyRules,
  languagesRules,
  nameRules,
  personalInformationRules,
  skillsRules,
  socialNetworksRules,
} from '@parley/schema';
import type * as z from 'zod/mini';
import { lockUser, updateUser } from '../user/update-user';
import { requireProfile } from './load-profile';
import { emptyProfile, profiles, type ProfileContent } from './profile.table';

export const changeName = (ctx: Context, input: z.input<typeof nameRules>) =>
  updateUser(ctx, viewerId(ctx), check(nameRules, input));

export const setPersonalInformation = (
  ctx: Context,
  input: z.input<ReturnType<typeof personalInformationRules>>,
) => save(ctx, check(personalInformationRules(ctx.clock.now()), input));

export const setBiography = (ctx: Context, input: z.input<typeof biographyRules>) =>
  save(ctx, check(biographyRules, input));

export const setSkills = (ctx: Context, input: z.input<typeof skillsRules>) =>
  save(ctx, check(skillsRules, input));

export const setLanguages = (ctx: Context, languages: string[]) =>
  save(ctx, check(languagesRules, { languages }));

export const setSocialNetworks = (ctx: Context, input: z.input<typeof socialNetworksRules>) =>
  save(ctx, check(socialNetworksRules, input));

export const setVisibility = (ctx: Context, isPublic: boolean) => save(ctx, { isPublic });

export const setAvailability = (
  ctx: Context,
  input: z.input<ReturnType<typeof availabilityRules>>,
) => save(ctx, check(availabilityRules(ctx.clock.now()), input));

async function save(ctx: Context, change: Partial<ProfileContent>) {
  const id = viewerId(ctx);
  await ctx.transaction(async () => {
    // So that nothing is written after the account's erasure.
    await lockUser(ctx, id);
    await ctx.db
      .insert(profiles)
      .values({ ...emptyProfile, ...change, id })
      .onConflictDoUpdate({ target: profiles.id, set: change });
  });
  return requireProfile(ctx, id);
}
