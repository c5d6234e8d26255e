import {
  completeFirstLogin,
  createUser,
  decideOnRequest,
  reportProfile,
  requestToJoin,
  setAvailability,
  setBiography,
  setLanguages,
  setPersonalInformation,
  setSkills,
  setSocialNetworks,
  setVisibility,
  storeAvatar,
} from '@parley/accounts';
import { days, later, type Context } from '@parley/kit';
import { demoPassword } from '@parley/schema';
import type { Cast } from './cast';
import { drawAvatar } from './draw-avatar';
import { acceptCurrentTerms } from './platform';
import { castPortraits, otherResearchers, type Portrait } from './portraits';
import type { Stage } from './stage';

type Person = { id: string; username: string };

const steps = {
  reviewing: [],
  shortlisted: ['SHORTLIST'],
  member: ['SHORTLIST', 'VALIDATE'],
  refused: ['REFUSE'],
} as const;

const refusal = 'We would like to see findings of your own first. Try our disclosure programs.';

/** Gives everyone but the newcomer a picture, and each researcher a profile. */
export async function writeProfiles(stage: Stage, cast: Cast) {
  const { as, platform } = stage;
  const addPicture = async (person: Person) =>
    storeAvatar(as(person), await drawAvatar(person.username));

  async function introduce(person: Person, portrait: Portrait) {
    await addPicture(person);
    await platform.transaction(async () => {
      await fillIn(as(person), person.username, portrait);
      if (!portrait.strikeForce) return;
      await requestToJoin(as(person));
      for (const decision of steps[portrait.strikeForce]) {
        await decideOnRequest(as(cast.admin), person.id, decision, refusal);
      }
    });
  }

  async function join({ username, fullName, ...portrait }: (typeof otherResearchers)[number]) {
    const account = { username, fullName, email: `${username}@mail.test`, password: demoPassword };
    const person = await createUser(platform, { kind: 'RESEARCHER', ...account });
    await acceptCurrentTerms(stage, person);
    await completeFirstLogin(as(person));
    await introduce(person, portrait);
    if (username === 'official-triage') {
      const reason = 'This person poses as your staff, and asked me for my unpublished findings.';
      await reportProfile(as(cast.zoe), person.id, reason);
    }
  }

  const others = Object.values(cast).filter(({ kind }) => kind !== 'RESEARCHER');
  await Promise.all([
    ...others.map(addPicture),
    introduce(cast.researcher, castPortraits.researcher),
    introduce(cast.nullroute, castPortraits.nullroute),
    introduce(cast.zoe, castPortraits.zoe),
    ...otherResearchers.map(join),
  ]);
}

async function fillIn(ctx: Context, username: string, portrait: Portrait) {
  const { country, born, biography, job, hobbies = '', quote = '', blog = '' } = portrait;
  await setPersonalInformation(ctx, { dateOfBirth: born, nationality: country, country });
  await setBiography(ctx, { biography, job, hobbies, quote });
  await setSkills(ctx, {
    coreSkills: portrait.core.map((name, rank) => ({ name, level: rank ? 'ADVANCED' : 'EXPERT' })),
    otherSkills: (portrait.others ?? []).map((name) => ({ name, level: 'INTERMEDIATE' })),
  });
  await setLanguages(ctx, portrait.languages);
  // GitHub lets nobody register two hyphens in a row, so this links to no real person.
  const github = `${username.normalize('NFD').replaceAll(/\p{Mark}/gu, '')}--demo`;
  await setSocialNetworks(ctx, { github, blog, twitter: '', linkedin: '' });
  if (portrait.isPublic) await setVisibility(ctx, true);
  if (portrait.isAway) {
    const now = ctx.clock.now();
    await setAvailability(ctx, {
      unavailableStartAt: now,
      unavailableEndAt: later(now, days(139)),
    });
  }
}
