import type { Feature } from '@parley/kit';
import { WelcomeResolver } from '../welcome/welcome.resolver';
import { LegalDocumentResolver } from './legal-document.resolver';
import { TermsResolver } from './terms.resolver';
import { termsViews } from './terms.views';

export { completeFirstLogin } from '../welcome/complete-first-login';
export { acceptTerms } from './accept-terms';
export { listTermsToAccept } from './list-terms';
export { createLegalDocument, publishTerms } from './publish-terms';

export const termsFeature: Feature = {
  resolvers: [LegalDocumentResolver, TermsResolver, WelcomeResolver],
  views: termsViews,
};
