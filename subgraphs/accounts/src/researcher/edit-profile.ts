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
import { lockUser, updateUser } from '../user/update-user';
import { requireProfile } from './load-profile';
import type {
  AvailabilityInput,
  BiographyInput,
  NameInput,
  PersonalInformationInput,
  SkillsInput,
  SocialNetworksInput,
} from './profile.input';
import { emptyProfile, profiles, type ProfileContent } from './profile.table';

export const changeName = (ctx: Context, input: NameInput) =>
  updateUser(ctx, viewerId(ctx), check(nameRules, input));

export const setPersonalInformation = (ctx: Context, input: PersonalInformationInput) =>
  save(ctx, check(personalInformationRules(ctx.clock.now()), input));

export const setBiography = (ctx: Context, input: BiographyInput) =>
  save(ctx, check(biographyRules, input));

export const setSkills = (ctx: Context, input: SkillsInput) => save(ctx, check(skillsRules, input));

export const setLanguages = (ctx: Context, languages: string[]) =>
  save(ctx, check(languagesRules, { languages }));

export const setSocialNetworks = (ctx: Context, input: SocialNetworksInput) =>
  save(ctx, check(socialNetworksRules, input));

export const setVisibility = (ctx: Context, isPublic: boolean) => save(ctx, { isPublic });

export const setAvailability = (ctx: Context, input: AvailabilityInput) =>
  save(ctx, check(availabilityRules(ctx.clock.now()), input));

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
