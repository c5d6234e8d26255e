import { Allow, ofKind, type Context } from '@parley/kit';
import { profileLimits } from '@parley/schema';
import { Arg, Ctx, Mutation, Resolver, type ClassType } from 'type-graphql';
import {
  setAvailability,
  setBiography,
  setLanguages,
  setPersonalInformation,
  setSkills,
  setSocialNetworks,
  setVisibility,
} from './edit-profile';
import {
  AvailabilityInput,
  BiographyInput,
  PersonalInformationInput,
  SkillsInput,
  SocialNetworksInput,
} from './profile.input';
import { ResearcherProfile } from './profile.type';

const researcher = ofKind('RESEARCHER', 'API_WRITE');

const Section = (type: ClassType) =>
  Arg('input', () => type, { description: 'The whole section, as it should now be.' });

@Resolver()
export class EditProfileResolver {
  @Mutation(() => ResearcherProfile, {
    description: "Sets the viewer's date of birth, nationality and country.",
  })
  @Allow(researcher)
  profilePersonalInformationSet(
    @Ctx() ctx: Context,
    @Section(PersonalInformationInput) input: PersonalInformationInput,
  ) {
    return setPersonalInformation(ctx, input);
  }

  @Mutation(() => ResearcherProfile, { description: "Sets the viewer's biography and interests." })
  @Allow(researcher)
  profileBiographySet(@Ctx() ctx: Context, @Section(BiographyInput) input: BiographyInput) {
    return setBiography(ctx, input);
  }

  @Mutation(() => ResearcherProfile, { description: "Sets the viewer's skills." })
  @Allow(researcher)
  profileSkillsSet(@Ctx() ctx: Context, @Section(SkillsInput) input: SkillsInput) {
    return setSkills(ctx, input);
  }

  @Mutation(() => ResearcherProfile, { description: 'Sets the languages that the viewer speaks.' })
  @Allow(researcher)
  profileLanguagesSet(
    @Ctx() ctx: Context,
    @Arg('languages', () => [String], {
      description: `From 1 to ${profileLimits.languages} codes of ISO 639-1.`,
    })
    languages: string[],
  ) {
    return setLanguages(ctx, languages);
  }

  @Mutation(() => ResearcherProfile, { description: "Sets the viewer's pages on other sites." })
  @Allow(researcher)
  profileSocialNetworksSet(
    @Ctx() ctx: Context,
    @Section(SocialNetworksInput) input: SocialNetworksInput,
  ) {
    return setSocialNetworks(ctx, input);
  }

  @Mutation(() => ResearcherProfile, {
    description: "Makes the viewer's profile public or private.",
  })
  @Allow(researcher)
  profileVisibilitySet(
    @Ctx() ctx: Context,
    @Arg('isPublic', () => Boolean, { description: 'Whether anyone may read it.' })
    isPublic: boolean,
  ) {
    return setVisibility(ctx, isPublic);
  }

  @Mutation(() => ResearcherProfile, { description: 'Sets when the viewer is unavailable.' })
  @Allow(researcher)
  profileAvailabilitySet(
    @Ctx() ctx: Context,
    @Section(AvailabilityInput) input: AvailabilityInput,
  ) {
    return setAvailability(ctx, input);
  }
}
