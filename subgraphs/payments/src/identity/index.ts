import { handleCommand, signedIn, type Feature } from '@parley/kit';
import { commands } from '@parley/schema';
import { researcherInPerson } from '../payee/payee.resolver';
import { requireRunByAdmins } from '../provider/provider-of';
import {
  addDocument,
  checkDocument,
  forgetUnsentDocuments,
  locateDocument,
  removeDocumentFile,
} from './documents';
import { IdentityCheckResolver, PayeeIdentityResolver } from './identity.resolver';

export const identityFeature: Feature = {
  resolvers: [PayeeIdentityResolver, IdentityCheckResolver],
  commands: [
    handleCommand(commands.checkIdentityDocument, researcherInPerson, (ctx, upload) => {
      // A provider that checks identities itself forbids Parley to hold their proofs.
      requireRunByAdmins(ctx);
      return checkDocument(ctx, upload);
    }),
    handleCommand(commands.addIdentityDocument, researcherInPerson, addDocument),
    handleCommand(commands.locateIdentityDocument, signedIn('SESSION_ONLY'), locateDocument),
  ],
  jobs: [removeDocumentFile, forgetUnsentDocuments],
};
