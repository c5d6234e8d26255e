import { everyone, handleCommand, type Feature } from '@parley/kit';
import { commands } from '@parley/schema';
import { announceDisclosures } from './announce-disclosures';
import { eraseCredits } from './credits';
import { writeAdvisory, writeFeed } from './formats/write-files';
import { ProgramDisclosuresResolver, PublicDisclosureResolver } from './public/public.resolver';
import { DisclosureVersionResolver, ReportDisclosureResolver } from './version.resolver';

export const disclosureFeature: Feature = {
  resolvers: [
    ReportDisclosureResolver,
    DisclosureVersionResolver,
    PublicDisclosureResolver,
    ProgramDisclosuresResolver,
  ],
  commands: [
    handleCommand(commands.writeAdvisory, everyone, writeAdvisory),
    handleCommand(commands.writeDisclosureFeed, everyone, writeFeed),
  ],
  consumers: [eraseCredits],
  jobs: [announceDisclosures],
};
