import type { Profile } from './load-profile';

export const profileParts = ['AVATAR', 'BIOGRAPHY', 'CORE_SKILL', 'SOCIAL_NETWORK'] as const;

const isFilledIn: Record<(typeof profileParts)[number], (profile: Profile) => boolean> = {
  AVATAR: ({ avatarUrl }) => avatarUrl !== null,
  BIOGRAPHY: ({ biography }) => biography !== '',
  CORE_SKILL: ({ coreSkills }) => coreSkills.length > 0,
  SOCIAL_NETWORK: ({ linkedin, github, twitter }) => [linkedin, github, twitter].some(Boolean),
};

export const missingParts = (profile: Profile) =>
  profileParts.filter((part) => !isFilledIn[part](profile));
